package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"slices"

	"unbowed/rules/journal"
	"unbowed/rules/record"
)

// writeHistory writes a campaign's journal and steps one to a line, which reads better and is far smaller than indenting.
func writeHistory[S any](out *bytes.Buffer, book record.Book[S]) error {
	return errors.Join(writeList(out, "journal", book.Journal, withoutDetail),
		writeList(out, "undo", packSteps(book.Undo, book.State), nil), writeList(out, "redo", packSteps(book.Redo, book.State), nil))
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
func readHistory[S any](book *record.Book[S]) {
	word := func(entries []journal.Entry) {
		for i := range entries {
			entries[i] = entries[i].Worded()
		}
	}
	word(book.Journal)
	for _, step := range slices.Concat(book.Undo, book.Redo) {
		word(step.Restore)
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
