package format

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/go-json-experiment/json/jsontext"
	"github.com/google/uuid"

	"unbowed/export"
	"unbowed/export/arms"
	"unbowed/rules/character"
	"unbowed/rules/journal"
	"unbowed/rules/ruleset"
	"unbowed/rules/rulesfile"
	"unbowed/rules/sheet"
	"unbowed/rules/words"
)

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

// Encode is as in File.
func (d Document) Encode(revisions []string) ([]byte, error) {
	return d.encodeAt(revisions, time.Now())
}

func (d Document) encodeAt(revisions []string, at time.Time) ([]byte, error) {
	if err := d.Validate(); err != nil {
		return nil, err
	}
	d.FollowRules()
	file := storyFile[character.Character]{Header: characterStory.header(d.Stored, revisions, at), Portraits: d.portraits.usedBy(d.Record)}
	file.Header.Summary = Summarize(sheet.Derive(d.Rules, d.Record.State))
	return characterStory.encode(file, d.Record.Book, d.foreign, func(id string) (string, string) {
		return id, d.rulesNamed(ruleset.ID(id)).Text()
	})
}

// Attachment is the character's file for a printed sheet, without what was kept off the page.
func (d Document) Attachment(withJournal bool) (export.Attachment, error) {
	d.Record, d.foreign = d.Record.Shared(), nil
	d.Record.Undo, d.Record.Redo = nil, nil
	// The header's time tells an import how old the sheet's character is.
	at := d.ChangedAt()
	d.Record.Journal = slices.DeleteFunc(slices.Clone(d.Record.Journal), func(entry journal.Entry) bool { return !withJournal || entry.Picture != "" })
	data, err := d.encodeAt([]string{uuid.NewString()[:8]}, at)
	if err == nil && len(data) > export.MaxAttachment {
		err = fmt.Errorf("%s is over the limit of %d MB for a PDF to carry; print it without the journal",
			words.Quote(d.Record.State.Name), export.MaxAttachment>>20)
	}
	return export.Attachment{Name: d.FileName(Extension), Data: data}, err
}

// Decode is as in File. A text of house rules that was edited by hand has a new id, which its states are given.
func (d *Document) Decode(data []byte) error {
	doc := Document{Rules: rulesfile.Standard()}
	read, err := characterStory.decode(data, func(text string) (string, error) {
		rs, err := rulesfile.Load(text)
		if err != nil {
			return "", fmt.Errorf("in house_rules, %w", err)
		}
		doc.Carry(rs)
		return string(rs.ID()), nil
	})
	if err != nil {
		return err
	}
	doc.Stored, doc.Record.Book, doc.portraits = read.Stored, read.book, read.file.Portraits
	doc.FollowRules()
	if err := cmp.Or(checkPresent(read.text), doc.Validate()); err != nil {
		return err
	}
	*d = doc
	return nil
}

// checkPresent refuses a state without the fields whose absence no range check would notice.
func checkPresent(text []byte) error {
	var state jsontext.Value
	if err := ReadSection(bytes.NewReader(text), "state", &state); err != nil {
		return err
	}
	members := membersOf(state)
	for _, key := range []string{"hit_points", "spirit_points", "empathy"} {
		if i := indexOf(members, key); i < 0 || members[i].value.Kind() == 'n' {
			return fieldError{"state." + key, "is missing"}
		}
	}
	return nil
}
