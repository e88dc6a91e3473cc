package roster

import (
	"strings"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/session"
	"unbowed/app/internal/store"
	"unbowed/app/internal/view"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// askToMerge is for a character that changed both here and in the import. Whatever else waits is asked about after it.
func (s *Screen) askToMerge(in store.Incoming, rest []store.Incoming) {
	s.ui.Session.OpenCharacter(in.Ours, view.OrWarn(s.ui, func(ours *session.Character) {
		name, choices := short(in.Record.State.Name), make(map[string]store.Choice)
		fields := []fyne.CanvasObject{
			view.Small("A merge takes in what only the import changed and joins the journals, as one step that you can undo."),
			widgets.NewText(strings.Join(in.Merge.Changes, "\n"), widgets.Body),
		}
		if len(in.Merge.Clashes) > 0 {
			fields = append(fields, widgets.NewText("Changed in both", widgets.Heading))
		}
		for _, clash := range in.Merge.Clashes {
			fields = append(fields, newClashField(clash, choices))
		}
		s.ui.Ask(widgets.Form{Title: name + " has come back changed", Width: 640, Confirm: "Merge", Fields: fields, Submit: func() string {
			err := ours.Merge(in.Document, choices)
			if err == nil {
				s.ui.Soon(func() { s.report(intake{news: []string{name + " is merged."}, clashes: rest}) })
			}
			return view.Problem(err)
		}}).Also("Keep both", func() string {
			s.keepBothThen([]store.Incoming{in}, rest)
			return ""
		})
	}))
}

func newClashField(clash store.Clash, choices map[string]store.Choice) fyne.CanvasObject {
	const longest = 24
	options := []widgets.Option[store.Choice]{
		{Value: store.KeepOurs, Label: "Here: " + words.Shorten(clash.Ours, longest)},
		{Value: store.TakeTheirs, Label: "Imported: " + words.Shorten(clash.Theirs, longest)},
	}
	choices[clash.Field] = store.KeepOurs
	if clash.Both != "" {
		options = append(options, widgets.Option[store.Choice]{Value: store.TakeBoth, Label: "Both changes: " + clash.Both})
		choices[clash.Field] = store.TakeBoth
	}
	choice := widgets.NewChoice(func(picked store.Choice) { choices[clash.Field] = picked }, options...)
	choice.Set(choices[clash.Field])
	choice.Button(store.KeepOurs).Hint(words.Shorten(clash.Ours, 600))
	choice.Button(store.TakeTheirs).Hint(words.Shorten(clash.Theirs, 600))
	return widgets.Labelled(words.Shorten(clash.Field, 70), choice.View)
}
