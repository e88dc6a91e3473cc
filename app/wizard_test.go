package app

import (
	"testing"

	"unbowed/rules/character"
	"unbowed/rules/kit"
)

const ownFaces = "or type yours > "

// beginPaladin goes as far as hit points with the Paladin of the rules' own example.
func (p *player) beginPaladin() {
	p.tap("Make your first character")
	p.fill("What are they called?", "Łucźja Ольга")
	p.tap("Human", "Next: attributes")
	p.fill(ownFaces, "6 5 5  3 4 4  5 5 4  3 3 4  4 4 4  5 4 4  3 3 3  1 5 5 5\n")
	p.tap("Next: class", "Paladin")
	p.fill("Level > ", "3\n")
	p.tap("Next: hit points")
}

func TestTheWizardMakesACharacterFromTypedRolledAndPickedSteps(t *testing.T) {
	p := newPlayer(t)
	p.beginPaladin()
	p.fill(ownFaces, "6, 7\n")
	p.sees("|23 hit points|", "|33 spirit points|")
	p.tap("Next: empathy")
	p.sees("|51–74|15|24%|")
	p.rolls(63)
	p.tap("Roll")
	p.sees("|Empathy 15|")
	p.tap("Next: handedness")
	p.fill(ownFaces, "4 2\n")
	p.sees("|Left-handed|Left d4 [4], right d20 [2]|")
	p.tap("Right, d20", "Next: orientation", "Skip", "Next: bane or boon")
	p.fill(ownFaces, "20 12\n")
	p.tap("Empathy +5", "Next: Valor")
	p.sees("|4 Valor|")
	p.tap("Next: kit", "Next: powers and skills", "Next: portrait", "Next: review", "Begin play")

	p.sees("|Łucźja Ольга|", "|Human Paladin 3|", "|Saved|")
	s := p.saved("")
	equal(t, "Faith", s.Score(kit.Faith), 15)
	equal(t, "hit points", s.Body.Current, 23)
	equal(t, "empathy", s.Empathy.Total(), 20)
	equal(t, "the hand", s.Character.Hand, character.Right)
	equal(t, "the orientation", s.Character.Orientation, "")
	p.tap("Roster")
	p.seesNo("Unfinished")
}

func TestAStepThatIsNotDoneSaysWhatItNeeds(t *testing.T) {
	p := newPlayer(t)
	p.beginPaladin()
	p.tap("Next: empathy")
	p.sees("First finish hit points: a d10 is still to be rolled.")
}

func TestTypedFacesAreReadAsPlayersTypeThem(t *testing.T) {
	p := newPlayer(t)
	p.beginPaladin()
	p.tap("Roll", "Next: empathy")
	for typed, shown := range map[string]string{
		"0": "A d100 has no face 0", "": "Type the number that the die shows", "101": "has no face 101",
		"00": "|Empathy 45|", " 7 ": "|Empathy 10|", "7 8": "8 is left over",
	} {
		p.fill(ownFaces, typed+"\n")
		p.sees(shown)
	}
}

func TestGoingBackKeepsWhatHoldsAndRecomputesTheRest(t *testing.T) {
	p := newPlayer(t)
	p.beginPaladin()
	p.fill(ownFaces, "6 7\n")
	p.tap("Next: empathy")
	p.fill(ownFaces, "63\n")
	p.tap("Name and race", "Changeling", "Class", "Protector")
	// The d10s still hold: 11 + 7 + 8. So does the d100, on the Changeling's row.
	p.sees("|Hit points|26|", "|Empathy|30|")
	p.tap("Warrior")
	p.sees("|Hit points|–|")
	p.tap("Undo")
	p.sees("|Hit points|26|")
}

func TestADraftResumesAtItsStepAfterARestart(t *testing.T) {
	p := newPlayer(t)
	p.beginPaladin()
	p.fill(ownFaces, "6\n")
	p.launch()
	p.sees("Łucźja Ольга is waiting at step 4, Hit points.")
	p.tap("Continue")
	p.sees("|16 hit points so far|")
}

func TestRollTheRestMakesAWholeCharacterFromEveryStep(t *testing.T) {
	p := newPlayer(t)
	p.tap("New character", "Roll the rest for me")
	for _, step := range []string{"Name and race", "Attributes", "Class", "Empathy", "Handedness", "Orientation", "Bane or boon", "Valor"} {
		p.tap(step, "Roll the rest for me")
		p.sees("Begin play")
	}
	p.tap("Begin play")
	equal(t, "the level", p.saved("").Character.Level(), 1)
}

func TestAConstructHasNothingToRollForBodyHandsOrHeart(t *testing.T) {
	p := newPlayer(t)
	p.tap("New character", "Construct", "Awakened: no soul", "Grippers", "Roll the rest for me", "Class")
	p.sees("|Class|Empathy|Bane or boon|", "|1 structural point|", "|No spirit points|")
	p.tap("Next: empathy")
	p.sees("|Ambidextrous, with grippers|", "|No orientation|", "Next: bane or boon")
	p.tap("Review", "Begin play")
	p.sees("ambidextrous, with grippers", "Give it a soul")
}

func TestScoresCanBeTypedAndSwappedButNotPast25(t *testing.T) {
	p := newPlayer(t)
	p.tap("New character", "Roll a name", "Elf", "Next: attributes", "4d6, dropping the lowest", "Roll")
	p.fill("Strength > ", "26\n")
	p.sees("Dexterity must be from 1 to 25, not 26.")
	p.fill("Strength > ", "25\n")
	p.tap("Swap", "Swap with Dexterity 25")
	p.sees("|STR|25|")
}

func TestTheWizardKeepsItsOpenStepInSight(t *testing.T) {
	p := newPlayer(t)
	p.resize(900, 500)
	p.follow("Create", "What are they called?=Osk", "Dwarf", "Roll the rest for me")
	step := p.find("Powers and skills > Portrait > Review")
	equal(t, "that the last step is in the window", boxOf(step.widget).bottom <= 500, true)
}
