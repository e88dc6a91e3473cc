package roll

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"unbowed/rules/dice"
	"unbowed/rules/journal"
	"unbowed/rules/kit"
	"unbowed/rules/tally"
	"unbowed/rules/words"
)

// Kinds says how much of some damage is of each kind. The rest has none. It is never changed in place.
type Kinds map[string]int

// KindsOf reads them from the labels of some dice.
func KindsOf(parts []dice.Part) Kinds {
	kinds := make(Kinds)
	for _, part := range parts {
		if kind := words.Slug(part.Label); kind != "" {
			kinds[kind] += part.Amount
		}
	}
	if len(kinds) == 0 {
		return nil
	}
	return kinds
}

// DescribeAttack is "+3 to hit, d8+2 damage at advantage (Hidden)", with whatever a hit carries.
func (t Test) DescribeAttack() string {
	text := words.Joined(" ", words.Signed(t.Modifiers.Total())+" to hit,", kit.DescribeDamage(t.AllDamage()), t.DescribeEdge())
	return words.Joined(", ", text, kit.Attack{Use: t.Carries}.DescribeUse())
}

// AllDamage is its dice with their modifiers.
func (t Test) AllDamage() dice.Expr {
	if modifier := t.DamageModifiers.Total(); modifier != 0 {
		return t.Damage.PlusNumber(modifier)
	}
	return t.Damage
}

// WithDamage is an attack with its damage rolled. The modifiers are of the kind of its first dice.
func (t Test) WithDamage(source dice.Source) (Test, error) {
	modifier := t.DamageModifiers.Total()
	rolled, err := t.Damage.RollOrTotal(source, modifier)
	if err != nil {
		return t, err
	}
	if len(rolled.Parts) > 0 {
		rolled.Parts[0].Amount += modifier
	}
	t.Dealt, t.Kinds = max(t.LeastDamage, rolled.Total+modifier), KindsOf(rolled.Parts)
	t.Dealing = fmt.Sprintf("Damage %s%s = %d", words.Shorten(rolled.Working, 200), t.DamageModifiers.Terms(), t.Dealt)
	return t, nil
}

// Taken is damage as the defences among some effects leave it, in all and of each kind.
func (e Effects) Taken(amount int, kinds Kinds) (tally.Parts, Kinds) {
	taken, left := tally.Of("dealt", amount), make(Kinds)
	for _, kind := range slices.Sorted(maps.Keys(kinds)) {
		// Dice that subtract can leave the kinds with more than the whole.
		part := min(max(0, kinds[kind]), amount)
		amount -= part
		after, source := e.defend(kind, part)
		taken, left[kind] = taken.Plus(source, after-part), after
	}
	return taken, left
}

// defend lets resisting and being weak cancel.
func (e Effects) defend(kind string, amount int) (after int, source string) {
	sources := make(map[kit.Stat]string)
	for _, effect := range e {
		if effect.On.IsDefence() && words.Slug(effect.Kind) == kind {
			sources[effect.On] = words.Joined(": ", effect.Source, strings.ToLower(effect.Describe()))
		}
	}
	switch resists, weak := sources[kit.Resists], sources[kit.Weak]; {
	case sources[kit.Immune] != "":
		return 0, sources[kit.Immune]
	case resists != "" && weak == "":
		return amount / 2, resists
	case weak != "" && resists == "":
		return amount * 2, weak
	}
	return amount, ""
}

// DefendedKinds lists the kinds of damage that some effects would change.
func (e Effects) DefendedKinds() (kinds []string) {
	for _, effect := range e {
		if effect.On.IsDefence() {
			kinds = append(kinds, words.Slug(effect.Kind))
		}
	}
	return kinds
}

// TakenFigure is the working of damage that something changed, or else empty.
func TakenFigure(taken tally.Parts) journal.Figure {
	if len(taken) == 1 {
		return journal.Figure{}
	}
	return journal.Figure{Text: words.Number(taken[0].Amount) + taken[1:].Terms(), Total: taken.Total()}
}
