package roster

import (
	"strings"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/exchange"
	"unbowed/app/internal/session"
	"unbowed/app/internal/view"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// askToMerge is for a character that changed both here and in the import. Whatever else waits is asked about after it.
func (s *Screen) askToMerge(in exchange.Incoming, rest []exchange.Incoming) {
	s.ui.Session.OpenCharacter(in.Ours, view.OrWarn(s.ui, func(ours *session.Character) {
		name, choices := short(in.Record.State.Name), make(map[string]exchange.Choice)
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
			s.keepBothThen([]exchange.Incoming{in}, rest)
			return ""
		})
	}))
}

func newClashField(clash exchange.Clash, choices map[string]exchange.Choice) fyne.CanvasObject {
	const longest = 24
	options := []widgets.Option[exchange.Choice]{
		{Value: exchange.KeepOurs, Label: "Here: " + words.Shorten(clash.Ours, longest)},
		{Value: exchange.TakeTheirs, Label: "Imported: " + words.Shorten(clash.Theirs, longest)},
	}
	choices[clash.Field] = exchange.KeepOurs
	if clash.Both != "" {
		options = append(options, widgets.Option[exchange.Choice]{Value: exchange.TakeBoth, Label: "Both changes: " + clash.Both})
		choices[clash.Field] = exchange.TakeBoth
	}
	choice := widgets.NewChoice(func(picked exchange.Choice) { choices[clash.Field] = picked }, options...)
	choice.Set(choices[clash.Field])
	choice.Button(exchange.KeepOurs).Hint(words.Shorten(clash.Ours, 600))
	choice.Button(exchange.TakeTheirs).Hint(words.Shorten(clash.Theirs, 600))
	return widgets.Labelled(words.Shorten(clash.Field, 70), choice.View)
}
