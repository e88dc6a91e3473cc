package ruleset

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"unbowed/rules/kit"
	"unbowed/rules/valid"
	"unbowed/rules/words"
)

// Rounding is what becomes of a formula's fraction.
type Rounding string

// The roundings. A number that names none rounds down.
const (
	RoundDown    Rounding = "down"
	RoundUp      Rounding = "up"
	RoundNearest Rounding = "nearest"
	KeepFraction Rounding = "none"
)

// Roundings lists the roundings.
func Roundings() []Rounding { return []Rounding{RoundDown, RoundUp, RoundNearest, KeepFraction} }

// Describe is "rounded up".
func (r Rounding) Describe() string {
	return cmp.Or(map[Rounding]string{RoundUp: "rounded up", RoundNearest: "rounded to the nearest", KeepFraction: "with its fraction"}[r], "rounded down")
}

// Apply rounds a value.
func (r Rounding) Apply(value float64) float64 {
	switch r {
	case RoundUp:
		return math.Ceil(value)
	case RoundNearest:
		return math.Round(value)
	case KeepFraction:
		return value
	default:
		return math.Floor(value)
	}
}

// Number is a number that a rule set adds to the sheet. Without a formula it is all that effects give it.
type Number struct {
	ID      kit.Stat `toml:"id"`
	Name    string   `toml:"name"`
	Text    string   `toml:"text"`
	Formula Formula  `toml:"formula"`
	Round   Rounding `toml:"round"`
	// Check lets a d20 be rolled at or under it.
	Check bool `toml:"check"`
	// BesideLoad marks a weight in pounds, which is shown with the load.
	BesideLoad bool `toml:"beside_load"`
	// Refills makes the number the size of a pool, which powers can cost.
	Refills kit.Period `toml:"refills"`
	// Halves lets a pool be spent in halves of a point.
	Halves bool `toml:"halves"`
	// InnateCost is what an innate power takes from the pool, unless it names a resource of its own.
	InnateCost int `toml:"innate_cost"`
}

// Key is what its table knows it by.
func (n Number) Key() kit.Stat { return n.ID }

// IsPool reports a number that is spent and refilled.
func (n Number) IsPool() bool { return n.Refills != "" }

// DescribeUse says in a few sentences what can be done with the number.
func (n Number) DescribeUse() string {
	return words.Joined(" ", n.Text, words.When(n.Check, "A check passes on a d20 at or under it."),
		words.When(n.IsPool(), fmt.Sprintf("It is a pool%s, refilled each %s.", words.When(n.Halves, " that can be spent in halves"), n.Refills)),
		words.When(n.InnateCost > 0, fmt.Sprintf("An innate power costs %d.", n.InnateCost)), words.When(n.BesideLoad, "It stands beside the load."))
}

// Number finds a derived number.
func (rs *Ruleset) Number(id kit.Stat) Number { return Find(rs.Numbers, id) }

// Pool finds a pool by its name or its id, as a power's cost gives it.
func (rs *Ruleset) Pool(name string) Number {
	slug := words.Slug(name)
	for _, number := range rs.Numbers {
		if number.IsPool() && (string(number.ID) == slug || words.Slug(number.Name) == slug) {
			return number
		}
	}
	return Number{}
}

// Spell writes a formula with the names that a sheet gives its numbers.
func (rs *Ruleset) Spell(formula Formula) string {
	return formula.Spell(func(stat kit.Stat) string {
		if stat.IsAttribute() {
			return words.Capital(string(stat))
		}
		return rs.StatName(stat)
	})
}

func (rs *Ruleset) formulaNames() []kit.Stat { return append(rs.Rollable(), Level) }

func (rs *Ruleset) validateNumber(n Number) error {
	taken := n.ID.IsBuiltIn() || n.ID == Level || operations[string(n.ID)] != nil || strings.HasSuffix(string(n.ID), kit.SaveSuffix)
	return cmp.Or(named("name", n.Name), valid.Worded("text", n.Text),
		valid.Need(!taken, "name", fmt.Sprintf("the sheet already has a use for the name %s", words.Quote(string(n.ID)))),
		valid.OneOf("round", append(Roundings(), ""), n.Round), valid.OneOf("refills", append(kit.Periods(), ""), n.Refills),
		valid.Within("innate_cost", 0, kit.MaxValue, n.InnateCost),
		valid.Need(n.IsPool() || (!n.Halves && n.InnateCost == 0), "refills", "halves and innate_cost are for a pool, which needs refills"),
		valid.At("formula", n.Formula.validate(rs.formulaNames())), valid.At("formula", rs.findCycle([]kit.Stat{n.ID}, map[kit.Stat]bool{})))
}

// findCycle follows the names in formulas, for a way back to the first number of the path.
func (rs *Ruleset) findCycle(path []kit.Stat, seen map[kit.Stat]bool) error {
	for _, name := range rs.Number(path[len(path)-1]).Formula.root.names() {
		onward := append(slices.Clip(path), name)
		if name == path[0] {
			return errors.New("its formula goes round in a circle: " + strings.Join(plain(onward), " needs "))
		}
		if seen[name] {
			continue
		}
		seen[name] = true
		if err := rs.findCycle(onward, seen); err != nil {
			return err
		}
	}
	return nil
}
