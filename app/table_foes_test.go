package app

import (
	"fmt"
	"testing"

	"unbowed/rules/kit"
)

const trollNature = "5 hit dice · morale 10 · weak to fire"

func TestATrollMakesItsWholeRoutineAtOnePress(t *testing.T) {
	p := playAtTable(t)
	p.meet("bog troll", 1)
	p.tap("Bog Troll")
	p.sees(trollNature, "d3, d3, d6")
	p.pick("Brannoch Vale")
	was := p.saved("brannoch").Body.Current
	p.rolls(19, 1, 2, 19, 4)
	p.tap("2 claws and a bite > Attack")
	equal(t, "hit points", p.saved("brannoch").Body.Current, was-5)
	p.tap("Undo")
	equal(t, "hit points after undoing", p.saved("brannoch").Body.Current, was)
}

func TestACharmedGoblinIsRenamedFellsAFriendAndTheRestRun(t *testing.T) {
	p := playAtTable(t)
	p.meet("goblin skirmishers", 3)
	p.pick("Goblin Skirmisher 1")
	p.menu("Give a condition")
	p.write("charmed\n")
	p.tap("Goblin Skirmisher 1")
	p.more("1 hit die · morale 6")
	p.tap("Rename…")
	p.fill("Name > ", "Scarface\n")
	p.sees("Scarface", "on the party's side")
	p.rolls(19, 6)
	p.tap("Hatchet > Attack", "Goblin Skirmisher 2, 50%")
	p.resize(853, 480)
	p.sees("|Morale 6|")
	equal(t, "what does not fit", fmt.Sprint(p.misfits()), "[]")
	p.resize(1280, 720)
	p.rolls(3, 4)
	p.tap("Test the skirmisher's morale")
	equal(t, "hit points", fmt.Sprint(p.foesLeft()), "[5 0 0]")
	p.seesNo("Test the skirmisher")
}

func TestLookingAtAFoeLeavesTheKillingBlowWithWhoeverIsActing(t *testing.T) {
	p := playAtTable(t)
	p.meetOgre()
	p.tap("Bridge Ogre")
	p.sees("5 hit dice · morale 9", "|on Bridge Ogre|")
	p.fill(pickedAmount, "24\n")
	equal(t, "the killer", p.shell.ui.Campaign.State().Encounter.Foe(1).SlainBy, "Brannoch Vale")
}

func TestAFoeIsEditedAndRemovedInMidFightAndABlessingIsKept(t *testing.T) {
	p := playAtTable(t)
	p.meet("bog troll", 1)
	p.tap("Bog Troll")
	p.more(trollNature)
	p.tap("Edit…")
	p.fill("Morale, from 2 to 12 > ", "5")
	p.tap("Keep")
	p.sees("morale 5")
	p.more("5 hit dice · morale 5 · weak to fire")
	p.tap("Remove, with no spoils")
	p.pick("Brannoch Vale")
	p.menu("Give a condition")
	p.write("blessed\n")
	p.tap("End", "Keep Blessed after the fight", "End it")
	equal(t, "the conditions", fmt.Sprint(kit.Labels(p.saved("brannoch").Character.Conditions)), "[Blessed]")
}
