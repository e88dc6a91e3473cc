package format

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/google/uuid"

	"unbowed/app/internal/lineage"
	"unbowed/rules/character"
	"unbowed/rules/journal"
	"unbowed/rules/record"
	"unbowed/rules/words"
)

// File is a *Document or a *Campaign: a story in memory.
type File interface {
	Info() *Stored
	// Title is its name, and Describe adds what it holds.
	Title() string
	Describe() string
	// Decode changes nothing if it fails. Encode refuses what would not open again.
	Decode(data []byte) error
	Encode(revisions []string) ([]byte, error)
	// Snapshot is the story as it is now, for another goroutine to read.
	Snapshot() File
	// Copy is the story as another one, not yet saved, with a remark after its name.
	Copy(remark string) File
	FileName(extension string) string
}

// IsCampaign goes by the file's name.
func IsCampaign(path string) bool { return strings.EqualFold(filepath.Ext(path), CampaignExtension) }

// Blank is an empty story of the kind that a file's name points to.
func Blank(path string) File {
	if IsCampaign(path) {
		return &Campaign{}
	}
	return &Document{}
}

// Stored is what a character and a campaign both know of their file.
type Stored struct {
	ID uuid.UUID
	// Origin is the file as it was last read or written.
	Origin Origin
	// Saved is when the file that it came from was written.
	Saved time.Time

	foreign *foreign
	memo    *memo
}

// Info is as in File.
func (s *Stored) Info() *Stored { return s }

// Header comes first in a story's file.
type Header struct {
	Label
	ID        uuid.UUID `json:"id"`
	Saved     time.Time `json:"saved"`
	Revisions []string  `json:"revisions"`
	Written   int       `json:"written"`
	Summary   Summary   `json:"summary,omitzero"`
}

// ErrNoID refuses a header that names nobody.
var ErrNoID = errors.New("its header has no id")

// HeaderOf reads that of a character or a campaign. One that is damaged has the zero one.
func HeaderOf(r io.Reader) (h Header) {
	if ReadSection(r, "header", &h) != nil {
		return Header{}
	}
	return h
}

// Outdated reports a story's file that an earlier release wrote.
func (h Header) Outdated() bool {
	return slices.ContainsFunc([]Kind{Characters, Campaigns}, func(k Kind) bool {
		return h.Format == k.Label().Format && h.Version < k.Label().Version
	})
}

// storyFile is a character or a campaign as it is stored.
type storyFile[S any] struct {
	Header Header `json:"header"`
	State  S      `json:"state"`
	// HouseRules holds each text once, under the id that the states name it by.
	HouseRules map[string]string `json:"house_rules"`
	Portraits  Portraits         `json:"portraits,omitempty"`
	Lineage    lineage.Lineage   `json:"lineage,omitzero"`
	Journal    []journal.Entry   `json:"journal,omitempty"`
	Undo       []packedStep[S]   `json:"undo,omitempty"`
	Redo       []packedStep[S]   `json:"redo,omitempty"`
	// Characters are whole character files, in an exported campaign only.
	Characters []jsontext.Value `json:"characters,omitempty"`
}

// story is how one kind of story is stored.
type story[S any] struct {
	Kind
	// rulesIn points at what a state has of its house rules: in a file their id, and in memory whatever the state likes.
	rulesIn func(*S) *string
}

func (s story[S]) header(of Stored, revisions []string, at time.Time) Header {
	return Header{Label: s.Label(), ID: of.ID, Saved: at.UTC().Truncate(time.Microsecond), Revisions: revisions}
}

// encode gives up the oldest undo and redo steps rather than the save, if they make the file too large.
// The file comes with what only its kind has. Rules gives the id and the text of those that a state holds.
func (s story[S]) encode(file storyFile[S], book record.Book[S], of Stored, rules func(held string) (id, text string)) ([]byte, error) {
	file.Header.Written, file.HouseRules = book.Written, map[string]string{}
	ids := map[string]string{"": ""}
	for _, step := range slices.Concat([]record.StepOf[S]{{State: &book.State}}, book.Undo, book.Redo) {
		if step.State == nil {
			continue
		}
		if held := *s.rulesIn(step.State); held != "" && ids[held] == "" {
			id, text := rules(held)
			ids[held], file.HouseRules[id] = id, text
		}
	}
	data, err := writeStory(file, book, of.memo.orNew(), func(state S) S {
		*s.rulesIn(&state) = ids[*s.rulesIn(&state)]
		return state
	})
	if err == nil {
		data, err = of.foreign.restore(data)
	}
	switch {
	case err != nil:
		return nil, err
	case len(data) > MaxSize && len(book.Undo)+len(book.Redo) > 0:
		book.Undo, book.Redo = book.Undo[(len(book.Undo)+1)/2:], book.Redo[(len(book.Redo)+1)/2:]
		return s.encode(file, book, of, rules)
	case len(data) > MaxSize:
		return nil, ErrTooLarge
	case mayPassLimits(data):
		return data, checkLimits(data)
	}
	return data, nil
}

// writeStory writes the journal and the steps one to a line, which reads better and is far smaller than indenting.
func writeStory[S any](file storyFile[S], book record.Book[S], kept *memo, named func(S) S) ([]byte, error) {
	var characters [][]byte
	for _, data := range file.Characters {
		line, err := json.Marshal(data, writing)
		if err != nil {
			return nil, err
		}
		characters = append(characters, line)
	}
	file.State, file.Characters = named(book.State), nil
	start, badState := Encode(file)
	entries, badEntry := kept.journalLines(book.Journal)
	undo, redo, badStep := stepLines(kept, book, named)
	parts := slices.Concat([][]byte{bytes.TrimSuffix(start, []byte("\n}\n"))},
		listed("journal", entries), listed("undo", undo), listed("redo", redo), listed("characters", characters), [][]byte{[]byte("\n}\n")})
	return bytes.Join(parts, nil), errors.Join(badState, badEntry, badStep)
}

// listed puts a list's key and punctuation around its lines, unless it has none.
func listed(key string, lines [][]byte) (parts [][]byte) {
	lead, between := []byte(",\n  \""+key+"\": [\n    "), []byte(lineBreak)
	for _, line := range lines {
		parts, lead = append(parts, lead, line), between
	}
	if len(lines) > 0 {
		parts = append(parts, []byte("\n  ]"))
	}
	return parts
}

// dropDetail leaves out the words that an entry's figures make.
func dropDetail(entry *journal.Entry) {
	if len(entry.Figures) > 0 {
		entry.Detail = ""
	}
}

// decoded is a story just read, whose states have not been checked.
type decoded[S any] struct {
	Stored
	book record.Book[S]
	file storyFile[S]
	text []byte
}

// decode is given what a state is to hold for a text of house rules.
func (s story[S]) decode(data []byte, hold func(text string) (string, error)) (d decoded[S], _ error) {
	// Growing a long journal as it is read would copy it many times.
	const leastEntrySize = 64
	f := &d.file
	f.Journal = slices.Grow(f.Journal, min(max(HeaderOf(bytes.NewReader(data)).Written, 0), len(data)/leastEntrySize))
	text, hasForeign, err := s.Kind.decode(data, f)
	if err == nil && f.Header.ID == uuid.Nil {
		err = ErrNoID
	}
	if err != nil {
		return d, err
	}
	d.text = text
	d.Stored = Stored{ID: f.Header.ID, Saved: f.Header.Saved, Origin: Origin{Revisions: f.Header.Revisions, Sum: Checksum(data)}}
	if hasForeign {
		ours, err := json.Marshal(f, writing)
		if err != nil {
			return d, err
		}
		d.foreign = foreignIn(text, ours)
	}
	book, err := f.book()
	if err != nil {
		return d, err
	}
	d.memo = &memo{}
	if !hasForeign {
		d.memo = memoOf(book.Journal, text)
	}
	d.book, err = s.mapRules(book, func(id string) (string, error) {
		text, there := f.HouseRules[id]
		if !there {
			return "", fmt.Errorf("house_rules lacks %s, which a state names", words.Quote(id))
		}
		return hold(text)
	})
	return d, err
}

func (f *storyFile[S]) book() (record.Book[S], error) {
	word := func(entries []journal.Entry) {
		for i := range entries {
			entries[i] = entries[i].Worded()
		}
	}
	word(f.Journal)
	for _, step := range slices.Concat(f.Undo, f.Redo) {
		word(step.Restore)
	}
	if len(f.Journal) == 0 {
		f.Journal = nil
	}
	undo, badUndo := unpackSteps(f.Undo, f.State)
	redo, badRedo := unpackSteps(f.Redo, f.State)
	return record.Book[S]{State: f.State, Journal: f.Journal, Undo: undo, Redo: redo, Written: f.Header.Written}, cmp.Or(badUndo, badRedo)
}

// mapRules changes what each state has of its house rules, asking once for each that is not the standard game.
func (s story[S]) mapRules(book record.Book[S], change func(string) (string, error)) (_ record.Book[S], err error) {
	changed := map[string]string{"": ""}
	book = mapStates(book, func(state S) S {
		rules := s.rulesIn(&state)
		if _, asked := changed[*rules]; !asked && err == nil {
			changed[*rules], err = change(*rules)
		}
		*rules = changed[*rules]
		return state
	})
	return book, err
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

// remarked is a name with a remark after it, if there is room.
func remarked(name, remark string) string {
	if longer := name + " (" + remark + ")"; character.CheckName("name", longer) == nil {
		return longer
	}
	return name
}

func journalLines(count int) string { return words.Count(count, "journal line") }
