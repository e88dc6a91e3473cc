package store

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"slices"
	"time"

	"unbowed/rules/campaign"
	"unbowed/rules/journal"
	"unbowed/rules/record"
)

// writeHistory writes a campaign's journal and steps one to a line, which reads better and is far smaller than indenting.
func writeHistory(out *bytes.Buffer, book record.Book[campaign.State]) error {
	return errors.Join(writeList(out, "journal", book.Journal, withoutDetail),
		writeList(out, "undo", packSteps(book.Undo, book.State, takeLists), nil), writeList(out, "redo", packSteps(book.Redo, book.State, takeLists), nil))
}

// writeRecord is writeHistory for a character.
func writeRecord(out *bytes.Buffer, r record.Record) error {
	return errors.Join(writeList(out, "journal", r.Journal, withoutDetail),
		writeList(out, "undo", packSteps(r.Undo, r.State, takeRows), nil), writeList(out, "redo", packSteps(r.Redo, r.State, takeRows), nil))
}

func withoutWords[S any](step record.StepOf[S]) record.StepOf[S] {
	step.Restore = slices.Clone(step.Restore)
	for i, entry := range step.Restore {
		step.Restore[i] = withoutDetail(entry)
	}
	return step
}

// withoutDetail leaves out the words that an entry's figures make.
func withoutDetail(entry journal.Entry) journal.Entry {
	if len(entry.Figures) > 0 {
		entry.Detail = ""
	}
	return entry
}

// writeList passes each item through asStored, if that is given.
func writeList[T any](out *bytes.Buffer, key string, items []T, asStored func(T) T) error {
	if len(items) == 0 {
		return nil
	}
	compact := json.NewEncoder(out)
	compact.SetEscapeHTML(false)
	lead := ",\n  \"" + key + "\": [\n    "
	var stored T
	for _, item := range items {
		stored = item
		if asStored != nil {
			stored = asStored(item)
		}
		out.WriteString(lead)
		if err := compact.Encode(&stored); err != nil {
			return err
		}
		out.Truncate(out.Len() - len("\n"))
		lead = ",\n    "
	}
	out.WriteString("\n  ]")
	return nil
}

// readHistory completes a book that has just been decoded from a file of some version.
func readHistory[S any](book *record.Book[S], version int) {
	word := func(entries []journal.Entry) {
		for i := range entries {
			entries[i] = entries[i].WithKind().Worded()
		}
	}
	word(book.Journal)
	for _, step := range slices.Concat(book.Undo, book.Redo) {
		word(step.Restore)
	}
	if version == 1 {
		tieEntriesToSteps(book)
	}
}

// tieEntriesToSteps migrates from format 1, where an entry had no step and a step had no time.
func tieEntriesToSteps[S any](book *record.Book[S]) {
	var at time.Time
	tie := func(step *record.StepOf[S], entry *journal.Entry) {
		// A step on a note may have been taken long after the note was written.
		if step.State != nil {
			entry.Step, at = step.ID, entry.At
		}
	}
	for i := range book.Undo {
		step := &book.Undo[i]
		for _, number := range step.Remove {
			place, found := slices.BinarySearchFunc(book.Journal, number, func(entry journal.Entry, n int) int { return cmp.Compare(entry.Number, n) })
			if found {
				tie(step, &book.Journal[place])
			}
		}
		step.At = at
	}
	for i := range slices.Backward(book.Redo) {
		step := &book.Redo[i]
		for place := range step.Restore {
			tie(step, &step.Restore[place])
		}
		step.At = at
	}
}

// mapStates gives a book with each state changed, those of its steps too.
func mapStates[S any](book record.Book[S], change func(S) S) record.Book[S] {
	inSteps := func(steps []record.StepOf[S]) []record.StepOf[S] {
		steps = slices.Clone(steps)
		for i, step := range steps {
			if step.State != nil {
				steps[i].State = new(change(*step.State))
			}
		}
		return steps
	}
	book.State, book.Undo, book.Redo = change(book.State), inSteps(book.Undo), inSteps(book.Redo)
	return book
}

// usualEntrySize is a little more than most entries take in a file.
const usualEntrySize = 256

// roomForJournal goes by a file's lines, since growing a long journal as it is read would copy it many times.
func roomForJournal(data []byte) []journal.Entry {
	const leastEntrySize = 64
	entries := bytes.Count(data, []byte("\n    {\"n\":"))
	return make([]journal.Entry, 0, min(entries, len(data)/leastEntrySize))
}
