package wizard

import (
	"unbowed/app/internal/desk"
	"unbowed/app/internal/store"
	"unbowed/rules/creation"
)

// choose makes a change that can be undone, and shows why if the rules refuse it.
func (s *Screen) choose(change func(*creation.Draft)) { s.typed("", change) }

// typed is choose for a field whose keys make one step between them.
func (s *Screen) typed(field string, change func(*creation.Draft)) {
	s.desk.Refuse(s.try(field, func(d *creation.Draft) error {
		change(d)
		return nil
	}))
}

func (s *Screen) rollRest() {
	next := store.Draft{At: creation.Review, Reached: creation.Review, Choices: s.Choices.Clone()}
	if err := next.Choices.RollRest(s.rs, nil, s.desk.Random); err != nil {
		s.desk.Refuse(err)
		return
	}
	s.step("", next)
}

func (s *Screen) startOver() {
	s.step("", blankDraft())
	s.desk.TellWith("The draft is cleared.", desk.Offer{Label: "Bring it back", Take: s.Undo})
}

// finish keeps the draft until the character is safely on disk.
func (s *Screen) finish() {
	doc, err := store.NewDocument(s.rs, s.Choices)
	if err != nil || s.finishing {
		s.desk.Refuse(err)
		return
	}
	s.finishing = true
	var failure error
	desk.Fetch(s.desk, func() (store.Document, error) {
		doc, failure = s.desk.Library.Add(doc)
		return doc, nil
	}, func(doc store.Document) {
		if s.finishing = false; failure != nil {
			s.desk.Warn(failure)
			return
		}
		s.earlier, s.undone = nil, nil
		s.become(blankDraft())
		s.begin(doc)
	})
}
