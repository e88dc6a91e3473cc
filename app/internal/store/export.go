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
	doc = doc.ForOthers()
	data, err := doc.Encode(l.NextRevisions(doc.Origin.Revisions))
	if err != nil {
		return disk.Failed("write", path, err)
	}
	return l.writeOver(path, data)
}

// ExportCampaign writes the players' side of a campaign, with its members, as one file.
func (l Library) ExportCampaign(c format.Campaign, path string) error {
	state := c.Book.State
	fighting := slices.DeleteFunc(slices.Clone(state.NPCs), func(npc campaign.Member) bool { return !state.Encounter.Holds(npc.ID) })
	docs, err := l.openAll(slices.Concat(state.Members, fighting))
	if err != nil {
		return err
	}
	party := make(campaign.Party)
	for _, doc := range docs {
		party[doc.MemberID()] = campaign.Seat{Rules: doc.Rules, Character: doc.Record.State}
	}
	known := format.Campaign{Stored: format.Stored{ID: c.ID, Origin: c.Origin}, Book: campaign.BookForPlayers(c.Book, party), Pictures: c.Pictures}
	var characters []format.Document
	for _, doc := range docs {
		if !state.Has(doc.MemberID()) {
			doc.Record = campaign.AllyForPlayers(doc.Record.State)
		}
		if known.Book.State.Seats(doc.MemberID()) {
			characters = append(characters, doc.ForOthers())
		}
	}
	return l.writeCampaign(known, characters, path)
}

// ExportForGM writes a whole campaign and its characters as one file, less what the members keep private.
// Since that takes the members' steps away, the campaign and the NPCs go without theirs too.
func (l Library) ExportForGM(c format.Campaign, path string) error {
	characters, err := l.openAll(slices.Concat(c.Book.State.Members, c.Book.State.NPCs))
	if err != nil {
		return err
	}
	c.Book.Undo, c.Book.Redo = nil, nil
	for i := range characters {
		doc := &characters[i]
		if c.Book.State.Has(doc.MemberID()) {
			*doc = doc.ForOthers()
		}
		doc.Record.Undo, doc.Record.Redo = nil, nil
	}
	return l.writeCampaign(c, characters, path)
}

func (l Library) openAll(members []campaign.Member) (docs []format.Document, _ error) {
	found := l.Find()
	for _, member := range members {
		entry, there := found[member.ID]
		if !there {
			return nil, fmt.Errorf("the file of %s is not in the library; restore it, or take them out of the campaign", words.Shorten(member.Name, 60))
		}
		doc, err := l.Open(entry.Path)
		if err != nil {
			return nil, err
		}
		docs = append(docs, doc)
	}
	return docs, nil
}

func (l Library) writeCampaign(c format.Campaign, characters []format.Document, path string) error {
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
