package record

import (
	"errors"
	"time"

	"unbowed/rules/character"
	"unbowed/rules/journal"
	"unbowed/rules/words"
)

func checkNote(text string) error {
	if words.OneLine(text) == "" {
		return errors.New("a note cannot be blank")
	}
	return character.CheckText(text)
}

// Jot writes a note that is no step.
func (r *Book[S]) Jot(text string, at time.Time) error {
	if err := checkNote(text); err != nil {
		return err
	}
	r.write([]journal.Entry{{Tone: journal.Note, Detail: text}}, Stamp{At: at})
	return nil
}

// AddNote writes a note as a step of its own.
func (r *Book[S]) AddNote(text string, stamp Stamp) error {
	return r.addNote(journal.Entry{Tone: journal.Note, Detail: text}, stamp)
}

// AddSharedNote is AddNote for a note of the GM's that the players may read.
func (r *Book[S]) AddSharedNote(text string, stamp Stamp) error {
	return r.addNote(journal.Entry{Tone: journal.Note, Detail: text, Shared: true}, stamp)
}

func (r *Book[S]) addNote(note journal.Entry, stamp Stamp) error {
	if err := checkNote(note.Detail); err != nil {
		return err
	}
	r.DropRedo(stamp.At)
	r.write([]journal.Entry{note}, stamp)
	r.remember(StepOf[S]{ID: stamp.ID, At: stamp.time(), Label: "Wrote a note", Remove: []int{r.Written}})
	return nil
}

// EditNote rewrites a note, as a step.
func (r *Book[S]) EditNote(number int, text string, stamp Stamp) error {
	note, err := r.note(number)
	if err != nil {
		return err
	}
	if err := checkNote(text); err != nil {
		return err
	}
	note.Detail, note.Narrated = text, false
	r.rewrite(note, "Edited a note", stamp)
	return nil
}

// DeleteNote removes a note, as a step.
func (r *Book[S]) DeleteNote(number int, stamp Stamp) error {
	if _, err := r.note(number); err != nil {
		return err
	}
	r.DropRedo(stamp.At)
	r.remember(r.cross(StepOf[S]{ID: stamp.ID, At: stamp.time(), Label: "Deleted a note", Remove: []int{number}}))
	return nil
}

func (r *Book[S]) note(number int) (journal.Entry, error) {
	note, found := r.Entry(number)
	if !found || note.Tone != journal.Note {
		return journal.Entry{}, errors.New("that note is no longer in the journal")
	}
	return note, nil
}
