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
	renameSteps := func(steps []record.Step) (renamed []record.Step) {
		for _, step := range steps {
			if step.State != nil {
				step.State = new(rename(*step.State))
			}
			// The copy is in no campaign.
			step.Sharing = record.Sharing{}
			renamed = append(renamed, step)
		}
		return renamed
	}
	r := &doc.Record
	r.State, r.Undo, r.Redo = rename(r.State), renameSteps(r.Undo), renameSteps(r.Redo)
	return l.Add(doc)
}

// Duplicate makes a second character from a file of the library.
func (l Library) Duplicate(path string) (Document, error) {
	doc, err := Read(path)
	if err != nil {
		return doc, err
	}
	return l.AddCopy(doc, "copy")
}

// Export writes a copy for sharing into a folder, beside any earlier ones.
func (l Library) Export(doc Document, folder string) (string, error) {
	doc.Record = doc.Record.Shared()
	origin, err := l.Create(freePath(folder, doc.FileName(Extension)), doc, false)
	if err != nil {
		return "", err
	}
	return origin.Path, nil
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
