// Package campaign is the rules that involve more than one character: a party,
// its days, its foes and its fights. One move can change the campaign and any
// of its members.
package campaign

import (
	"maps"
	"slices"

	"unbowed/rules/bestiary"
	"unbowed/rules/character"
	"unbowed/rules/fight"
	"unbowed/rules/journal"
	"unbowed/rules/kit"
	"unbowed/rules/notebook"
	"unbowed/rules/ruleset"
	"unbowed/rules/solo"
)

// Limits, far above real play.
const (
	MaxMembers = 50
	MaxNPCs    = 500
	// MaxNewNPCs is how many can be made at once.
	MaxNewNPCs = 100
)

// MemberID is the UUID of a character, by which its file is found.
type MemberID = fight.MemberID

// Member is a character of the campaign.
type Member struct {
	ID MemberID `json:"id"`
	// Name is as it was on joining, for when the file is missing.
	Name string `json:"name"`
	// Away members take no part in what the party does.
	Away bool `json:"away,omitempty"`
	// Fought marks an NPC who has been in an encounter, and so has steps at the table.
	Fought bool `json:"fought,omitempty"`
}

// State is the whole state of a campaign, but for its members' own.
type State struct {
	Name    string   `json:"name"`
	Members []Member `json:"members,omitempty"`
	NPCs    []Member `json:"npcs,omitempty"`
	Days    int      `json:"days"`
	// HouseRules is TOML, as ruleset.Load reads it.
	HouseRules string          `json:"house_rules,omitempty"`
	Encounter  fight.Encounter `json:"encounter,omitzero"`
	Solo       solo.State      `json:"solo,omitzero"`
	// These lists are shared between copies of a state, so they are replaced, never changed in place.
	Prepared []Prepared     `json:"prepared,omitempty"`
	Notebook notebook.Pages `json:"notes,omitempty"`
	Stash    kit.Items      `json:"stash,omitempty"`
	Purse    kit.Coins      `json:"purse,omitzero"`
	Secrets  Secrets        `json:"secrets,omitempty"`
	Handout  Handout        `json:"handout,omitzero"`
	// Withheld are the members' entries that the GM has hidden, which have left their files.
	Withheld []News `json:"withheld,omitempty"`
	// Pending is a move that waits for a die of the campaign's own.
	Pending character.Task `json:"pending,omitzero"`
	// Undelivered are members' questions that are not in their own files yet. The next move hands them over.
	Undelivered map[MemberID]character.Task `json:"undelivered,omitempty"`
}

// Clone copies the state, so that changing one leaves the other alone.
func (s State) Clone() State {
	s.Members, s.NPCs = slices.Clone(s.Members), slices.Clone(s.NPCs)
	s.Encounter = s.Encounter.Clone()
	s.Solo = s.Solo.Clone()
	return s
}

// Has reports whether a character is in the party.
func (s State) Has(id MemberID) bool { return indexOf(s.Members, id) >= 0 }

// Seats reports a character who acts at this table: a member, or an NPC in the fight.
func (s State) Seats(id MemberID) bool { return s.Has(id) || s.Encounter.Holds(id) }

// Lineup is the order of turns, or between fights the members who are not away.
func (s State) Lineup() (places []fight.Place) {
	if s.Encounter.Running() {
		return s.Encounter.Order
	}
	for _, member := range s.Members {
		if !member.Away {
			places = append(places, fight.Place{Fighter: fight.Fighter{Member: member.ID}})
		}
	}
	return places
}

func indexOf(members []Member, id MemberID) int {
	return slices.IndexFunc(members, func(m Member) bool { return m.ID == id })
}

// Seat is a member as a move finds it, with the rules that it carries.
type Seat struct {
	Rules     *ruleset.Ruleset
	Character character.Character
}

// Party is the members whose files are at hand.
type Party map[MemberID]Seat

// Writings lists all that people wrote.
func (s State) Writings() []journal.Writing {
	all := []journal.Writing{
		{Name: "the name", Text: s.Name}, {Name: "the house rules", Text: s.HouseRules}, {Name: "your words", Text: s.waitingWords()},
	}
	for _, prepared := range s.Prepared {
		text := prepared.Name + ": " + bestiary.Sentences(prepared.Foes.Describe(), prepared.Notes, prepared.Spoils.Describe())
		all = append(all, journal.Writing{Name: "an encounter", Text: text})
	}
	all = append(all, character.ItemWritings(s.Stash)...)
	for _, mark := range slices.Sorted(maps.Keys(s.Secrets)) {
		all = append(all, journal.Writing{Name: "an item's secret", Text: s.Secrets[mark].Describe()})
	}
	for _, page := range s.Notebook {
		all = append(all, journal.Writing{Name: "a " + page.Topic.Noun(), Text: page.Title + ": " + page.Text})
	}
	return append(all, s.Solo.Writings()...)
}
