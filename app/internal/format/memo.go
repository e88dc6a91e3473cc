package format

import (
	"bytes"
	"fmt"
	"reflect"
	"slices"
	"sync"

	"github.com/go-json-experiment/json"

	"unbowed/rules/journal"
	"unbowed/rules/record"
)

// memo keeps the text of a story's journal and steps, so that a save checks and encodes only what has changed.
// It leans on a Book never changing an entry or an earlier state in place. Copies of a story may share one.
type memo struct {
	sync.Mutex
	runs []run
	// steps are by the address of each step's state.
	steps map[any]stepText
}

// run is runLength entries of the journal, and their lines.
type run struct {
	entries []journal.Entry
	text    []byte
}

const runLength = 250

// stepText is a step's line, which is written as its difference from a neighbouring state.
type stepText struct {
	step, neighbour any
	text            []byte
}

// lineBreak stands between the lines of a list.
const lineBreak = ",\n    "

// orNew is for a story that keeps no memo.
func (m *memo) orNew() *memo {
	if m == nil {
		return &memo{}
	}
	return m
}

// memoOf takes the lines of a journal from the file that it was read from, unless an editor has laid that out anew.
func memoOf(entries []journal.Entry, file []byte) *memo {
	start := []byte("\n  \"journal\": [\n    ")
	if len(entries) < runLength || bytes.Count(file, start) != 1 {
		return &memo{}
	}
	_, rest, _ := bytes.Cut(file, start)
	var runs []run
	var lead []byte
	for some := range slices.Chunk(entries[:len(entries)-1], runLength) {
		text := rest
		for i := range some {
			line, after, _ := bytes.Cut(rest, []byte("\n    "))
			lead = fmt.Appendf(lead[:0], `{"n":%d,`, some[i].Number)
			if !bytes.HasPrefix(line, lead) || !bytes.HasSuffix(line, []byte("},")) || !bytes.HasPrefix(after, []byte(`{"n":`)) {
				return &memo{}
			}
			rest = after
		}
		runs = append(runs, run{some, text[:len(text)-len(rest)-len(lineBreak)]})
	}
	return &memo{runs: runs}
}

// journalLines gives the text of each run.
func (m *memo) journalLines(entries []journal.Entry) (texts [][]byte, _ error) {
	m.Lock()
	defer m.Unlock()
	var runs []run
	for some := range slices.Chunk(entries, runLength) {
		var text []byte
		// Entries that lie where they did are equal at once.
		if at := len(runs); at < len(m.runs) && reflect.DeepEqual(m.runs[at].entries, some) {
			text = m.runs[at].text
		} else {
			lines, err := entryLines(some)
			if err != nil {
				return nil, err
			}
			text = bytes.Join(lines, []byte(lineBreak))
		}
		runs, texts = append(runs, run{some, text}), append(texts, text)
	}
	m.runs = runs
	return texts, nil
}

func entryLines(entries []journal.Entry) (lines [][]byte, _ error) {
	var entry journal.Entry
	for _, entry = range entries {
		dropDetail(&entry)
		line, err := json.Marshal(&entry, writing)
		if err != nil {
			return nil, err
		}
		lines = append(lines, line)
	}
	return lines, nil
}

// stepLines gives a line for each step of undo, and of redo. Named changes a state's rules to what the file calls them.
func stepLines[S any](m *memo, book record.Book[S], named func(S) S) (undo, redo [][]byte, err error) {
	m.Lock()
	defer m.Unlock()
	// Finding the lists takes longer than writing a file that has no step to pack.
	lists := sync.OnceValue(func() map[string][]int { return listsIn(reflect.TypeFor[S](), "", nil) })
	written := map[any]stepText{}
	write := func(steps []record.StepOf[S]) [][]byte {
		lines, neighbour := make([][]byte, len(steps)), &book.State
		for i := len(steps) - 1; i >= 0 && err == nil; i-- {
			step, last := steps[i], m.steps[steps[i].State]
			if lines[i] = last.text; last.neighbour != neighbour || !reflect.DeepEqual(last.step, step) {
				lines[i], err = json.Marshal(packStep(step, neighbour, lists(), named), writing)
			}
			if step.State != nil {
				written[step.State], neighbour = stepText{step, neighbour, lines[i]}, step.State
			}
		}
		return lines
	}
	undo, redo = write(book.Undo), write(book.Redo)
	if err == nil {
		m.steps = written
	}
	return undo, redo, err
}

// unchecked is a book less the steps that have been written before, and so were found sound.
func unchecked[S any](m *memo, book record.Book[S]) record.Book[S] {
	m.Lock()
	defer m.Unlock()
	written := func(step record.StepOf[S]) bool { return m.steps[step.State].text != nil }
	book.Undo, book.Redo = slices.DeleteFunc(slices.Clone(book.Undo), written), slices.DeleteFunc(slices.Clone(book.Redo), written)
	return book
}
