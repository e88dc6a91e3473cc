package app

import (
	"reflect"
	"testing"

	"fyne.io/fyne/v2"

	"unbowed/rules/action"
)

func TestTheResultIsTheHeadlineAndEachOutcomeHasItsWords(t *testing.T) {
	p := playBrannoch(t)
	sword := action.Attack{Weapon: p.shell.hero().Sheet.Attacks()[0].Key()}
	atArmor15 := sword
	atArmor15.ArmorClass = 15
	// The sword is +3 to hit and does d8+2, and Strength is 16.
	for _, roll := range []struct {
		action action.Action
		faces  []int
		card   string
	}{
		{sword, []int{19, 8}, "|LONGSWORD|22 to hit, 10 damage|"},
		{sword, []int{20, 1}, "|LONGSWORD · A NATURAL 20|23 to hit, 3 damage|"},
		{atArmor15, []int{12, 3}, "|LONGSWORD · SUCCESS|15 to hit, 5 damage|"},
		{atArmor15, []int{11}, "|LONGSWORD · FAILURE|Missed with 14|"},
		{atArmor15, []int{1}, "|LONGSWORD · A NATURAL 1|Missed with 4|"},
		{action.MakeCheck{On: "str"}, []int{5}, "|STRENGTH CHECK · SUCCESS|Passed with 21|"},
		{action.Roll{Expression: expression("d20+2")}, []int{20}, "|A NATURAL 20|Rolled 22|"},
	} {
		p.rolls(roll.faces...)
		p.take(roll.action)
		p.sees(roll.card)
	}
}

func TestTheJournalGivesAStepOneLineWhichOpens(t *testing.T) {
	p := playBrannoch(t)
	p.rolls(7, 20)
	p.take(action.Damage{Amount: 23}, action.Survive{}, action.Heal{Amount: 1})
	const step, detail = "Survived on Valor", "|Health save passed|"
	p.sees("|TODAY|Healed 1 hit point|", "|"+step+"|")
	p.seesNo(detail)
	p.tap("Journal > " + step)
	p.sees(detail)
	p.tap("Journal > " + step)
	p.seesNo(detail)
}

func TestAfterAnAttackTheNextMoveIsDamageAndNotALuckyReroll(t *testing.T) {
	p := playBrannoch(t)
	p.tap("Longsword > Attack")
	p.sees("Use Good Luck")
	p.chord(fyne.KeyG)
	p.write("3\n")
	equal(t, "the damage taken", p.saved("").Body.Missing(), 3)
}

func TestTheFocusNeverLandsOnWhatSpendsOrRevives(t *testing.T) {
	for name, steps := range map[string][]action.Action{
		"a failed save": {failedSave},
		"lying down":    {action.Damage{Amount: 23}},
		"a death":       {action.Damage{Amount: 99}, action.Accept{}},
	} {
		p := playBrannoch(t)
		p.chord(fyne.KeyG)
		p.take(steps...)
		before := p.saved("").Character
		p.press(fyne.KeySpace)
		p.chord(fyne.KeyG)
		p.press(fyne.KeySpace)
		p.press(fyne.KeyReturn)
		equal(t, "nothing changed after "+name, reflect.DeepEqual(p.saved("").Character, before), true)
	}
}
