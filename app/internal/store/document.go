// Package store keeps characters on disk: one JSON file each, written whole
// and atomically, in a library folder.
package store

import (
	"crypto/sha256"
	"slices"
	"time"

	"github.com/google/uuid"

	"unbowed/rules/character"
	"unbowed/rules/creation"
	"unbowed/rules/journal"
	"unbowed/rules/record"
	"unbowed/rules/ruleset"
)

// Extension ends the name of every character file.
const Extension = ".unbowed"

const keptRevisions = 50

// Document is a character file in memory.
type Document struct {
	ID     uuid.UUID
	Rules  *ruleset.Ruleset
	Record record.Record
	// Origin is the file as it was last read or written.
	Origin Origin

	// carried holds the other rules that undo or redo can bring back.
	carried   []*ruleset.Ruleset
	portraits portraits
	foreign   *foreign
}

// Origin is a file in one exact state.
type Origin struct {
	Path string
	// revisions lists the file's recent ids, newest last.
	revisions []string
	// sum also catches an edit by hand, which leaves the revision as it was.
	sum [sha256.Size]byte
}

// NewDocument makes the character of a finished draft, not yet saved.
func NewDocument(rs *ruleset.Ruleset, draft creation.Draft) (Document, error) {
	c, entries, err := creation.Finish(rs, draft)
	return Begin(rs, c, entries), err
}

// Begin makes the document of a new character, not yet saved.
func Begin(rs *ruleset.Ruleset, c character.Character, entries []journal.Entry) Document {
	return Document{ID: uuid.New(), Rules: rs, Record: record.Begin(c, entries, time.Now())}
}

// Stamp marks a step taken now.
func Stamp() record.Stamp { return record.Stamp{ID: uuid.NewString(), At: time.Now()} }

// Same reports that two origins are the very same bytes.
func (o Origin) Same(other Origin) bool { return o.sum == other.sum }

// OnDisk reports that the file is still in this state, which is far quicker to tell than to open it.
func (o Origin) OnDisk() bool {
	data, err := readFile(o.Path)
	return err == nil && sha256.Sum256(data) == o.sum
}

// DescendsFrom reports that a file was written on top of an earlier one.
func (o Origin) DescendsFrom(earlier Origin) bool {
	return len(earlier.revisions) == 0 || slices.Contains(o.revisions, earlier.revisions[len(earlier.revisions)-1])
}

func (o Origin) nextRevisions() []string {
	const idLength = 8
	kept := o.revisions[max(0, len(o.revisions)+1-keptRevisions):]
	return append(slices.Clip(kept), uuid.NewString()[:idLength])
}
