package action

import (
	"slices"

	"unbowed/rules/character"
	"unbowed/rules/journal"
	"unbowed/rules/ruleset"
	"unbowed/rules/sheet"
	"unbowed/rules/words"
)

// Save rolls a save, or enters its Verdict for a table that saves another way.
type Save struct {
	play
	Save    character.Save
	Verdict character.Verdict
}

func (a Save) check(*turn) error {
	if !slices.Contains(character.Saves(), a.Save) {
		return refuse(BadValue, "the saves are %s", words.List(character.Saves(), "and"))
	}
	return checkOneOf("verdict", a.Verdict, "", character.Passed, character.Failed)
}

func (a Save) apply(t *turn) {
	test := t.sheet().Save(a.Save)
	test.Verdict = a.Verdict
	t.next(character.Task{Kind: character.RollTest, Test: test})
}

func (t *turn) rollTest(test character.Test) (err error) {
	if test.Verdict == "" {
		if test.Face, err = t.dice.Roll(character.D20); err != nil {
			return err
		}
	}
	if test.Passes() {
		t.log(journal.Plain, test.Name()+" passed", test.Working(), t.breakPeace())
		return nil
	}
	t.log(journal.Harm, test.Name()+" failed", test.Working(), t.breakPeace())
	if test.Survival || (!test.Final && (t.canPay() == nil || len(t.retakes(test)) > 0)) {
		t.next(character.Task{Kind: character.FailedSave, Test: test})
	}
	return nil
}

// retakes lists the unspent traits that could take a failed roll again.
func (t *turn) retakes(test character.Test) []sheet.Trait {
	var traits []sheet.Trait
	for _, trait := range t.sheet().Traits {
		// Only the player knows whether a save is against fear; the one after surviving is not.
		applies := trait.Retakes == ruleset.RetakeAny || (trait.Retakes == ruleset.RetakeFear && !test.Survival)
		if applies && !trait.Used {
			traits = append(traits, trait)
		}
	}
	return traits
}

func (t *turn) rollAgain(test character.Test) {
	test.Face, test.Verdict = 0, ""
	t.next(character.Task{Kind: character.RollTest, Test: test})
}

// Spend pays 1 Valor on a failed save: it passes, or for Aura is rolled again.
type Spend struct{ always }

func (Spend) check(t *turn) error {
	if t.c.Pending().Kind != character.FailedSave {
		return refuse(NotAsked, "no failed save is waiting")
	}
	return t.canPay()
}

func (Spend) apply(t *turn) {
	test := t.take().Test
	if test.Save != character.Aura {
		PassSave{Save: test.Save}.apply(t)
		return
	}
	t.log(journal.Valor, "Aura save rerolled on Valor", t.pay())
	test.Final = true
	t.rollAgain(test)
}

// Retake uses a once-a-day trait to take a failed roll again.
type Retake struct {
	always
	Trait ruleset.TraitID
}

func (a Retake) check(t *turn) error {
	pending := t.c.Pending()
	if pending.Kind != character.FailedSave {
		return refuse(NotAsked, "no failed roll is waiting")
	}
	if err := t.needUnspent(a.Trait); err != nil {
		return err
	}
	if !slices.ContainsFunc(t.retakes(pending.Test), func(trait sheet.Trait) bool { return trait.ID == a.Trait }) {
		return refuse(DoesNotApply, "%s does not retake this roll", t.rs.Trait(a.Trait).Name)
	}
	return nil
}

func (a Retake) apply(t *turn) {
	test := t.take().Test
	t.spendTrait(a.Trait)
	t.rollAgain(test)
}

// Accept takes a failed save or a mortal wound as it stands.
type Accept struct{ always }

func (Accept) check(t *turn) error {
	if kind := t.c.Pending().Kind; kind != character.FailedSave && kind != character.MortalWound {
		return refuse(NotAsked, "no failed save or mortal wound is waiting")
	}
	return nil
}

func (Accept) apply(t *turn) {
	switch task := t.take(); {
	case task.Kind == character.MortalWound:
		t.die()
	case task.Test.Survival:
		t.startMaiming(true)
	default:
		t.log(journal.Plain, "Took the failure", task.Test.Name())
	}
}
