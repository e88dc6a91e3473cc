package record

import (
	"errors"
	"slices"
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

// Jot writes a note that is no step, so that undoing the roll before it never
// takes the note too.
func (r *Book[S]) Jot(text string, at time.Time) error { return r.JotAbout("", text, at) }

// JotAbout is Jot for a note that may be kept private.
func (r *Book[S]) JotAbout(subject journal.Subject, text string, at time.Time) error {
	if err := checkNote(text); err != nil {
		return err
	}
	r.write([]journal.Entry{{Tone: journal.Note, Detail: text, About: subject}}, Stamp{At: at})
	return nil
}

// AddNote writes a note as a step of its own.
func (r *Book[S]) AddNote(text string, stamp Stamp) error {
	if err := checkNote(text); err != nil {
		return err
	}
	r.DropRedo(stamp.At)
	r.write([]journal.Entry{{Tone: journal.Note, Detail: text}}, stamp)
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
	note.Detail = text
	r.DropRedo(stamp.At)
	r.remember(r.cross(StepOf[S]{ID: stamp.ID, At: stamp.time(), Label: "Edited a note", Remove: []int{number}, Restore: []journal.Entry{note}}))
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
	i, found := slices.BinarySearchFunc(r.Journal, number, byNumber)
	if !found || r.Journal[i].Tone != journal.Note {
		return journal.Entry{}, errors.New("that note is no longer in the journal")
	}
	return r.Journal[i], nil
}
