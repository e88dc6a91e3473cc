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

// Joining is what a campaign would take from another version of itself. It only adds what was written: the days,
// loot and fights of two versions cannot be added up, since the members' files have had their part in them.
type Joining struct {
	// Taken names what is added, and Left the parts that differ and stay as they are.
	Taken, Left []string

	state    campaign.State
	entries  []journal.Entry
	pictures format.Portraits
}

// JoinCampaigns changes neither.
func JoinCampaigns(ours, theirs format.Campaign) Joining {
	a, b := ours.Book.State, theirs.Book.State
	j := Joining{state: a.Clone(), entries: entriesLacking(ours.Book.Journal, theirs.Book.Journal), pictures: theirs.Pictures}
	for mark, secret := range b.Secrets {
		if _, has := a.Secrets[mark]; !has {
			j.state.Secrets, j.Taken = j.state.Secrets.With(mark, secret), append(j.Taken, "an item's secret")
		}
	}
	if len(j.entries) > 0 {
		j.Taken = append(j.Taken, words.Count(len(j.entries), "journal line"))
	}
	for _, page := range b.Notebook {
		j.addPage(page)
	}
	for _, prepared := range b.Prepared {
		j.addPrepared(prepared)
	}
	for _, npc := range b.NPCs {
		if !slices.Contains(a.Characters(), npc.ID) {
			j.state.NPCs, j.Taken = append(j.state.NPCs, npc), append(j.Taken, "the NPC "+words.Quote(npc.Name))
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
			j.Left = append(j.Left, part.name)
		}
	}
	return j
}

// sameStored takes an empty list and none for the same, as a file does.
func sameStored(a, b any) bool {
	first, failed := format.Encode(a)
	second, failedToo := format.Encode(b)
	return failed == nil && failedToo == nil && slices.Equal(first, second)
}

const otherVersion = " (other version)"

// addPage keeps both versions of a page that differs.
func (j *Joining) addPage(page notebook.Page) {
	if ours, has := kit.Find(j.state.Notebook, page.Key()); has {
		if ours.Title == page.Title && ours.Text == page.Text && (ours.Picture == page.Picture || page.Picture == "") {
			return
		}
		page.ID, page.Title, page.Private = "", page.Title+otherVersion, page.Private || ours.Private
	}
	j.state.Notebook = j.state.Notebook.With(page)
	j.Taken = append(j.Taken, "the "+page.Topic.Noun()+" "+words.Quote(page.Title))
}

func (j *Joining) addPrepared(prepared campaign.Prepared) {
	for _, ours := range j.state.Prepared {
		ours.Played = prepared.Played
		if sameStored(ours, prepared) {
			return
		} else if strings.EqualFold(ours.Name, prepared.Name) {
			prepared.Name += otherVersion
		}
	}
	j.state.Prepared, j.Taken = append(slices.Clip(j.state.Prepared), prepared), append(j.Taken, "the encounter "+words.Quote(prepared.Name))
}

// Apply makes it one step of the campaign that it was worked out for.
func (j Joining) Apply(ours *format.Campaign) error {
	if err := j.state.Validate(); err != nil || len(j.Taken) == 0 {
		return err
	}
	ours.Pictures = ours.Pictures.With(j.pictures)
	ours.Book.Become(j.state, j.entries, "the merge", format.Stamp())
	return nil
}
