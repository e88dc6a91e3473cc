package campaign

import (
	"time"

	"unbowed/rules/character"
	"unbowed/rules/fight"
	"unbowed/rules/journal"
	"unbowed/rules/record"
	"unbowed/rules/sheet"
)

// ForPlayers builds the campaign from what the players may know. Whatever they are shown or given comes from here,
// so a field that is not named here stays with the GM. Of the NPCs it lists only their allies in the fight.
func (s State) ForPlayers(party Party) State {
	known := State{
		Name: s.Name, Members: s.Members, Days: s.Days, HouseRules: s.HouseRules, Solo: s.Solo, Stash: s.Stash, Purse: s.Purse,
		Notebook: s.Notebook.Shared(), Handout: s.Handout,
		Encounter: s.Encounter.ForPlayers(func(npc MemberID) fight.Foe { return s.standInFor(npc, party) }),
	}
	for _, npc := range s.NPCs {
		if known.Encounter.SideOf(fight.Fighter{Member: npc.ID}) == fight.Ally {
			known.NPCs = append(known.NPCs, npc)
		}
	}
	return known
}

func (s State) standInFor(npc MemberID, party Party) fight.Foe {
	name, health := s.NPCs[indexOf(s.NPCs, npc)].Name, fight.Down
	if seat, seated := party[npc]; seated {
		name, health = seat.Character.Name, healthOf(sheet.Derive(seat.Rules, seat.Character))
	}
	standIn := fight.StandIn(name, health)
	standIn.NPC = npc
	return standIn
}

func healthOf(npc sheet.Sheet) fight.Health {
	switch {
	case npc.Status != sheet.OK:
		return fight.Down
	case npc.Body.Current < npc.Body.Max.Total():
		return fight.Hurt
	}
	return fight.Unhurt
}

// BookForPlayers is their side of a campaign, with the entries that are shared, as they were told, and no steps.
func BookForPlayers(book record.Book[State], party Party) record.Book[State] {
	var told []journal.Entry
	for _, entry := range book.Journal {
		if entry.Shared {
			told = append(told, entry.AsTold())
		}
	}
	return record.Open(book.State.ForPlayers(party), told, time.Time{})
}

// AllyForPlayers is an NPC who fights beside them: the numbers, and nothing of the GM's story.
func AllyForPlayers(npc character.Character) record.Record {
	npc.Notes, npc.Background, npc.Orientation, npc.Details, npc.Notebook = "", "", "", nil, nil
	return record.Begin(npc, nil, time.Time{})
}
