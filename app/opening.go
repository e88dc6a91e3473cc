package app

import (
	"context"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/desk"
	"unbowed/app/internal/handover"
	"unbowed/app/internal/store"
	"unbowed/rules/words"
)

// listen opens the files that later starts of the program hand over, until ctx ends.
func (s *shell) listen(ctx context.Context, inbox *handover.Inbox) {
	inbox.Listen(ctx, func() {
		// Going by way of the window leaves the files to their sender if it is stuck or closing.
		fyne.Do(func() {
			if ctx.Err() != nil {
				return
			}
			desk.Fetch(s.desk, func() ([]string, error) { return inbox.Take(), nil }, func(files []string) {
				for _, file := range files {
					s.desk.Open(file)
					s.desk.Window.RequestFocus()
				}
			})
		})
	})
}

// importOpen copies a character that was opened from elsewhere into the library, and plays on with the copy.
func (s *shell) importOpen(hero *desk.Character) {
	// The file may be read-only or gone, so what counts is the character on screen.
	doc, library := hero.Document, s.desk.Library
	_, unsaved := hero.Saving()
	desk.Fetch(s.desk, func() (in store.Incoming, err error) {
		compared, err := library.Compare([]store.Document{doc})
		if err != nil {
			return in, err
		}
		switch in = compared[0]; {
		case in.Ours != "" && len(in.Differences) == 0:
			in.Document, err = store.Read(in.Ours)
		case in.Ours == "" || unsaved != nil:
			in.Document, err = library.Admit(in)
			in.Differences = nil
		}
		return in, err
	}, func(in store.Incoming) {
		s.desk.Forget(doc.Origin.Path)
		if len(in.Differences) > 0 {
			s.roster.Import(doc.Origin.Path)
			return
		}
		s.desk.Play(in.Document)
		s.desk.Tell(words.Shorten(in.Record.State.Name, 60) + " is in the roster, and changes are saved there from now on.")
	})
}
