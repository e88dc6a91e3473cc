package sheet

import (
	"fmt"
	"math"
	"slices"

	"unbowed/rules/kit"
	"unbowed/rules/roll"
	"unbowed/rules/ruleset"
	"unbowed/rules/tally"
	"unbowed/rules/words"
)

// Derived is one of the numbers that a rule set adds, as it stands for this character.
type Derived struct {
	ruleset.Number
	// Parts explain the whole points, and Fraction is the rest of a number that keeps it.
	Parts    tally.Parts
	Fraction float64
	// Spent is what has been taken from a pool.
	Spent float64
}

// Value is the number, or a pool's size.
func (d Derived) Value() float64 { return float64(d.Parts.Total()) + d.Fraction }

// Left is what a pool still holds.
func (d Derived) Left() float64 { return max(0, d.Value()-d.Spent) }

// Figure is the value as a sheet shows it: "12.5" or "200 lb".
func (d Derived) Figure() string {
	if d.BesideLoad {
		return kit.Pounds(d.Value())
	}
	return words.Fraction(d.Value())
}

// Derived finds one of the rule set's numbers.
func (s Sheet) Derived(id kit.Stat) Derived {
	if i := slices.IndexFunc(s.Numbers, func(d Derived) bool { return d.ID == id }); i >= 0 {
		return s.Numbers[i]
	}
	return Derived{}
}

// Pools lists the numbers that are spent and refilled.
func (s Sheet) Pools() []Derived {
	return slices.DeleteFunc(slices.Clone(s.Numbers), func(d Derived) bool { return !d.IsPool() })
}

// LoadLimits is what stands beside the load: "Lift 200 lb".
func (s Sheet) LoadLimits() (limits []string) {
	for _, number := range s.Numbers {
		if number.BesideLoad {
			limits = append(limits, number.Name+" "+number.Figure())
		}
	}
	return limits
}

// deriveNumbers works each out once, after those that its formula names. The rules have no cycle.
func (s *Sheet) deriveNumbers() {
	if len(s.Rules.Numbers) == 0 {
		return
	}
	s.Numbers = make([]Derived, len(s.Rules.Numbers))
	var value func(stat kit.Stat) float64
	value = func(stat kit.Stat) float64 {
		i := slices.IndexFunc(s.Rules.Numbers, func(n ruleset.Number) bool { return n.ID == stat })
		if i >= 0 && s.Numbers[i].ID == "" {
			s.Numbers[i] = s.derive(s.Rules.Numbers[i], value)
		}
		return s.value(stat)
	}
	for _, number := range s.Rules.Numbers {
		value(number.ID)
	}
}

func (s *Sheet) derive(number ruleset.Number, value func(kit.Stat) float64) Derived {
	exact := number.Round.Apply(number.Formula.Value(value))
	whole := math.Floor(exact)
	derived := Derived{Number: number, Fraction: exact - whole, Spent: s.Character.PoolsSpent[number.ID]}
	if !number.Formula.IsZero() {
		derived.Parts = tally.Of(number.Name, int(whole))
	}
	derived.Parts = s.effects.Apply(number.ID, derived.Parts)
	return derived
}

// value is any number that a formula can name.
func (s *Sheet) value(stat kit.Stat) float64 {
	if stat == ruleset.Level {
		return float64(s.Character.Level())
	}
	return float64(s.Number(stat).Total()) + s.Derived(stat).Fraction
}

// Working shows a number's formula with the character's figures: "(Str + Con) / 2 is (16 + 13) / 2, rounded up."
func (s Sheet) Working(number Derived) string {
	if number.Formula.IsZero() {
		return ""
	}
	figures := number.Formula.Spell(func(stat kit.Stat) string { return words.Fraction(s.value(stat)) })
	return fmt.Sprintf("%s is %s, %s.", s.Rules.Spell(number.Formula), figures, number.Round.Describe())
}

// Cost is what a power takes, with what the rules charge for an innate one.
func (s Sheet) Cost(power kit.Power) kit.Cost {
	cost := power.Cost
	for _, number := range s.Numbers {
		if power.Innate && number.InnateCost > 0 && cost.Resource == "" {
			cost.Resource, cost.Points = number.Name, float64(number.InnateCost)
		}
	}
	return cost
}

// scoreEffects are what the tables by score give.
func (s *Sheet) scoreEffects() (all roll.Effects) {
	for _, table := range s.Rules.ScoreTables {
		score := s.Score(table.Attribute)
		source := table.Attribute.Name() + " " + words.Number(score)
		for _, effect := range table.Effects(score) {
			// A level keeps the hit points that a score gave when it was gained.
			if effect.On != kit.HitPointsPerLevel {
				all = append(all, roll.Effect{Effect: effect, Source: source})
			}
		}
	}
	return all
}
