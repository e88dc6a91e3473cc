package app

import (
	"testing"

	"fyne.io/fyne/v2"

	"unbowed/rules/action"
	"unbowed/rules/character"
)

func TestTheNextAmountReplacesTheLast(t *testing.T) {
	p := playBrannoch(t)
	before := p.saved("")
	p.follow("Hit points > =3\n2\n", "Spirit points > =1\n2\n")
	equal(t, "the hit points", p.saved("").Body.Current, before.Body.Current-5)
	equal(t, "the spirit points", p.saved("").Spirit.Current, before.Spirit.Current-3)
}

func TestTabAndEnterRollOneDeathSaveAfterAnother(t *testing.T) {
	p := playMomentum(t, "0")
	p.follow("I roll my own dice", "Vitality > =33\n")
	for _, face := range []string{"4\n", "15\n", "3\n"} {
		p.window.Canvas().FocusNext()
		p.enter("Roll a death save")
		p.write(face)
	}
	equal(t, "the saves", p.saved("").Character.Momentum.DeathSaves, character.DeathSaves{Successes: 1, Failures: 2})

	was := position(p.find("Put away").widget)
	p.tap("Undo")
	p.sees("Undone: Death save failed")
	equal(t, "the foot's place under a notice", position(p.find("Put away").widget), was)
}

func TestARerolledDeathLeavesTheOrdealAndItsWitnessesValor(t *testing.T) {
	p := playAtTable(t)
	members := p.shell.ui.Campaign.Members()
	witness, maren := members[0], members[3]
	p.must(witness.Do(action.SetValor{Points: 1}))
	p.must(maren.Do(action.Damage{Amount: 99}))
	p.jobs.Wait()
	p.rolls(2, 3, 4, 20)
	p.tap("Roll a death save", "Roll a death save", "Roll a death save")
	equal(t, "the witness's Valor", witness.Record.State.Valor.Points, 2)
	p.tap("Reroll for 1 Valor")
	p.sees("2 · DEATH SAVE|Failed|", "|20|DEATH SAVE|Still holding on|")
	p.seesNo("3 · ")
	p.seesNo("THE END")
	equal(t, "the witness's Valor", witness.Record.State.Valor.Points, 1)
}

func TestAFaceTypedBeforeAnyBackgroundWorkFindsItsField(t *testing.T) {
	p := playBrannoch(t)
	p.follow("I roll my own dice", "Hit points > =")
	p.menu("Level up…")
	surface := p.window.Canvas()
	surface.Focused().TypedKey(&fyne.KeyEvent{Name: fyne.KeyReturn})
	p.strike(fyne.Key5)
	surface.Focused().TypedRune('5')
	equal(t, "the field in focus", p.inFocus(), "5 Faces")
}

func TestARealDiesResultIsTheHeadlineAndAFallIsOneLine(t *testing.T) {
	p := playBrannoch(t)
	p.follow("I roll my own dice", "Hit points > =40\n", "Spend 1 Valor to survive", "Faces=7\n")
	p.sees("|7|SURVIVAL|Up with 7 hit points|", "|Roll a d20|")
	p.follow("Faces=4\n", "Roll on the Maiming table", "Faces=10\n")
	inOrder(t, p.page(), "|10|MAIMING|Bloodied but Unbowed|", "|Roll a d10|", "the first of two rolls")
	p.write("2\n")
	inOrder(t, p.page(), "|2|MAIMING|Sprain|", "|Roll a d10|", "the second of two rolls")
	p.follow("Faces=7\n", "Fight on")
	p.sees("|Survived: Lost an Eye|")
	p.seesNo("|Took 40 damage|")
	p.tap("Survived: Lost an Eye")
	p.sees("|Took 40 damage|", "|Maiming: Sprain|")
}

func TestAUseWithRealDiceAsksForThemAllAndIsOneLine(t *testing.T) {
	p := playAtTable(t)
	friend := p.shell.ui.Campaign.Members()[1].Name()
	p.follow("Roster", "Brannoch Vale", "I roll my own dice", "Healing potion > On me", "On "+friend, "Healing potion > Use")
	p.sees("|Roll 2d4|")
	p.write("=7\n")
	p.sees("Healing potion heals "+friend+" for 7", "2d4+2 by hand = 7")
	p.seesNo("|Used Healing potion on " + friend + "|")
	p.follow("Advantage", "Longsword > Attack")
	p.sees("|Roll 2d20|")
	p.write("3\n")
	p.sees("|Roll a d20|")
}
