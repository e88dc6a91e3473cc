package action

import (
	"cmp"

	"unbowed/rules/character"
	"unbowed/rules/dice"
	"unbowed/rules/journal"
	"unbowed/rules/roll"
	"unbowed/rules/words"
)

// PointsChange is a way for hit points or spirit points to rise or fall.
type PointsChange string

// The changes whose amount can be rolled.
const (
	ForDamage   PointsChange = "damage"
	ForHealing  PointsChange = "heal"
	ForRepair   PointsChange = "repair"
	ForSpending PointsChange = "spend-spirit"
	ForRecovery PointsChange = "recover-spirit"
)

// PointsChanges lists them.
func PointsChanges() []PointsChange {
	return []PointsChange{ForDamage, ForHealing, ForRepair, ForSpending, ForRecovery}
}

// RollPoints rolls an amount and applies it, as one step.
type RollPoints struct {
	play
	For  PointsChange
	Dice dice.Expr
	// Wound is as in Damage.
	Wound Wound
}

// Of is the same change by a known amount.
func (a RollPoints) Of(amount int) Action {
	switch a.For {
	case ForHealing:
		return Heal{Amount: amount}
	case ForRepair:
		return Repair{Amount: amount}
	case ForSpending:
		return SpendSpirit{Amount: amount}
	case ForRecovery:
		return RecoverSpirit{Amount: amount}
	}
	return Damage{Amount: amount, Wound: a.Wound}
}

// Simplest needs no roll if there are no dice, as in "9 fire".
func (a RollPoints) Simplest() Action {
	if known, waiting := a.Dice.Roll(dice.ByHand{}); waiting == nil {
		return a.by(known)
	}
	return a
}

// by is Of, with any kinds of damage.
func (a RollPoints) by(rolled dice.Result) Action {
	if damage, is := a.Of(rolled.Total).(Damage); is {
		damage.Kinds = roll.KindsOf(rolled.Parts)
		return damage
	}
	return a.Of(rolled.Total)
}

func (a RollPoints) check(t *turn) error {
	if err := cmp.Or(checkOneOf("change", a.For, PointsChanges()...), Roll{Expression: a.Dice}.check(t)); err != nil {
		return err
	}
	// The highest roll must be one that could be applied, since a roll cannot be refused once it is made.
	return t.allow(a.Of(a.Dice.Max()))
}

func (a RollPoints) apply(t *turn) {
	t.next(character.Task{Kind: character.RollPoints, Expression: a.Dice, For: string(a.For), Wound: string(a.Wound)})
}

func (t *turn) rollPoints(task character.Task) error {
	rolled, err := task.Expression.RollOrTotal(t.dice, 0)
	if err != nil {
		return err
	}
	t.log(journal.RollKind, journal.Plain, "Rolled "+words.Number(rolled.Total), journal.Roll(rolled))
	change := RollPoints{For: PointsChange(task.For), Wound: Wound(task.Wound)}.by(rolled)
	// A roll of 0 or less changes nothing.
	if change.check(t) == nil {
		change.apply(t)
	}
	return nil
}
