package campaign

import (
	"slices"

	"unbowed/rules/character"
	"unbowed/rules/journal"
	"unbowed/rules/record"
)

// Shared is a campaign as the players may see it. Whatever is shown, printed or handed on passes through here
// unless the GM asks for all, which drops what is for the GM only with the entries and the undo states that tell of it.
func Shared(book record.Book[State]) record.Book[State] {
	inStep := func(step record.StepOf[State]) bool {
		return step.State != nil && step.State.holdsSecrets() || slices.ContainsFunc(step.Restore, journal.Entry.IsForGM)
	}
	if !book.State.holdsSecrets() && !slices.ContainsFunc(book.Journal, journal.Entry.IsForGM) &&
		!slices.ContainsFunc(book.Undo, inStep) && !slices.ContainsFunc(book.Redo, inStep) {
		return book
	}
	book.State = book.State.Shared()
	book.Journal = slices.DeleteFunc(slices.Clone(book.Journal), journal.Entry.IsForGM)
	book.Undo, book.Redo = nil, nil
	return book
}

func (s State) holdsSecrets() bool {
	return len(s.Prepared) > 0 || s.Encounter.HoldsSecrets() || s.waitsOnFoes() || slices.ContainsFunc(s.Notes, func(n Note) bool { return n.Private })
}

// waitsOnFoes reports a waiting move that may name a hidden foe or a prepared encounter.
func (s State) waitsOnFoes() bool {
	m, _ := rollingMoves.Load(s.Pending.Move) // Any other move is the oracle's.
	switch m.(type) {
	case Engage, Begin:
		return true
	}
	return false
}

// Shared is the state without private notes, prepared encounters and hidden foes.
func (s State) Shared() State {
	if !s.holdsSecrets() {
		return s
	}
	notes := s.Notes
	s.Notes, s.Prepared, s.Pending = nil, nil, character.Task{}
	for _, note := range notes {
		if !note.Private {
			s.Notes = append(s.Notes, note)
		}
	}
	s.Encounter = s.Encounter.Shared()
	return s
}
