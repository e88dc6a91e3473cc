package store

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/google/uuid"

	"unbowed/rules/campaign"
	"unbowed/rules/character"
	"unbowed/rules/words"
)

// MemberID is the id by which a campaign knows the character.
func (d Document) MemberID() campaign.MemberID { return campaign.MemberID(d.ID.String()) }

// Find lists, by id, the characters of the library and the NPCs of its
// campaigns. Of two files with one id, it takes the one saved last.
func (l Library) Find() map[campaign.MemberID]Entry {
	found := make(map[campaign.MemberID]Entry)
	for _, entry := range slices.Concat(l.NPCs().List().Entries, l.List().Entries) {
		if id := campaign.MemberID(entry.ID.String()); !entry.Saved.Before(found[id].Saved) {
			found[id] = entry
		}
	}
	return found
}

// ExportCampaign writes a campaign with all its characters as one file, less what they keep private and what is for the GM only.
func (l Library) ExportCampaign(c Campaign, path string) error {
	c.Book = campaign.Shared(c.Book)
	return l.ExportForGM(c, path)
}

// ExportForGM is ExportCampaign with all that is for the GM only.
func (l Library) ExportForGM(c Campaign, path string) error {
	var characters []json.RawMessage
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
		data, err := encode(doc, doc.Origin.revisions)
		if err != nil {
			return failed("export", entry.Path, err)
		}
		characters = append(characters, data)
	}
	data, err := encodeCampaign(c, l.nextRevisions(c.Origin.revisions), characters)
	if err != nil {
		return failed("write", path, err)
	}
	return l.writeOver(path, data)
}

// ImportCampaign adds an exported campaign and those of its characters that the
// library lacks. It replaces nothing, and says what it kept both of.
func (l Library) ImportCampaign(path string) (c Campaign, remarks []string, err error) {
	c, characters, err := readCampaign(path)
	if err != nil {
		return c, nil, err
	}
	if len(characters) > campaign.MaxMembers+campaign.MaxNPCs {
		return c, nil, failed("open", path, errors.New("it holds more characters than a campaign can"))
	}
	var docs []Document
	for i, data := range characters {
		doc, err := decode(data)
		if err != nil {
			return c, nil, failed("open", path, fmt.Errorf("for its character %d, %w", i+1, err))
		}
		docs = append(docs, doc)
	}
	found := l.Find()
	for _, doc := range docs {
		remark, err := l.importMember(doc, found, c.Book.State.Has(doc.MemberID()))
		if err != nil {
			return c, nil, err
		}
		if remark != "" {
			remarks = append(remarks, remark)
		}
	}
	if l.FindCampaign(c.ID.String()) != "" {
		remarks = append(remarks, "You already had this campaign, so both are kept.")
		c = c.copied("imported")
	}
	c, err = l.AddCampaign(c)
	return c, remarks, err
}

func (l Library) importMember(doc Document, found map[campaign.MemberID]Entry, inParty bool) (remark string, err error) {
	entry, there := found[doc.MemberID()]
	switch {
	case !there && inParty:
		_, err = l.Add(doc)
	case !there:
		_, err = l.NPCs().Add(doc)
	default:
		if ours, unreadable := l.Open(entry.Path); unreadable != nil || !sameStory(ours.Record, doc.Record) {
			doc, err = l.AddCopy(doc, "imported")
			remark = fmt.Sprintf("Your own %s stays in the party; the file's version is in the roster as “%s”.",
				words.Shorten(entry.Name, 40), words.Shorten(doc.Record.State.Name, 60))
		}
	}
	return remark, err
}

// copied is the campaign as another one. Its steps stay with the original, which its members' steps name.
func (c Campaign) copied(remark string) Campaign {
	c.Book.DropRedo(time.Now())
	c.ID, c.Origin, c.Book.Undo = uuid.New(), Origin{}, nil
	if name := c.Book.State.Name + " (" + remark + ")"; character.CheckName("name", name) == nil {
		c.Book.State.Name = name
	}
	return c
}
