package store

import (
	"fmt"
	"slices"

	"unbowed/app/internal/disk"
	"unbowed/app/internal/exchange"
	"unbowed/app/internal/format"
	"unbowed/rules/campaign"
	"unbowed/rules/words"
)

// Compare matches characters from outside with those of the library, changing nothing.
func (l Library) Compare(docs []format.Document) ([]exchange.Incoming, error) {
	var all []exchange.Incoming
	listed := l.everyone()
	for _, doc := range docs {
		in := exchange.Incoming{Document: doc}
		for _, entry := range listed {
			if entry.ID != doc.ID {
				continue
			}
			ours, err := l.Open(entry.Path)
			if err != nil {
				return nil, err
			}
			// Of two files with one id, the closer is taken.
			if compared := exchange.Compare(ours, doc); in.Ours == "" || len(compared.Differences) < len(in.Differences) {
				in = compared
			}
		}
		if !slices.ContainsFunc(all, func(earlier exchange.Incoming) bool {
			return earlier.ID == doc.ID && exchange.SameStory(earlier.Record, doc.Record)
		}) {
			all = append(all, in)
		}
	}
	return all, nil
}

func (l Library) everyone() []Entry { return slices.Concat(l.List().Entries, l.NPCs().List().Entries) }

// PathOf is the file of the character or NPC with an id, or empty.
func (l Library) PathOf(id string) string {
	for _, entry := range l.everyone() {
		if entry.ID.String() == id {
			return entry.Path
		}
	}
	return ""
}

// AddIncoming adds an incoming character. If the library has it already, both are kept.
func (l Library) AddIncoming(in exchange.Incoming) (format.Document, error) {
	if in.Ours != "" {
		return l.addCopy(in.Document, "imported")
	}
	return l.Add(in.Document)
}

// ImportCampaign adds an exported campaign and those of its characters that the
// library lacks. It replaces nothing, and says what it kept both of.
func (l Library) ImportCampaign(path string) (c format.Campaign, remarks []string, _ error) {
	data, err := disk.ReadFile(path)
	if err != nil {
		return c, nil, disk.Failed("open", path, err)
	}
	c, docs, err := format.DecodeExported(data)
	if err != nil {
		return c, nil, disk.Failed("open", path, err)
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
	if l.has(c.ID) {
		remarks = append(remarks, "You already had this campaign, so both are kept.")
		c = *c.Copy("imported").(*format.Campaign)
	}
	err = l.AddFile(&c)
	return c, remarks, err
}

func (l Library) importMember(doc format.Document, found map[campaign.MemberID]Entry, inParty bool) (remark string, err error) {
	entry, there := found[doc.MemberID()]
	switch {
	case !there && inParty:
		_, err = l.Add(doc)
	case !there:
		_, err = l.NPCs().Add(doc)
	default:
		if ours, unreadable := l.Open(entry.Path); unreadable != nil || !exchange.SameStory(ours.Record, doc.Record) {
			doc, err = l.addCopy(doc, "imported")
			remark = fmt.Sprintf("Your own %s stays in the party; the file's version is in the roster as “%s”.",
				words.Shorten(entry.Name, 40), words.Shorten(doc.Record.State.Name, 60))
		}
	}
	return remark, err
}
