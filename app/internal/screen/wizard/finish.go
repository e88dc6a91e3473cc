package wizard

import (
	"github.com/google/uuid"

	"unbowed/app/internal/format"
	"unbowed/app/internal/store"
	"unbowed/app/internal/view"
	"unbowed/rules/creation"
)

// choose makes a change that can be undone, and shows why if the rules refuse it.
func (s *Screen) choose(change func(*creation.Draft)) { s.typed("", change) }

// typed is choose for a field whose keys make one step between them.
func (s *Screen) typed(field string, change func(*creation.Draft)) {
	s.ui.Refuse(s.try(field, func(d *creation.Draft) error {
		change(d)
		return nil
	}))
}

func (s *Screen) rollRest() {
	next := store.Draft{At: creation.Review, Reached: creation.Review, Choices: s.Choices.Clone()}
	if err := next.Choices.RollRest(s.rs, nil, s.ui.Random); err != nil {
		s.ui.Refuse(err)
		return
	}
	s.step("", next)
}

func (s *Screen) startOver() {
	s.step("", blankDraft())
	s.ui.TellWith("The draft is cleared.", view.Offer{Label: "Bring it back", Take: s.Undo})
}

// finish keeps the draft until the character is safely on disk.
func (s *Screen) finish() {
	doc, err := format.NewDocument(s.rs, s.Choices)
	if err != nil || s.finishing {
		s.ui.Refuse(err)
		return
	}
	s.finishing, doc.ID = true, s.id
	var failure error
	view.Fetch(s.ui, func() (format.Document, error) {
		doc, failure = s.ui.Library.Add(doc)
		return doc, nil
	}, func(doc format.Document) {
		s.finishing, s.id = false, uuid.New()
		if failure != nil {
			s.ui.Warn(failure)
			return
		}
		s.earlier, s.undone = nil, nil
		s.become(blankDraft())
		s.begin(doc)
	})
}
