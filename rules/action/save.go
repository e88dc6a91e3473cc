package action

import (
	"cmp"
	"strings"

	"unbowed/rules/character"
	"unbowed/rules/journal"
	"unbowed/rules/roll"
	"unbowed/rules/sheet"
	"unbowed/rules/words"
)

// Save rolls a save, or enters its Verdict for a table that saves another way.
type Save struct {
	play
	Save    roll.Save    `json:"save"`
	Verdict roll.Verdict `json:"verdict"`
	// Target is 0 for the character's own.
	Target int `json:"target"`
	Circumstances
}

// Test is the roll that the save would make.
func (a Save) Test(s sheet.Sheet) roll.Test {
	test := a.Onto(s.Save(a.Save), s.Situations(a.Save.Stat()))
	test.Verdict, test.Target = a.Verdict, cmp.Or(a.Target, test.Target)
	return test
}

func (a Save) check(t *turn) error {
	if a.Save.In(t.rs).ID == "" {
		return refuse(BadValue, "the saves are %s", words.List(t.rs.SaveIDs(), "and"))
	}
	return cmp.Or(checkOneOf("verdict", a.Verdict, "", roll.Passed, roll.Failed),
		checkTarget("a save's target", a.Target), a.Circumstances.check(t, t.sheet().Situations(a.Save.Stat())))
}

func (a Save) apply(t *turn) { t.begin(a.Test(t.sheet()), a.Ticks) }

// Spend pays 1 Valor on a failed save: it passes, or for Aura is rolled again.
type Spend struct{ always }

func (Spend) check(t *turn) error {
	if t.c.Pending().Kind != character.FailedSave {
		return refuse(NotAsked, "no failed save is waiting")
	}
	return t.canPay()
}

func (Spend) apply(t *turn) {
	test := t.c.Pending().Test
	if t.passesOnValor(test.Save) {
		t.take()
		t.letLastRollStand()
		PassSave{Save: test.Save}.apply(t)
		t.lastEntry().About = journal.Save
		t.markBeat(partOf(test), "Passed on Valor")
		t.noteSaved()
		return
	}
	t.log(journal.ValorKind, journal.Valor, test.Name()+" rerolled on Valor", t.pay())
	t.rollLastAgain(true)
}

const tookFailure = "Took the failure"

// SettlesSave reports an entry that answers a failed save, with Valor or by taking it.
func SettlesSave(entry journal.Entry) bool {
	return entry.Title == tookFailure || (entry.Kind == journal.ValorKind && strings.Contains(entry.Title, " save "))
}

// Accept takes a failed save, a mortal wound or a held blow as it stands.
type Accept struct{ always }

func (Accept) check(t *turn) error {
	if kind := t.c.Pending().Kind; kind != character.FailedSave && kind != character.MortalWound && kind != character.HeldBlow {
		return refuse(NotAsked, "no failed save or mortal wound is waiting")
	}
	return nil
}

func (Accept) apply(t *turn) {
	if t.c.Pending().Kind == character.HeldBlow {
		t.takeBlow()
		return
	}
	task := t.take()
	switch {
	case task.Kind == character.MortalWound:
		t.die()
	case task.Test.Survival:
		t.startMaiming(true)
	default:
		t.log(journal.RollKind, journal.Plain, tookFailure, remark(task.Test.Name()))
		t.lastEntry().About = journal.Prelude
		t.letLastRollStand()
		if task.Test.Kind == roll.DeathSaveTest {
			t.countDeathSave(false)
		}
	}
}
