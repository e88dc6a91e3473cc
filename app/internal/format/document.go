package format

import (
	"bytes"
	"cmp"
	"crypto/rand"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/google/uuid"

	"unbowed/app/internal/lineage"
	"unbowed/app/internal/portrait"
	"unbowed/export"
	"unbowed/export/arms"
	"unbowed/rules/campaign"
	"unbowed/rules/character"
	"unbowed/rules/creation"
	"unbowed/rules/journal"
	"unbowed/rules/record"
	"unbowed/rules/ruleset"
	"unbowed/rules/rulesfile"
	"unbowed/rules/sheet"
	"unbowed/rules/words"
)

// Document is a character file in memory.
type Document struct {
	Stored
	Rules  *ruleset.Ruleset
	Record record.Record
	// Lineage is what it knows of the character's other copies.
	Lineage lineage.Lineage

	// carried holds the other rules that undo or redo can bring back.
	carried   []*ruleset.Ruleset
	portraits Portraits
}

var characterStory = story[character.Character]{Characters, func(c *character.Character) *string { return (*string)(&c.HouseRules) }}

// NewDocument makes the character of a finished draft, not yet saved.
func NewDocument(rs *ruleset.Ruleset, draft creation.Draft) (Document, error) {
	c, entries, err := creation.Finish(rs, draft)
	doc := Begin(rs, c, entries)
	if portrait.Sound(draft.Portrait) {
		state := &doc.Record.State
		state.Portrait, state.Crop = doc.AddPortrait(draft.Portrait).Portrait, draft.Crop
	}
	return doc, err
}

// Begin makes the document of a new character, not yet saved.
func Begin(rs *ruleset.Ruleset, c character.Character, entries []journal.Entry) Document {
	return Document{
		Stored: Stored{ID: uuid.New(), memo: &memo{}}, Rules: rs, Record: record.Begin(c, entries, Now()), Lineage: lineage.Lineage{Copy: lineage.NewCopyID()},
	}
}

// Stamp marks a step taken now.
func Stamp() record.Stamp {
	// Every entry carries the id, so it is short: 80 bits.
	const idLength = 16
	return record.Stamp{ID: strings.ToLower(rand.Text()[:idLength]), At: Now()}
}

// MemberID is the id by which a campaign knows the character.
func (d Document) MemberID() campaign.MemberID { return campaign.MemberID(d.ID.String()) }

// Subject is the character as package export takes it.
func (d Document) Subject() export.Subject {
	return export.Subject{Rules: d.Rules, Record: d.Record, Portrait: d.Portrait(), ID: d.ID.String()}
}

// ChangedAt is the time of the latest entry, or for a sheet printed without them the header's.
func (d Document) ChangedAt() time.Time {
	if entries := d.Record.Journal; len(entries) > 0 {
		return entries[len(entries)-1].At
	}
	return d.Saved
}

// Carry makes rules known to the document, for a step that takes them up.
func (d *Document) Carry(rs *ruleset.Ruleset) {
	if !slices.ContainsFunc(d.carried, func(other *ruleset.Ruleset) bool { return other.ID() == rs.ID() }) {
		d.carried = append(slices.Clip(d.carried), rs)
	}
}

// FollowRules points Rules at those of the state, after a step, an undo or a redo.
func (d *Document) FollowRules() {
	if rs := d.rulesNamed(d.Record.State.HouseRules); rs != nil && rs != d.Rules {
		d.Carry(d.Rules)
		d.Rules = rs
	}
}

func (d Document) rulesNamed(id ruleset.ID) *ruleset.Ruleset {
	for _, rs := range append([]*ruleset.Ruleset{d.Rules, rulesfile.Standard()}, d.carried...) {
		if rs.ID() == id {
			return rs
		}
	}
	return nil
}

// Validate refuses a character that play could not go on from.
func (d Document) Validate() error { return d.Record.Validate(d.Rules, d.carried...) }

// Title is as in File.
func (d Document) Title() string { return d.Record.State.Name }

// Describe is as in File.
func (d Document) Describe() string {
	s := sheet.Derive(d.Rules, d.Record.State)
	return fmt.Sprintf("%s · %s · %s of %s · %s · %s", words.Shorten(s.Name(), 40), s.Classes, words.Number(s.Body.Current),
		s.Body.Count(s.Body.Max.Total()), strings.ToLower(s.Condition()), journalLines(len(d.Record.Journal)))
}

// Snapshot is as in File.
func (d Document) Snapshot() File { return &d }

// Copy is as in File. The copy is in no campaign.
func (d Document) Copy(remark string) File {
	d.ID, d.Origin, d.memo = uuid.New(), Origin{}, &memo{}
	// Earlier states are renamed too, or the first undo would drop the remark.
	d.Record.Book = mapStates(d.Record.Book, func(c character.Character) character.Character {
		c.Name = remarked(c.Name, remark)
		return c
	})
	for _, steps := range [][]record.Step{d.Record.Undo, d.Record.Redo} {
		for i := range steps {
			steps[i].Sharing = record.Sharing{}
		}
	}
	return &d
}

// Summary is what the roster shows. It is rewritten from the state at each save.
type Summary struct {
	Name      string       `json:"name"`
	Race      string       `json:"race"`
	Classes   string       `json:"classes"`
	Status    sheet.Status `json:"status"`
	Condition string       `json:"condition"`
	InDanger  bool         `json:"in_danger,omitempty"`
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
	c := s.Character
	return Summary{
		Name: s.Name(), Race: s.Race, Classes: s.Classes, Status: s.Status, Condition: s.Condition(), InDanger: c.InDanger,
		Points: s.Body.Current, MaxPoints: s.Body.Max.Total(), Portrait: c.Portrait, Crop: c.Crop, Emblem: arms.EmblemOf(s), Waiting: len(c.Agenda) > 0,
	}
}

// Encode is as in File.
func (d Document) Encode(revisions []string) ([]byte, error) {
	return d.encodeAt(revisions, Now())
}

func (d Document) encodeAt(revisions []string, at time.Time) ([]byte, error) {
	news := d
	news.Record.Book = unchecked(d.memo.orNew(), d.Record.Book)
	if err := news.Validate(); err != nil {
		return nil, err
	}
	d.FollowRules()
	file := storyFile[character.Character]{Header: characterStory.header(d.Stored, revisions, at), Portraits: d.portraits.usedBy(d.Record)}
	file.Lineage = d.Lineage
	if d.Lineage.Copy != "" {
		file.Lineage.From = ""
	}
	file.Header.Summary = Summarize(sheet.Derive(d.Rules, d.Record.State))
	return characterStory.encode(file, d.Record.Book, d.Stored, func(id string) (string, string) {
		return id, d.rulesNamed(ruleset.ID(id)).Text()
	})
}

// ForOthers is the character as an export or a sheet carries it: less what is private, and knowing where it parted.
func (d Document) ForOthers() Document {
	d.Lineage = d.Lineage.HandedOn(d.Record, Now())
	d.Record, d.memo = d.Record.Shared(), nil
	return d
}

// Attachment is the character's file for a printed sheet, without what was kept off the page.
func (d Document) Attachment(withJournal bool) (export.Attachment, error) {
	d = d.ForOthers()
	d.foreign, d.Record.Undo, d.Record.Redo = nil, nil, nil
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
	doc.Lineage = read.file.Lineage.Opened(doc.Origin.Sum)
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
