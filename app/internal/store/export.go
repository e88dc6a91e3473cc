package store

import (
	"fmt"
	"path/filepath"
	"slices"

	"unbowed/app/internal/disk"
	"unbowed/app/internal/format"
	"unbowed/rules/campaign"
	"unbowed/rules/words"
)

// Export writes a copy for sharing.
func (l Library) Export(doc format.Document, path string) error {
	doc.Record = doc.Record.Shared()
	data, err := doc.Encode(l.NextRevisions(doc.Origin.Revisions))
	if err != nil {
		return disk.Failed("write", path, err)
	}
	return l.writeOver(path, data)
}

// ExportJournal writes a character's journal as Markdown into a folder, beside any earlier ones.
func ExportJournal(doc format.Document, folder string) (string, error) {
	if err := disk.MakeFolder(folder); err != nil {
		return "", err
	}
	path := disk.FreePath(folder, doc.FileName("-journal.md"))
	return path, disk.WriteFile(path, []byte(doc.Subject().JournalMarkdown()))
}

// ExportCampaign writes a campaign with all its characters as one file, less what they keep private and what is for the GM only.
func (l Library) ExportCampaign(c format.Campaign, path string) error {
	c.Book = campaign.Shared(c.Book)
	return l.ExportForGM(c, path)
}

// ExportForGM is ExportCampaign with all that is for the GM only.
func (l Library) ExportForGM(c format.Campaign, path string) error {
	var characters []format.Document
	found := l.Find()
	for _, member := range slices.Concat(c.Book.State.Members, c.Book.State.NPCs) {
		entry, there := found[member.ID]
		if !there {
			return fmt.Errorf("the file of %s is not in the library; restore it, or take them out of the campaign", words.Shorten(member.Name, 60))
		}
		doc, err := l.Open(entry.Path)
		if err != nil {
			return err
		}
		doc.Record = doc.Record.Shared()
		characters = append(characters, doc)
	}
	data, err := c.EncodeWith(characters, l.NextRevisions(c.Origin.Revisions))
	if err != nil {
		return disk.Failed("write", path, err)
	}
	return l.writeOver(path, data)
}

// writeOver keeps in the bin any file that it replaces, which may hold what an export leaves out.
func (l Library) writeOver(path string, data []byte) error {
	return l.Locked(path, func() error {
		old, err := disk.ReadFile(path)
		if err == nil {
			err = l.KeepInBin(filepath.Base(path), old)
		}
		if disk.IgnoreMissing(err) != nil {
			return disk.Failed("replace", path, err)
		}
		return disk.WriteFile(path, data)
	})
}
