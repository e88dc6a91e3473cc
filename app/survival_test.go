package app

import (
	"testing"

	"unbowed/rules/kit"
	"unbowed/rules/sheet"
)

// playBrannoch opens the ready-made Paladin: level 3, 23 hit points, 4 Valor, Good Luck.
func playBrannoch(t testing.TB) *player {
	p := newPlayer(t)
	p.tap("Brannoch Vale")
	return p
}

func (p *player) takeDamage(amount string) {
	p.t.Helper()
	p.fill("Hit points > ", amount)
	p.tap("Damage")
}

func TestAMortalWoundLeadsThroughSurvivalToAMaimingThatOutlastsARestart(t *testing.T) {
	p := playBrannoch(t)
	p.takeDamage("40")
	p.sees("A mortal wound", "passes 45% of the time", "maimed 49.4% of the time")
	p.rolls(7, 9)
	p.tap("Spend 1 Valor to survive")
	p.sees("Health save failed", "d20 [9] − 1 (missing Valor) = 8 against 11", "unhurt 10.1% of the time", "|3 of 4 Valor|")

	p.restart()
	p.tap("Brannoch Vale")
	p.rolls(10, 7, 6)
	p.tap("Roll on the Maiming table")
	p.sees("Up with 7 hit points", "|6|MAIMING|Back Injury|", "Which will it be?", "|4 of 4 Valor|")
	p.tap("Dexterity 11 → 10", "Fight on", "Maiming")
	p.sees("|Roll d10|10|7|6|")
	p.tap("Safe now", "Status")
	p.sees("Lost an Eye", "Back Injury", "|−2|Attack|", "|Maimed|")

	s := p.saved("")
	equal(t, "hit points", s.Body.Current, 7)
	equal(t, "Dexterity", s.Score(kit.Dexterity), 10)
	equal(t, "the survival die", s.SurvivalDie, 10)
}

func TestAnOpenQuestionBlocksPlayAndSaysSoButTakesNotes(t *testing.T) {
	p := playBrannoch(t)
	p.takeDamage("40")
	p.tap("Put away", "Heal")
	p.sees("Settle the open question first (A mortal wound).")
	p.fill(journalField, "The ogre has the bridge.\n")
	p.sees("|The ogre has the bridge.|")
	p.tap("Accept death")
	equal(t, "the status", p.saved("").Status, sheet.Dead)
	p.tap("Undo", "Put away")
	p.sees("A mortal wound", "The ogre has the bridge.")
}

func TestExcessHitPointsLastUntilTheDangerIsOver(t *testing.T) {
	p := newPlayer(t)
	p.tap("New character", "Human", "Roll the rest for me", "Class", "Mathematician", "Bane or boon", "Neither", "Review", "Begin play")
	p.takeDamage("6")
	p.rolls(12, 20)
	p.tap("Spend 1 Valor to survive", "Fight on")
	p.sees("|Hit points|12|of|6|", "6 above the maximum")
	p.tap("Safe now")
	p.sees("|Hit points|6|of|6|")
}

func TestSpendingTheLastValorUndoingAndReopeningAllAgree(t *testing.T) {
	p := playBrannoch(t)
	p.tap("Pass Dodge", "Pass Health", "Pass Dodge", "Class ability…")
	p.write("Smite\n")
	p.tap("Pass Dodge")
	p.sees("|0 of|4|", "No Valor is left.", "Used Smite")
	p.menu("Undo")
	p.restart()
	p.tap("Brannoch Vale")
	p.sees("|1 of|4|")
	p.seesNo("Used Smite")
	equal(t, "Valor on disk", p.saved("").Character.Valor.Points, 1)
	p.tap("Redo")
	p.sees("|0 of|4|", "Used Smite")
}

func TestEveryWayToRegainValorHasAButton(t *testing.T) {
	p := playBrannoch(t)
	p.tap("Pass Dodge", "Pass Dodge", "Pass Dodge", "Pass Dodge", "Regain", "Slew a foe…")
	p.write("3\n")
	p.sees("|0 of|4|")
	p.tap("Regain", "Slew a foe…", "Record it", "Regain", "Saw a comrade die", "Regain", "Days of peace… (0/7)")
	p.sees("Valor 2 → 3")
	p.tap("Let it pass")
	p.sees("|3 of|4|")
	p.tap("Level up…", "Gain the level", leavePick)
	p.sees("|5 of|5|")
}

func TestAFailedAuraSaveIsRerolledOnValor(t *testing.T) {
	p := playBrannoch(t)
	p.rolls(10, 11)
	p.tap("Aura 11+", "Spend 1 Valor to reroll")
	p.sees("Aura save passed", "|3 of|4|")
}

func TestOwnDiceAreAskedForOneAfterAnotherByKeyboard(t *testing.T) {
	p := playBrannoch(t)
	p.tap("I roll my own dice")
	p.takeDamage("23")
	p.tap("Spend 1 Valor to survive")
	p.sees("Roll a d12")
	p.write("13\n")
	p.sees("A d12 has no face 13")
	p.write("5\n12\n")
	p.tap("Fight on")
	p.sees("HEALTH SAVE · SUCCESS|Passed with 11", "|Hit points|5|of|23|")
}

func TestTheRollerWorksByItselfAndCuresGiveBackWhatWasLost(t *testing.T) {
	p := playBrannoch(t)
	p.rolls(10, 3, 4, 7)
	p.tap("Maiming", "Roll d10", "Fight on", "Status")
	p.sees("|Hit points|19|of|19|", "|4 of|4|")
	p.tap("Eyepatch")
	p.sees("|−1|Attack|")
	p.tap("Cure…", "Regeneration", "Bed rest… 0/7", "Let it pass")
	p.sees("|+0|Attack|", "|Hit points|19|of|23|")
}
