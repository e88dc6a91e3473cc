package roster

import (
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/exchange"
	"unbowed/app/internal/session"
	"unbowed/app/internal/store"
	"unbowed/app/internal/view"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// filledSheet is a filled sheet with its character, and what it would change.
type filledSheet struct {
	session.ReturnedSheet
	file    string
	changes []string
}

// openFilled opens the character of each filled sheet in turn, and then asks about those that bring something new.
func (s *Screen) openFilled(sheets []exchange.Filled, opened []filledSheet, t importResult) {
	if len(sheets) == 0 {
		s.tell(t)
		if len(opened) > 0 {
			s.askToApply(opened)
		}
		return
	}
	sheet, library := sheets[0], s.ui.Library
	which := filepath.Base(sheet.File)
	next := func(err error) {
		if err != nil {
			t.problems = append(t.problems, which+" changes nothing: "+err.Error()+".")
		}
		s.openFilled(sheets[1:], opened, t)
	}
	view.Fetch(s.ui, func() (string, error) { return library.PathOf(sheet.Character), nil }, func(path string) {
		if path == "" {
			next(exchange.ErrStranger)
			return
		}
		s.ui.Session.OpenCharacter(path, func(c *session.Character, err error) {
			var changes []string
			if err == nil {
				which = "The sheet of " + s.whose(c) + " in " + which
				changes, err = sheet.Fields.Foresee(c.Rules, c.Record.State)
			}
			if len(changes) > 0 {
				opened = append(opened, filledSheet{session.ReturnedSheet{Character: c, Sheet: sheet.Fields}, filepath.Base(sheet.File), changes})
			} else if err == nil {
				t.news = append(t.news, "Nothing is new on the sheet of "+s.whose(c)+".")
			}
			next(err)
		})
	})
}

// whose tells a character from any namesake in the roster.
func (s *Screen) whose(c *session.Character) string {
	shared := slices.ContainsFunc(s.library.Entries, func(entry store.Entry) bool { return entry.Name == c.Sheet.Name() && entry.ID != c.ID })
	return c.Name() + words.When(shared, " ("+c.Sheet.Classes+")")
}

func (s *Screen) askToApply(all []filledSheet) {
	title := "The sheet of " + s.whose(all[0].Character) + " has come back"
	if len(all) > 1 {
		title = words.Count(len(all), "sheet") + " have come back"
	}
	fields := []fyne.CanvasObject{view.Small("What was filled in is added to all that has happened here since the printing. You can undo it in one step.")}
	var checks []*widgets.Check
	var sheets []session.ReturnedSheet
	for _, back := range all {
		sheets = append(sheets, back.ReturnedSheet)
	}
	for i, name := range session.SheetNames(sheets) {
		back := all[i]
		check, shown := tickedChanges(name+", in "+words.Shorten(back.file, 40), back.changes, len(all) > 1)
		checks, fields = append(checks, check), append(fields, shown)
	}
	s.ui.Ask(widgets.Form{Title: title, Width: 560, Fields: fields, Confirm: "Apply", Submit: func() string {
		var ticked []session.ReturnedSheet
		for i, back := range all {
			if checks[i].Ticked() {
				ticked = append(ticked, back.ReturnedSheet)
			}
		}
		err := s.ui.Session.AfterGame(ticked)
		if err == nil && len(ticked) > 0 {
			s.ui.Soon(func() { s.showApplied(ticked) })
		}
		return view.Problem(err)
	}})
}

// showApplied goes to the only character, or to the only one whom an injury or a wound has left with a question.
func (s *Screen) showApplied(sheets []session.ReturnedSheet) {
	asked := slices.DeleteFunc(slices.Clone(sheets), func(back session.ReturnedSheet) bool { return !back.Character.Record.State.Pending().Waits() })
	// From here on, Undo is the sheets'.
	s.undelete = nil
	switch {
	case len(sheets) == 1:
		s.ui.Play(sheets[0].Character.Document)
	case len(asked) == 1:
		s.ui.Play(asked[0].Character.Document)
	case len(asked) > 1:
		s.ui.ShowRoster()
		s.ui.Insist("The sheets are applied. Open " + namesOf(asked) + ", who each have a question to answer.")
	default:
		s.ui.ShowRoster()
		s.ui.TellWith("The sheets of "+namesOf(sheets)+" are applied.", view.Offer{Label: "Undo", Take: s.Undo})
	}
}

// crossSheets undoes or redoes the sheets that last came back.
func (s *Screen) crossSheets(way session.Direction) {
	if returned := s.ui.Session.Returned(way); len(returned) > 0 {
		s.ui.Cross(returned[0], way)
		s.Reload()
	}
}

func namesOf(sheets []session.ReturnedSheet) string {
	return words.List(slices.Compact(session.SheetNames(sheets)), "and")
}
