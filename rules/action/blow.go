package action

import (
	"cmp"
	"fmt"
	"slices"

	"unbowed/rules/character"
	"unbowed/rules/dice"
	"unbowed/rules/journal"
	"unbowed/rules/kit"
	"unbowed/rules/roll"
	"unbowed/rules/ruleset"
	"unbowed/rules/sheet"
	"unbowed/rules/words"
)

// Attacked is a foe's attack on the character. A hit waits for one who could pay to turn it.
type Attacked struct {
	play
	// Roll has the foe's name as its title, and no target yet.
	Roll roll.Test
}

// Test is the roll that the foe would make.
func (a Attacked) Test(s sheet.Sheet) roll.Test {
	test := a.Roll
	test.Kind, test.Target = roll.AttackTest, s.ArmorClass.Total()
	return test
}

func (a Attacked) check(*turn) error {
	if a.Roll.Damage.IsZero() {
		return refuse(BadValue, "a foe's attack needs its damage, such as 1d6+1")
	}
	return badValue(cmp.Or(character.CheckName("foe's name", a.Roll.Title),
		character.CheckRange("a foe's attack bonus", a.Roll.Modifiers.Total(), -character.MaxAmount, character.MaxAmount),
		character.CheckRange("a foe's highest damage", a.Roll.Damage.Max(), 1, character.MaxAmount), a.Roll.Carries.Validate()))
}

func (a Attacked) apply(t *turn) {
	t.next(character.Task{Kind: character.RollBlow, Test: a.Test(t.sheet())})
}

// throwBlow keeps a face that the attack already has, when a guard only adds its second die.
func (t *turn) throwBlow(attack roll.Test) (roll.Test, error) {
	var kept []int
	switch {
	case attack.Face == 0 || attack.Summed || attack.Edge() == kit.WithAdvantage:
	case attack.Dropped > 0:
		kept = []int{attack.Face, attack.Dropped}
	default:
		kept = []int{attack.Face}
	}
	attack.Dropped = 0
	return t.c.Facing(attack).Thrown(dice.Scripted(kept, t.dice))
}

func (t *turn) rollBlow(attack roll.Test) error {
	attack, err := t.throwBlow(attack)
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

func (t *turn) rollBlowDamage(attack roll.Test) error {
	attack, err := attack.WithDamage(t.dice)
	if err != nil {
		return err
	}
	// Fixed damage has no working to show.
	var working journal.Figure
	if attack.Damage.HasDice() || len(attack.DamageModifiers) > 0 {
		working = journal.Figure{Text: attack.Dealing, Total: attack.Dealt}
	}
	t.log(journal.FightKind, journal.Plain, fmt.Sprintf("%s dealt %d damage", attack.Title, attack.Dealt), working)
	t.lastEntry().About = journal.Prelude
	if err := t.rollCarried(attack); err != nil {
		return err
	}
	if attack.Dealt > 0 {
		Damage{Amount: attack.Dealt, Kinds: attack.Kinds}.apply(t)
	}
	return nil
}

// rollCarried rolls the use that comes with a foe's hit, to land once the wound is settled.
func (t *turn) rollCarried(attack roll.Test) (err error) {
	if attack.Carries.IsZero() {
		return nil
	}
	using := character.Using{Name: attack.Title + "'s hit", Use: attack.Carries}
	using.Healed, using.Dealt, using.Kinds, err = roll.UsePoints(using.Name, using.Use, t.rollOthersPoints)
	t.receive(using)
	return err
}

func (t *turn) askBlow(attack roll.Test) Question {
	return Question{
		Kind: AskBlow, Title: attack.Title + " is about to hit " + t.name(), Text: attack.Working() + ".",
		Die:     attack.Die(),
		Answers: append(t.defences(), Answer{Word: "accept", Label: "Take the hit", Action: Accept{}, Grim: true}),
	}
}
