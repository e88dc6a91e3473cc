package exchange

import (
	"slices"
	"strings"

	"unbowed/app/internal/format"
	"unbowed/rules/campaign"
	"unbowed/rules/journal"
	"unbowed/rules/kit"
	"unbowed/rules/notebook"
	"unbowed/rules/words"
)

// CampaignMerge is what a campaign would take from another version of itself. It only adds what was written: the days,
// loot and fights of two versions cannot be added up, since the members' files have had their part in them.
type CampaignMerge struct {
	// Taken names what is added, and Left the parts that differ and stay as they are.
	Taken, Left []string

	state    campaign.State
	entries  []journal.Entry
	pictures format.Portraits
}

// MergeCampaigns changes neither.
func MergeCampaigns(ours, theirs format.Campaign) CampaignMerge {
	a, b := ours.Book.State, theirs.Book.State
	m := CampaignMerge{state: a.Clone(), entries: entriesLacking(ours.Book.Journal, theirs.Book.Journal), pictures: theirs.Pictures}
	for mark, secret := range b.Secrets {
		if _, has := a.Secrets[mark]; !has {
			m.state.Secrets, m.Taken = m.state.Secrets.With(mark, secret), append(m.Taken, "an item's secret")
		}
	}
	if len(m.entries) > 0 {
		m.Taken = append(m.Taken, words.Count(len(m.entries), "journal line"))
	}
	for _, page := range b.Notebook {
		m.addPage(page)
	}
	for _, prepared := range b.Prepared {
		m.addPrepared(prepared)
	}
	for _, npc := range b.NPCs {
		if !slices.Contains(a.Characters(), npc.ID) {
			m.state.NPCs, m.Taken = append(m.state.NPCs, npc), append(m.Taken, "the NPC "+words.Quote(npc.Name))
		}
	}
	for _, part := range []struct {
		name         string
		ours, theirs any
	}{
		{"the party", a.Members, b.Members}, {"the day", a.Days, b.Days}, {"the house rules", a.HouseRules, b.HouseRules},
		{"the fight", a.Encounter, b.Encounter}, {"the stash", a.Stash, b.Stash}, {"the purse", a.Purse, b.Purse},
		{"the scenes and clocks", a.Solo, b.Solo},
	} {
		if !sameStored(part.ours, part.theirs) {
			m.Left = append(m.Left, part.name)
		}
	}
	return m
}

// sameStored takes an empty list and none for the same, as a file does.
func sameStored(a, b any) bool {
	first, failed := format.Encode(a)
	second, failedToo := format.Encode(b)
	return failed == nil && failedToo == nil && slices.Equal(first, second)
}

const otherVersion = " (other version)"

// addPage keeps both versions of a page that differs.
func (m *CampaignMerge) addPage(page notebook.Page) {
	if ours, has := kit.Find(m.state.Notebook, page.Key()); has {
		if ours.Title == page.Title && ours.Text == page.Text && (ours.Picture == page.Picture || page.Picture == "") {
			return
		}
		page.ID, page.Title, page.Private = "", page.Title+otherVersion, page.Private || ours.Private
	}
	m.state.Notebook = m.state.Notebook.With(page)
	m.Taken = append(m.Taken, "the "+page.Topic.Noun()+" "+words.Quote(page.Title))
}

func (m *CampaignMerge) addPrepared(prepared campaign.Prepared) {
	for _, ours := range m.state.Prepared {
		ours.Played = prepared.Played
		if sameStored(ours, prepared) {
			return
		} else if strings.EqualFold(ours.Name, prepared.Name) {
			prepared.Name += otherVersion
		}
	}
	m.state.Prepared, m.Taken = append(slices.Clip(m.state.Prepared), prepared), append(m.Taken, "the encounter "+words.Quote(prepared.Name))
}

// Apply makes it one step of the campaign that it was worked out for.
func (m CampaignMerge) Apply(ours *format.Campaign) error {
	if err := m.state.Validate(); err != nil || len(m.Taken) == 0 {
		return err
	}
	ours.Pictures = ours.Pictures.With(m.pictures)
	ours.Book.Become(m.state, m.entries, "the merge", format.Stamp())
	return nil
}
