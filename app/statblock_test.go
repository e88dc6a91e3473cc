package app

import (
	"os"
	"path/filepath"
	"testing"

	"unbowed/rules/roll"
)

const (
	blockField = "Paste stat blocks here"
	millFoes   = "3 Mill rats. AC 7, HD 1-1, #At 1 bite, Dam 1d3, Sv F1, Ml 6\n" +
		"Dust Wight: AC 4 [15], HD 4* (18hp), Att 2 × claw (1d4), 1 × bite (1d8), THAC0 16 [+3], SV D10 W11 P12 B13 S14, ML 12, XP 175\n" +
		"Flour Cloud: AC: none, HD 2, Att 1 × choke (1d4)"
	refusedCloud = "Line 3, Flour Cloud"
)

func TestPastedBlocksMakeTheBandOfAPreparedEncounter(t *testing.T) {
	p := playAtTable(t)
	p.follow("Prepared", "Prepare an encounter…", "Name > =The mill", "Paste…", blockField+"="+millFoes)
	p.sees("2 stat blocks read, 1 refused", "3 × Mill rat", "Armor class 7 is read as descending, which is our 12.", refusedCloud)
	p.tap("Armor as each block suggests", "Ascending armor")
	p.seesNo("read as descending")
	p.tap("Add them", "Keep")
	band := p.savedCampaign().Prepared[0].Foes
	equal(t, "the band", band.Describe(), "3 × Mill rat and Dust Wight")
	equal(t, "the rats' armor", band[0].Kind.ArmorClass, 7)
	equal(t, "the wight's armor", band[1].Kind.ArmorClass, 15)
}

func TestPastedBlocksAreKeptInTheBestiaryAndTheirDraftOutlivesARestart(t *testing.T) {
	p := playAtTable(t)
	p.follow("Bestiary", "Paste…", blockField+"=The mill is empty.", "Keep")
	p.sees("No stat block was found")
	p.fill("Armor as each block suggests > ", millFoes)
	p.restart()
	p.tap("Table", "Bestiary", "Paste…", "Keep")
	p.sees("Added 2 foes to your own.")
	own, err := p.library.OwnFoes()
	p.must(err)
	equal(t, "the wight's Dodge save", own[1].SaveTarget(roll.Dodge), 13)
}

func TestAnImportedTextIsShownBeforeItIsKept(t *testing.T) {
	p := playAtTable(t)
	path := filepath.Join(t.TempDir(), "mill.md")
	p.must(os.WriteFile(path, []byte(millFoes), 0o600))
	p.shell.table.ImportFoes(path)
	p.jobs.Wait()
	p.sees("2 stat blocks read, 1 refused")
	own, err := p.library.OwnFoes()
	p.must(err)
	equal(t, "foes kept", len(own), 0)
}

func TestInMidFightANameHitPointsAndArmorAreEnough(t *testing.T) {
	p := playAtTable(t)
	p.meetOgre()
	p.follow("Foes", "Quick foe…", "Angry miller=Odo", "Hit points > =18", "Armor class > =12\n", "Paste…", blockField+"=Mastiff, AC 13, HP 9", "Add them", "Roll initiative")
	foes := p.savedCampaign().Encounter.Foes
	equal(t, "the quick foe", foes[1].Describe(), "4 hit dice · armor class 12 · +4 to hit for d6")
	equal(t, "its saves", foes[1].DescribeSaves(), "Dodge 13+ · Health 13+ · Aura 13+")
	equal(t, "its experience", foes[1].Spoils.Experience, 175)
	equal(t, "the pasted one's hit points", foes[2].Left, 9)
}

func TestANewFoesSavesAndExperienceFollowItsHitDiceUntilTheyAreTyped(t *testing.T) {
	p := playAtTable(t)
	p.follow("Bestiary", "New foe…", "Name > =Marsh Troll", "Aura save > =9", "Hit dice > =10", "Damage > =2d4\n")
	own, err := p.library.OwnFoes()
	p.must(err)
	equal(t, "saves", own[0].DescribeSaves(), "Dodge 10+ · Health 10+ · Aura 9+")
	equal(t, "experience", own[0].Spoils.Experience, 2000)
}

func TestAPastedRoomGivesItsEncounterNotesAndSpoils(t *testing.T) {
	const opening = "2. The mill\n\n> Flour hangs in the air.\n\nSecret: the miller feeds them."
	p := playAtTable(t)
	p.follow("Prepared", "Prepare an encounter…", "Name > =The mill", "Paste…")
	p.paste(opening + "\n\n3 Mill rats: AC 7, HD 1, Atk bite (1d3)\n\nTreasure: 40 gp, Longsword +1")
	p.sees("To the encounter's notes: 2. The mill", "To its spoils: 40 gold, Longsword +1")
	p.tap("Add them", "Keep")
	mill := p.savedCampaign().Prepared[0]
	equal(t, "the notes", mill.Notes, opening)
	equal(t, "the spoils", mill.Spoils.Describe(), "40 gold, Longsword +1")
	equal(t, "the rats' traits", len(mill.Foes[0].Kind.Traits), 0)
}
