package format

import (
	"crypto/rand"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/google/uuid"

	"unbowed/app/internal/portrait"
	"unbowed/export"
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
	return Document{Stored: Stored{ID: uuid.New()}, Rules: rs, Record: record.Begin(c, entries, time.Now())}
}

// Stamp marks a step taken now.
func Stamp() record.Stamp {
	// Every entry carries the id, so it is short: 80 bits.
	const idLength = 16
	return record.Stamp{ID: strings.ToLower(rand.Text()[:idLength]), At: time.Now()}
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
	d.ID, d.Origin = uuid.New(), Origin{}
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
