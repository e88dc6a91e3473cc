package app

import (
	"context"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/exchange"
	"unbowed/app/internal/format"
	"unbowed/app/internal/handover"
	"unbowed/app/internal/session"
	"unbowed/app/internal/store"
	"unbowed/app/internal/view"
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
			view.Fetch(s.ui, func() ([]string, error) { return inbox.Take(), nil }, func(files []string) {
				for _, file := range files {
					s.ui.Open(file)
					s.ui.Window.RequestFocus()
				}
			})
		})
	})
}

// importOpen copies a character that was opened from elsewhere into the library, and plays on with the copy.
func (s *shell) importOpen(hero *session.Character) {
	// The file may be read-only or gone, so what counts is the character on screen.
	doc, library := hero.Document, s.ui.Library
	_, unsaved := hero.Saving()
	view.Fetch(s.ui, func() (in exchange.Incoming, err error) {
		compared, err := library.Compare([]format.Document{doc})
		if err != nil {
			return in, err
		}
		in = compared[0]
		switch {
		case in.Ours != "" && len(in.Differences) == 0:
			in.Document, err = store.Read(in.Ours)
		case in.Ours == "" || unsaved != nil:
			in.Document, err = library.AddIncoming(in)
			in.Differences = nil
		}
		return in, err
	}, func(in exchange.Incoming) {
		s.ui.Session.Forget(doc.Origin.Path)
		if len(in.Differences) > 0 {
			s.roster.Import(doc.Origin.Path)
			return
		}
		s.ui.Play(in.Document)
		s.ui.Tell(words.Shorten(in.Record.State.Name, 60) + " is in the roster, and changes are saved there from now on.")
	})
}
