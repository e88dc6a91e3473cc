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
	s.ui.ChooseImport("Import a character or a sheet", "Import", []string{format.Extension}, func(path string) { s.Import(path) })
}

// importResult is what came of reading some files.
type importResult struct {
	problems, news []string
	// merges and clashes differ from a character of the library, and wait for the player. In a merge, both have changed.
	merges, clashes []exchange.Incoming
	// filled sheets come last, since they add to whatever the other answers leave.
	filled []exchange.Filled
}

func (t *importResult) add(library store.Library, in exchange.Incoming) {
	if doc, err := library.AddIncoming(in); err != nil {
		t.problems = append(t.problems, words.Sentence(err))
	} else {
		t.news = append(t.news, short(doc.Record.State.Name)+" is in the roster.")
	}
}

// Import adds the characters of some files to the library, and asks about those that it has in another version.
func (s *Screen) Import(paths ...string) {
	var t importResult
	view.Compute(s.ui, func() (all exchange.Contents, _ error) {
		for _, path := range paths {
			carried, err := exchange.ReadContents(path)
			all.Add(carried)
			if err != nil {
				t.problems = append(t.problems, words.Sentence(err))
			}
		}
		return all, nil
	}, func(carried exchange.Contents, _ error) { s.take(carried, t) })
}

func (s *Screen) take(carried exchange.Contents, t importResult) {
	library := s.ui.Library
	t.filled = carried.Filled
	view.Fetch(s.ui, func() (importResult, error) {
		arrivals, err := library.Compare(carried.Characters)
		if err != nil {
			t.problems = append(t.problems, words.Sentence(err))
		}
		for _, in := range arrivals {
			switch {
			case in.Ours == "":
				t.add(library, in)
			case carried.Fills(in.Document) && in.Merge.IsEmpty():
				// Only its fields can have anything new.
			case len(in.Differences) == 0:
				t.news = append(t.news, short(in.Record.State.Name)+" was already in the roster, just the same.")
			// Of two copies of one character, the second must not undo the first.
			case in.NeedsMerge(), !in.Merge.IsEmpty() && hasAnother(arrivals, in):
				t.merges = append(t.merges, in)
			default:
				t.clashes = append(t.clashes, in)
			}
		}
		return t, nil
	}, s.report)
}

func (s *Screen) report(t importResult) {
	s.ui.ShowRoster()
	switch {
	case len(t.merges) > 0:
		s.tell(t)
		s.askToMerge(t.merges, 0, importResult{clashes: t.clashes, filled: t.filled})
	case len(t.clashes) > 0:
		s.tell(t)
		s.askAbout(t.clashes, importResult{filled: t.filled})
	default:
		s.openFilled(t.filled, nil, t)
	}
}

// tell puts trouble first, where a long message is not cut short.
func (s *Screen) tell(t importResult) {
	if text := strings.Join(slices.Concat(t.problems, t.news), "\n"); len(t.problems) > 0 {
		s.ui.Insist(text)
	} else if text != "" {
		s.ui.Tell(text)
	}
}

// tickedChanges lists what would change for a character, under a tick if there are several to choose from.
func tickedChanges(name string, changes []string, several bool) (*widgets.Check, fyne.CanvasObject) {
	check := widgets.NewCheck(name, nil)
	check.Set(true)
	widgets.Reveal(several, check.View)
	return check, widgets.Column(2, check.View, widgets.NewText(strings.Join(changes, "\n"), widgets.Body))
}

func hasAnother(arrivals []exchange.Incoming, in exchange.Incoming) bool {
	return slices.ContainsFunc(arrivals, func(other exchange.Incoming) bool { return other.ID == in.ID && !other.Origin.Same(in.Origin) })
}

func (s *Screen) askAbout(clashes []exchange.Incoming, t importResult) {
	title := short(clashes[0].Record.State.Name) + " is already here"
	if len(clashes) > 1 {
		title = words.Count(len(clashes), "character") + " are already here"
	}
	fields := []fyne.CanvasObject{widgets.NewText("An update makes these changes, as one step that you can undo. It keeps your journal and what is private.", widgets.Small)}
	var checks []*widgets.Check
	for _, in := range clashes {
		changes := in.Differences
		switch {
		case in.Merge.IsEmpty() && len(in.Record.Journal) == 0:
			changes = append([]string{"The import has nothing new, and came without its journal. An update would only take the character back."}, changes...)
		case in.Merge.IsEmpty():
			changes = append([]string{"The import has nothing new, so an update would only take the character back."}, changes...)
		case in.OursIsAhead:
			changes = append([]string{"An update would take away what changed only here."}, changes...)
		}
		check, shown := tickedChanges(short(in.Record.State.Name), changes, len(clashes) > 1)
		checks, fields = append(checks, check), append(fields, shown)
	}
	forTicked := func(act func([]exchange.Incoming, importResult)) func() string {
		return func() string {
			var ticked []exchange.Incoming
			for i, in := range clashes {
				if checks[i].Ticked() {
					ticked = append(ticked, in)
				}
			}
			act(ticked, t)
			return ""
		}
	}
	form := widgets.Form{Title: title, Width: 560, Fields: fields, Confirm: "Update", Submit: forTicked(s.update)}
	if !slices.ContainsFunc(clashes, func(in exchange.Incoming) bool { return in.OursIsAhead }) {
		s.ui.Ask(form).Also("Keep both", forTicked(s.keepBoth))
		return
	}
	// Neither is harmless, so the default is to close.
	form.Confirm, form.Submit = "", nil
	dialog := s.ui.Ask(form)
	dialog.Also("Update", forTicked(s.update))
	dialog.Also("Keep both", forTicked(s.keepBoth))
}

func (s *Screen) keepBoth(clashes []exchange.Incoming, t importResult) {
	library := s.ui.Library
	view.Fetch(s.ui, func() (importResult, error) {
		for _, in := range clashes {
			t.add(library, in)
		}
		return t, nil
	}, s.report)
}

func (s *Screen) update(clashes []exchange.Incoming, t importResult) {
	if len(clashes) == 0 {
		s.report(t)
		return
	}
	s.ui.UpdateFrom(clashes[0], func(err error) {
		if err != nil {
			t.problems = append(t.problems, words.Sentence(err))
		} else {
			t.news = append(t.news, short(clashes[0].Record.State.Name)+" is updated.")
		}
		s.update(clashes[1:], t)
	})
}
