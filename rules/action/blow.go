package action

import (
	"cmp"
	"fmt"
	"slices"

	"unbowed/rules/character"
	"unbowed/rules/dice"
	"unbowed/rules/journal"
	"unbowed/rules/ruleset"
	"unbowed/rules/sheet"
	"unbowed/rules/tally"
	"unbowed/rules/words"
)

// Attacked is a foe's attack on the character. A hit waits for one who could pay to turn it.
type Attacked struct {
	play
	By     string
	Bonus  int
	Damage dice.Expr
}

// Test is the roll that the foe would make.
func (a Attacked) Test(s sheet.Sheet) character.Test {
	return character.Test{
		Kind: character.AttackTest, Title: words.Shorten(a.By, 60), Target: s.ArmorClass.Total(),
		Modifiers: tally.Parts(nil).Plus("attack bonus", a.Bonus), Damage: a.Damage,
	}
}

func (a Attacked) check(*turn) error {
	if a.Damage.IsZero() {
		return refuse(BadValue, "a foe's attack needs its damage, such as 1d6+1")
	}
	return badValue(cmp.Or(character.CheckName("foe's name", a.By),
		character.CheckRange("a foe's attack bonus", a.Bonus, -character.MaxAmount, character.MaxAmount),
		character.CheckRange("a foe's highest damage", a.Damage.Max(), 1, character.MaxAmount)))
}

func (a Attacked) apply(t *turn) {
	t.next(character.Task{Kind: character.RollBlow, Test: a.Test(t.sheet())})
}

// rollBlow keeps a face that the attack already has, when a guard only adds its second die.
func (t *turn) rollBlow(attack character.Test) (err error) {
	if attack.Face == 0 {
		attack.Face, err = t.dice.Roll(character.D20)
	}
	attack.Dropped = 0
	if err == nil && t.c.Momentum.Guard {
		attack.Dropped, err = t.dice.Roll(character.D20)
		attack.Face, attack.Dropped = min(attack.Face, attack.Dropped), max(attack.Face, attack.Dropped)
	}
	if err != nil {
		return err
	}
	if !attack.Passes() {
		t.log(journal.FightKind, journal.Plain, attack.Title+" missed "+t.name(), working(attack))
		return nil
	}
	t.next(character.Task{Kind: character.HeldBlow, Test: attack})
	if slices.ContainsFunc(t.defences(), func(answer Answer) bool { return t.allow(answer.Action) == nil }) {
		t.log(journal.FightKind, journal.Harm, attack.Title+" is about to hit "+t.name(), working(attack))
		return nil
	}
	t.log(journal.FightKind, journal.Harm, attack.Title+" hit "+t.name(), working(attack))
	t.takeBlow()
	return nil
}

func (t *turn) name() string { return words.Shorten(t.c.Name, 60) }

// defences are the purchases that could turn the held blow. A rerolled attack stands.
func (t *turn) defences() []Answer {
	if t.c.Pending().Test.Final {
		return nil
	}
	return append(t.purchaseAnswer(ruleset.EnemyReroll), t.purchaseAnswer(ruleset.Guard)...)
}

// turnsBlow reports a benefit that answers a held blow.
func (t *turn) turnsBlow(gives ruleset.Benefit) bool {
	return t.c.Pending().Kind == character.HeldBlow && (gives == ruleset.EnemyReroll || gives == ruleset.Guard)
}

func (t *turn) turnBlow(gives ruleset.Benefit) {
	attack := t.take().Test
	if gives == ruleset.EnemyReroll {
		attack.Face, attack.Final = 0, true
	}
	t.next(character.Task{Kind: character.RollBlow, Test: attack})
}

func (t *turn) takeBlow() { t.c.Agenda[0].Kind = character.RollBlowDamage }

func (t *turn) rollBlowDamage(attack character.Test) error {
	rolled, err := attack.Damage.Roll(t.dice)
	if err != nil {
		return err
	}
	t.log(journal.FightKind, journal.Plain, fmt.Sprintf("%s dealt %d damage", attack.Title, max(0, rolled.Total)), journal.Roll(rolled))
	if rolled.Total > 0 {
		Damage{Amount: rolled.Total}.apply(t)
	}
	return nil
}

func (t *turn) askBlow(attack character.Test) Question {
	return Question{
		Kind: AskBlow, Title: attack.Title + " is about to hit " + t.name(), Text: attack.Working() + ".",
		Die:     dice.Die{Sides: character.D20, Face: attack.Face},
		Answers: append(t.defences(), Answer{Word: "accept", Label: "Take the hit", Action: Accept{}, Grim: true}),
	}
}
