package store

import (
	"reflect"

	"github.com/google/uuid"

	"unbowed/rules/character"
	"unbowed/rules/record"
)

// AddCopy saves a document as a new character, with a remark after its name.
func (l Library) AddCopy(doc Document, remark string) (Document, error) {
	doc.ID, doc.Origin = uuid.New(), Origin{}
	rename := func(c character.Character) character.Character {
		if name := c.Name + " (" + remark + ")"; character.CheckName("name", name) == nil {
			c.Name = name
		}
		return c
	}
	// Earlier states are renamed too, or the first undo would drop the remark.
	doc.Record.Book = mapStates(doc.Record.Book, rename)
	// The copy is in no campaign.
	for _, steps := range [][]record.Step{doc.Record.Undo, doc.Record.Redo} {
		for i := range steps {
			steps[i].Sharing = record.Sharing{}
		}
	}
	return l.Add(doc)
}

// Duplicate makes a second character from a file of the library.
func (l Library) Duplicate(path string) (Document, error) {
	doc, err := l.Open(path)
	if err != nil {
		return doc, err
	}
	return l.AddCopy(doc, "copy")
}

// Export writes a copy for sharing.
func (l Library) Export(doc Document, path string) error {
	doc.Record = doc.Record.Shared()
	data, err := encodeChecked(doc, l.nextRevisions(doc.Origin.revisions))
	if err != nil {
		return failed("write", path, err)
	}
	return l.writeOver(path, data)
}

// ExportJournal writes the journal as Markdown into a folder, beside any earlier ones.
func (d Document) ExportJournal(folder string) (string, error) {
	if err := MakeFolder(folder); err != nil {
		return "", err
	}
	path := freePath(folder, d.FileName("-journal.md"))
	return path, WriteFile(path, []byte(d.Subject().JournalMarkdown()))
}

// sameStory also recognises a copy that was exported without what is private.
func sameStory(ours, theirs record.Record) bool {
	same := func(r record.Record) bool {
		return reflect.DeepEqual(r.State, theirs.State) && reflect.DeepEqual(r.Journal, theirs.Journal)
	}
	return same(ours) || same(ours.Shared())
}
