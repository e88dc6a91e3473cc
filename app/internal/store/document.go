// Package store keeps characters on disk: one JSON file each, written whole
// and atomically, in a library folder.
package store

import (
	"crypto/rand"
	"strings"
	"time"

	"github.com/google/uuid"

	"unbowed/app/internal/portrait"
	"unbowed/rules/character"
	"unbowed/rules/creation"
	"unbowed/rules/journal"
	"unbowed/rules/record"
	"unbowed/rules/ruleset"
)

// Extension ends the name of every character file.
const Extension = ".unbowed"

// Document is a character file in memory.
type Document struct {
	ID     uuid.UUID
	Rules  *ruleset.Ruleset
	Record record.Record
	// Origin is the file as it was last read or written.
	Origin Origin

	// carried holds the other rules that undo or redo can bring back.
	carried []*ruleset.Ruleset
	// saved is when the file that it came from was written.
	saved     time.Time
	portraits portraits
	foreign   *foreign
}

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
	return Document{ID: uuid.New(), Rules: rs, Record: record.Begin(c, entries, time.Now())}
}

// Stamp marks a step taken now.
func Stamp() record.Stamp {
	// Every entry carries the id, so it is short: 80 bits.
	const idLength = 16
	return record.Stamp{ID: strings.ToLower(rand.Text()[:idLength]), At: time.Now()}
}

func (d *Document) origin() *Origin { return &d.Origin }

func (d *Document) encodeAs(revisions []string) ([]byte, error) { return encodeChecked(*d, revisions) }
