package store

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"time"

	strictjson "github.com/go-json-experiment/json"
	"github.com/google/uuid"

	"unbowed/app/internal/migrate"
	"unbowed/export/arms"
	"unbowed/rules/character"
	"unbowed/rules/journal"
	"unbowed/rules/record"
	"unbowed/rules/sheet"
)

const (
	formatName    = "unbowed-character"
	formatVersion = 3
)

// envelope is what the header of every kind of file holds.
type envelope struct {
	Format    string    `json:"format"`
	Version   int       `json:"version"`
	ID        uuid.UUID `json:"id"`
	Saved     time.Time `json:"saved"`
	Revisions []string  `json:"revisions"`
	Written   int       `json:"written"`
}

func seal(format string, id uuid.UUID, revisions []string, written int, at time.Time) envelope {
	return envelope{format, formatVersion, id, at.UTC().Truncate(time.Microsecond), revisions, written}
}

// header comes first in a file, so that the roster need read no further.
type header struct {
	envelope
	Summary Summary `json:"summary"`
}

// Summary is what the roster shows. It is rewritten from the state at each save.
type Summary struct {
	Name      string       `json:"name"`
	Race      string       `json:"race"`
	Classes   string       `json:"classes"`
	Status    sheet.Status `json:"status"`
	Condition string       `json:"condition"`
	Points    int          `json:"points"`
	MaxPoints int          `json:"max_points"`

	Portrait character.PortraitID `json:"portrait,omitempty"`
	Crop     character.Crop       `json:"crop,omitzero"`
	Emblem   arms.Emblem          `json:"emblem,omitempty"`
	// Waiting marks an open question.
	Waiting bool `json:"waiting,omitempty"`
}

// Summarize is the Summary of a sheet.
func Summarize(s sheet.Sheet) Summary {
	return Summary{s.Name(), s.Race, s.Classes, s.Status, s.Condition(), s.Body.Current, s.Body.Max.Total(), s.Character.Portrait, s.Character.Crop, arms.EmblemOf(s), len(s.Character.Agenda) > 0}
}

type file struct {
	Header     header                            `json:"header"`
	State      character.Character               `json:"state"`
	HouseRules rulesTexts                        `json:"house_rules"`
	Portraits  portraits                         `json:"portraits,omitempty"`
	Journal    []journal.Entry                   `json:"journal,omitempty"`
	Undo       []packedStep[character.Character] `json:"undo,omitempty"`
	Redo       []packedStep[character.Character] `json:"redo,omitempty"`
}

func encode(doc Document, revisions []string) ([]byte, error) {
	return encodeAt(doc, revisions, time.Now())
}

func encodeAt(doc Document, revisions []string, at time.Time) ([]byte, error) {
	doc.FollowRules()
	r := doc.Record
	var out bytes.Buffer
	out.Grow(usualEntrySize * len(r.Journal))
	indented := json.NewEncoder(&out)
	indented.SetEscapeHTML(false)
	indented.SetIndent("", "  ")
	err := indented.Encode(file{
		Header: header{
			seal(formatName, doc.ID, revisions, r.Written, at),
			Summarize(sheet.Derive(doc.Rules, r.State)),
		},
		State: r.State, HouseRules: doc.rulesInUse(), Portraits: doc.portraits.usedBy(r),
	})
	if err != nil {
		return nil, err
	}
	out.Truncate(out.Len() - len("\n}\n"))
	err = writeHistory(&out, r.Book)
	out.WriteString("\n}\n")
	return doc.foreign.graft(out.Bytes()), err
}

var (
	errNotOurs = errors.New("it is not an Unbowed character")
	errNewer   = errors.New("it is from a newer version of Unbowed")
)

// decodeHeader reads no further than the header.
func decodeHeader(r io.Reader) (header, error) {
	value, err := section(r, "header")
	if err != nil {
		return header{}, err
	}
	return parseHeader(value)
}

// plainHeader is decodeHeader at half the cost, for the start of a sound file laid out as we write it.
func plainHeader(start []byte) (h header, plain bool) {
	const opening, closing = "{\n  \"header\": ", "\n  }"
	rest, opens := bytes.CutPrefix(start, []byte(opening))
	end := bytes.Index(rest, []byte(closing))
	if !opens || end < 0 {
		return h, false
	}
	err := strictjson.Unmarshal(rest[:end+len(closing)], &h, strictjson.RejectUnknownMembers(true))
	return h, err == nil && h.sound()
}

func (h header) sound() bool {
	return h.Format == formatName && h.Version >= 1 && h.Version <= formatVersion && h.ID != uuid.Nil
}

// section reads a file as far as one of its keys. A file without it gives nothing.
func section(r io.Reader, name string) (json.RawMessage, error) {
	decoder := json.NewDecoder(text(r))
	if token, err := decoder.Token(); errors.Is(err, io.EOF) {
		return nil, errors.New("it is empty")
	} else if token != json.Delim('{') {
		return nil, errNotOurs
	}
	for decoder.More() {
		key, err := decoder.Token()
		if err != nil {
			return nil, explainJSON(err)
		}
		var value json.RawMessage
		if err := decoder.Decode(&value); err != nil || key == name {
			return value, explainJSON(err)
		}
	}
	_, err := decoder.Token()
	return nil, explainJSON(err)
}

// checkPresent refuses a state without the fields whose absence no range check would notice.
func checkPresent(data []byte) error {
	state, err := section(bytes.NewReader(data), "state")
	if err == nil && state == nil {
		return errors.New("its field state is missing")
	}
	members, _ := pairs(state)
	for _, key := range []string{"hit_points", "spirit_points", "empathy"} {
		if i := indexOf(members, key); err == nil && (i < 0 || string(members[i].value) == "null") {
			return fmt.Errorf("its field state.%s is missing", key)
		}
	}
	return err
}

func parseHeader(value []byte) (h header, err error) {
	mistake := json.Unmarshal(value, &h)
	if mistake == nil && h.sound() {
		return h, nil
	}
	// The version comes first, since a newer header may have another shape.
	var kind struct {
		Format  string
		Version int
	}
	err = json.Unmarshal(value, &kind)
	switch {
	case err != nil || kind.Format != formatName || kind.Version < 1:
		return h, errNotOurs
	case kind.Version > formatVersion:
		return h, fmt.Errorf("%w (format %d; this one reads up to %d)", errNewer, kind.Version, formatVersion)
	}
	if mistake != nil {
		return h, explainJSON(mistake)
	}
	if h.ID == uuid.Nil {
		return h, errors.New("its header has no id")
	}
	return h, nil
}

func decode(data []byte) (Document, error) {
	h, err := decodeHeader(bytes.NewReader(data))
	if err == nil {
		data, err = upgraded(data, migrate.Character, h.Version)
	}
	if err != nil {
		return Document{}, err
	}
	f := file{Journal: roomForJournal(data)}
	plain, hasForeign, err := unmarshalKnown(data, &f)
	if err == nil {
		err = checkPresent(data)
	}
	if err != nil {
		return Document{}, err
	}
	if len(f.Journal) == 0 {
		f.Journal = nil
	}
	undo, undoErr := unpackSteps(f.Undo, f.State)
	redo, redoErr := unpackSteps(f.Redo, f.State)
	if err := cmp.Or(undoErr, redoErr); err != nil {
		return Document{}, err
	}
	doc := Document{
		ID: f.Header.ID, saved: f.Header.Saved, portraits: f.Portraits,
		Record: record.Record{Book: record.Book[character.Character]{
			State: f.State, Journal: f.Journal, Undo: undo, Redo: redo, Written: f.Header.Written,
		}},
		Origin: Origin{revisions: f.Header.Revisions},
	}
	readHistory(&doc.Record.Book)
	if err := doc.readRules(f.HouseRules); err != nil {
		return Document{}, err
	}
	if err := doc.validate(); err != nil || !hasForeign {
		return doc, err
	}
	ours, err := encode(doc, f.Header.Revisions)
	doc.foreign = foreignIn(plain, ours)
	return doc, err
}
