package app

import (
	"strings"
	"testing"

	"unbowed/rules/action"
	"unbowed/rules/kit"
)

const leavePick = "Leave it for later"

func TestALevelShowsItsGainsAndItsPickCanBeTakenThereOrLater(t *testing.T) {
	p := playBrannoch(t)
	p.rolls(7)
	p.tap("Level up…", "Gain the level")
	p.sees("|Paladin 4|", "|+7|Maximum hit points, now 30|+6|Maximum spirit points, now 39|5 of 5|Valor, was 4 of 4|", "1 pick to take")
	p.tap("Take it")
	equal(t, "the picks before a card is pressed", len(p.saved("").Character.Picks), 2)
	p.tap("Smite", "Take it")
	p.sees("Learned Smite")
	p.tap("Level up…", "Gain the level", leavePick)
	p.restart()
	p.tap("Brannoch Vale", "1 pick", "Attacks", "+1 to every attack", "Take it")
	equal(t, "the attack", p.saved("").Attack.Total(), 1)
	p.seesNo("|1 pick|")
	p.tap("Undo")
	p.sees("|1 pick|")
}

func TestALevelRolledByHandIsShownOnceItsDieIsIn(t *testing.T) {
	p := playBrannoch(t)
	p.follow("I roll my own dice", "Level up…", "Gain the level", "Cancel")
	p.seesNo("gains a level")
	p.follow("Level up…", "Gain the level", "Roll a d10 > =9\n")
	p.sees("gains a level", "|+9|")
}

func TestAMistypedFaithIsCorrectedInTheWindow(t *testing.T) {
	p := playBrannoch(t)
	p.travel("menu:Correct a mistake…", "FAITH > =16")
	p.sees("Maximum spirit points 33 → 37")
	p.tap("Correct it")
	equal(t, "spirit points", p.saved("").Spirit.Max.Total(), 16+3*7)
}

func TestAWizardStartsWithSlotsThatGrow(t *testing.T) {
	p := newPlayer(t)
	p.beginPaladin()
	p.tap("Roll the rest for me", "Valor", "Momentum Valor", "Kind of caster > Wizard")
	p.holds("Spell slots of each circle, from the first > ", "4, 2")
	p.tap("Review", "Begin play", "Level up…", "Gain the level")
	p.sees("|4, 3|Spell slots, was 4, 2|")
}

func TestOneWhoBecomesAWizardInPlayIsOfferedTheSlotsOfTheLevel(t *testing.T) {
	p := playMomentum(t, "1")
	p.tap(powers, "Wizard", "Apply")
	m := p.saved("").Character.Momentum
	equal(t, "that the slots are 4 and 2, and grow", m.SlotsGrow && len(m.Slots) == 2 && m.Slots[0].Now == 4, true)
}

func TestChangingClassOffersItsKitInPlaceOfAnEditedOne(t *testing.T) {
	p := newPlayer(t)
	p.beginPaladin()
	p.tap("Roll the rest for me", "Kit", "Shield > Remove", "Class", "Thief")
	p.sees("You still have the kit that you edited for another class.")
	p.tap("Take the Thief's own", "Roll the rest for me", "Begin play")
	equal(t, "that the Paladin's mail is gone", kit.Index(p.saved("").Character.Items, "Chain mail"), -1)
}

func TestPointBuyTakesTypedScoresAndSaysWhatTheyGive(t *testing.T) {
	p := newPlayer(t)
	p.follow("Create", "The standard rules", "World of Gaianar", "What are they called?=Ada", "Dwarf", "Next: attributes", "Point buy", "Strength > =16\n")
	p.sees("25 of 35 points left", "Dwarf makes it 17", "Melee attacks +2", "Lift 240 lb", "Endurance 13")
	p.follow("Faith > =18\n", "Wisdom > =18\n", "Next: class")
	p.sees("9 of 35 points left")
	p.holds("Wisdom > ", "18")
}

func TestTheWizardMakesACharacterReadyToPlay(t *testing.T) {
	p := newPlayer(t)
	p.beginPaladin()
	p.tap("Roll the rest for me")
	p.tapStarting("Make it ready to play")
	p.sees("Flaw: ")
	p.tap("Begin play")
	equal(t, "the picks taken", len(p.saved("").Character.Picks), 2)
}

func TestTheWizardOffersACampaignsRulesAndSeatsTheCharacterThere(t *testing.T) {
	p := newPlayer(t)
	p.follow("Table", "Start a campaign", "The standard rules", "Devils and Dragoons", "Name > =Salt\n")
	p.restart()
	p.follow("Roster", "Create", "What are they called?=Osk", "No campaign", "Salt", "Dwarf", "Roll the rest for me", "Class", "Fighter", "Roll the rest for me", "Begin play")
	p.sees("Osk joined the party")
	equal(t, "the class", p.saved("osk").Classes, "Fighter 1")
}

func TestTheWizardReturnsToTheScreenThatOpenedIt(t *testing.T) {
	p := newPlayer(t)
	p.tap("Solo", "New character", "Back")
	p.sees("Play without a GM")
	p.follow("New character", "What are they called?=Osk", "Dwarf", "Roll the rest for me", "Begin play")
	p.sees("Set out with one of yours|Osk|", "Osk is on your roster.")
	p.follow("Roster", "Create", "What are they called?=Tam", "Elf", "Roll the rest for me", "Begin play")
	equal(t, "that one made from the roster is in play", strings.HasPrefix(p.window.Title(), "Tam"), true)
}

func TestAPickWaitsBesideALevelAndTheNextOneIsTakenInTheSamePlace(t *testing.T) {
	p := playBrannoch(t)
	p.resize(1280, 720)
	p.take(action.GainExperience{Amount: 90000}, action.LevelUp{})
	p.sees("|Level up!|1 pick|")
	equal(t, "the misfits", strings.Join(p.misfits(), "; "), "")
	p.tap("Level up!", "Gain the level")
	p.standStill([]string{"A new skill", "Take it"}, func() { p.tap("Smite", "Take it") })
	p.sees("1 pick to take")
}
