package roster

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/exchange"
	"unbowed/app/internal/format"
	"unbowed/app/internal/store"
	"unbowed/app/internal/view"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// ChooseImport asks for a character file or a printed sheet, and imports it.
func (s *Screen) ChooseImport() {
	s.ui.ChooseFile("Import a character or a sheet", "Import", []string{format.Extension, ".pdf"}, func(path string) { s.Import(path) })
}

// intake is what came of reading some files.
type intake struct {
	troubles, news []string
	// clashes differ from a character of the library, and wait for the player.
	clashes []exchange.Incoming
}

func (t *intake) admit(library store.Library, in exchange.Incoming) {
	if doc, err := library.Admit(in); err != nil {
		t.troubles = append(t.troubles, words.Sentence(err))
	} else {
		t.news = append(t.news, short(doc.Record.State.Name)+" is in the roster.")
	}
}

// Import adds the characters of some files to the library, and asks about those that it has in another version.
func (s *Screen) Import(paths ...string) {
	var t intake
	view.Compute(s.ui, func() (all []format.Document, _ error) {
		for _, path := range paths {
			docs, err := exchange.ReadCarried(path)
			all = append(all, docs...)
			if err != nil {
				t.troubles = append(t.troubles, words.Sentence(err))
			}
		}
		return all, nil
	}, func(docs []format.Document, _ error) { s.take(docs, t) })
}

func (s *Screen) take(docs []format.Document, t intake) {
	library := s.ui.Library
	view.Fetch(s.ui, func() (intake, error) {
		arrivals, err := library.Compare(docs)
		if err != nil {
			t.troubles = append(t.troubles, words.Sentence(err))
		}
		for _, in := range arrivals {
			switch {
			case in.Ours == "":
				t.admit(library, in)
			case len(in.Differences) == 0:
				t.news = append(t.news, short(in.Record.State.Name)+" was already in the roster, just the same.")
			default:
				t.clashes = append(t.clashes, in)
			}
		}
		return t, nil
	}, s.report)
}

func (s *Screen) report(t intake) {
	s.ui.ShowRoster()
	// Trouble goes first, where a long message is not cut short.
	if text := strings.Join(slices.Concat(t.troubles, t.news), "\n"); len(t.troubles) > 0 {
		s.ui.Insist(text)
	} else if text != "" {
		s.ui.Tell(text)
	}
	if len(t.clashes) > 0 {
		s.askAbout(t.clashes)
	}
}

func (s *Screen) askAbout(clashes []exchange.Incoming) {
	if i := slices.IndexFunc(clashes, func(in exchange.Incoming) bool { return in.Merge != nil }); i >= 0 {
		s.askToMerge(clashes[i], slices.Concat(clashes[:i], clashes[i+1:]))
		return
	}
	title := short(clashes[0].Record.State.Name) + " is already here"
	if len(clashes) > 1 {
		title = words.Count(len(clashes), "character") + " are already here"
	}
	fields := []fyne.CanvasObject{widgets.NewText("An update makes these changes, as one step that you can undo. It keeps your journal, and whatever the import lacks.", widgets.Small)}
	var checks []*widgets.Check
	for _, in := range clashes {
		check := widgets.NewCheck(short(in.Record.State.Name), nil)
		check.Set(true)
		widgets.Reveal(len(clashes) > 1, check.View)
		changes := in.Differences
		if in.Older {
			changes = append([]string{"The import is the older of the two, so an update would take the character back."}, changes...)
		}
		checks = append(checks, check)
		fields = append(fields, widgets.Column(2, check.View, widgets.NewText(strings.Join(changes, "\n"), widgets.Body)))
	}
	forTicked := func(act func([]exchange.Incoming)) func() string {
		return func() string {
			var ticked []exchange.Incoming
			for i, in := range clashes {
				if checks[i].Ticked() {
					ticked = append(ticked, in)
				}
			}
			act(ticked)
			return ""
		}
	}
	form := widgets.Form{Title: title, Width: 560, Fields: fields, Confirm: "Update", Submit: forTicked(s.update)}
	if !slices.ContainsFunc(clashes, func(in exchange.Incoming) bool { return in.Older }) {
		s.ui.Ask(form).Also("Keep both", forTicked(s.keepBoth))
		return
	}
	form.Confirm, form.Submit = "Keep both", forTicked(s.keepBoth)
	s.ui.Ask(form).Also("Update", forTicked(s.update))
}

func (s *Screen) keepBoth(clashes []exchange.Incoming) { s.keepBothThen(clashes, nil) }

func (s *Screen) keepBothThen(clashes, stillToAsk []exchange.Incoming) {
	library := s.ui.Library
	view.Fetch(s.ui, func() (t intake, _ error) {
		t.clashes = stillToAsk
		for _, in := range clashes {
			t.admit(library, in)
		}
		return t, nil
	}, s.report)
}

func (s *Screen) update(clashes []exchange.Incoming) {
	var t intake
	for _, in := range clashes {
		s.ui.UpdateFrom(in, func(err error) {
			if err != nil {
				t.troubles = append(t.troubles, words.Sentence(err))
			} else {
				t.news = append(t.news, short(in.Record.State.Name)+" is updated.")
			}
			s.report(t)
		})
	}
}
