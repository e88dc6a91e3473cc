package action

import (
	"cmp"
	"slices"

	"unbowed/rules/character"
	"unbowed/rules/dice"
	"unbowed/rules/kit"
	"unbowed/rules/roll"
	"unbowed/rules/ruleset"
	"unbowed/rules/sheet"
	"unbowed/rules/words"
)

// Circumstances are what only the player knows about a roll.
type Circumstances struct {
	// Ticks are the situations that hold, each as sheet.Situation names it.
	Ticks []ruleset.TraitID `json:"ticks"`
	// Modifier is whatever the GM adds, or Bonus if that has dice in it.
	Modifier int       `json:"modifier"`
	Bonus    dice.Expr `json:"bonus,omitzero"`
	Edge     kit.Edge  `json:"edge,omitempty"`
	// Extra adds to any damage.
	Extra dice.Expr `json:"extra,omitzero"`
}

// circumstancesName is the source that they have in a roll's working.
const circumstancesName = "circumstances"

// ParseBonus reads a number or dice as the Modifier and the Bonus.
func ParseBonus(typed string) (modifier int, bonus dice.Expr, err error) {
	if modifier, err = words.ParseNumber(typed); err == nil {
		return modifier, bonus, nil
	}
	bonus, err = dice.Parse(typed)
	if err != nil || bonus.HasDice() {
		return 0, bonus, err
	}
	return bonus.Max(), dice.Expr{}, nil
}

func (c Circumstances) check(t *turn, situations []sheet.Situation) error {
	for _, id := range c.Ticks {
		offered := slices.ContainsFunc(situations, func(s sheet.Situation) bool { return s.Trait == id })
		if offered && t.c.TraitIndex(id) < 0 {
			// It is an item's or a condition's, which is never spent.
			continue
		}
		if err := t.needUnspent(id); err != nil {
			return err
		}
		if !offered {
			return refuse(DoesNotApply, "%s does not change this roll", t.rs.Trait(id).Name)
		}
	}
	within := func(what string, n int) error {
		return badValue(character.CheckRange(what, n, -character.MaxAmount, character.MaxAmount))
	}
	return cmp.Or(within("a modifier", c.Modifier), within("a modifier", c.Bonus.Min()), within("a modifier", c.Bonus.Max()),
		within("extra damage", c.Extra.Min()), within("extra damage", c.Extra.Max()), checkOneOf("edge", c.Edge, append(kit.Edges(), "")...))
}

// Onto gives them to a test, with those of some situations that are ticked.
func (c Circumstances) Onto(test roll.Test, situations []sheet.Situation) roll.Test {
	for _, situation := range situations {
		if slices.Contains(c.Ticks, situation.Trait) {
			test.Modifiers = test.Modifiers.Plus(situation.Name, situation.Amount)
			test = test.With(situation.Edge, situation.Name)
		}
	}
	test.Modifiers, test.Bonus = test.Modifiers.Plus(circumstancesName, c.Modifier), c.Bonus
	test.Damage = c.withExtra(test.Damage)
	return test.With(c.Edge, circumstancesName)
}

func (c Circumstances) withExtra(damage dice.Expr) dice.Expr {
	if damage.IsZero() || c.Extra.IsZero() {
		return damage
	}
	return damage.Plus(c.Extra)
}

// checkExtra refuses a sum of dice that a file could not hold.
func (c Circumstances) checkExtra(damage dice.Expr) error {
	if damage.IsZero() || c.Extra.IsZero() {
		return nil
	}
	var sum dice.Expr
	err := sum.UnmarshalText([]byte(c.withExtra(damage).String()))
	return cmp.Or(badValue(err), checkAmount("the highest damage", sum.Max()))
}
