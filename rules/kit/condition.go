package kit

import (
	"cmp"
	"slices"

	"unbowed/rules/dice"
	"unbowed/rules/valid"
	"unbowed/rules/words"
)

// Ending is an event that ends a condition.
type Ending string

// The endings.
const (
	// UntilScene lasts until the scene or the danger ends.
	UntilScene Ending = "scene"
	// UntilRest lasts until any day passes.
	UntilRest Ending = "rest"
)

// Endings lists the endings.
func Endings() []Ending { return []Ending{UntilScene, UntilRest} }

// Duration is how long a condition has left, counted in one way. The zero value lasts until removed.
type Duration struct {
	Rounds int    `json:"rounds,omitempty" toml:"rounds"`
	Days   int    `json:"days,omitempty" toml:"days"`
	Until  Ending `json:"until,omitempty" toml:"until"`
}

// Describe is "3 rounds" or "until a rest".
func (d Duration) Describe() string {
	switch {
	case d.Rounds > 0:
		return words.Count(d.Rounds, "round")
	case d.Days > 0:
		return words.Count(d.Days, "day")
	case d.Until == UntilScene:
		return "until the scene ends"
	case d.Until == UntilRest:
		return "until a rest"
	}
	return "until removed"
}

func (d Duration) validate() error {
	single := d == Duration{Rounds: d.Rounds} || d == Duration{Days: d.Days} || d == Duration{Until: d.Until}
	return valid.At("lasts", cmp.Or(valid.Within("rounds", 0, MaxValue, d.Rounds), valid.Within("days", 0, MaxValue, d.Days),
		valid.OneOf("until", append(Endings(), ""), d.Until), valid.Need(single, "lasts", "a duration is one of rounds, days and until")))
}

// Condition is a passing state, such as Blessed or Bleeding.
type Condition struct {
	ID      ID       `json:"id,omitempty" toml:"-"`
	Name    string   `json:"name" toml:"name"`
	Text    string   `json:"text,omitempty" toml:"text"`
	Effects []Effect `json:"effects,omitempty" toml:"effects"`
	// Damage and Heal are rolled as each round ends.
	Damage dice.Expr `json:"damage,omitzero" toml:"damage"`
	Heal   dice.Expr `json:"heal,omitzero" toml:"heal"`
	Lasts  Duration  `json:"lasts,omitzero" toml:"lasts"`
	// Helpless takes its bearer's turns. Turncoat has them fight for the other side.
	Helpless bool `json:"helpless,omitempty" toml:"helpless"`
	Turncoat bool `json:"turncoat,omitempty" toml:"turncoat"`
	// Fragile ends it when its bearer takes damage.
	Fragile bool `json:"fragile,omitempty" toml:"fragile"`
	// Late marks one that came after its bearer's turn in a fight. That round does not count for it.
	Late bool `json:"late,omitempty" toml:"-"`
}

// Disabling is the name of a condition among some that leaves its bearer helpless, or empty.
func Disabling(conditions []Condition) string {
	for _, condition := range conditions {
		if condition.Helpless {
			return words.Shorten(condition.Name, 60)
		}
	}
	return ""
}

// Turned reports that one of some conditions has its bearer fight for the other side.
func Turned(conditions []Condition) bool {
	return slices.ContainsFunc(conditions, func(c Condition) bool { return c.Turncoat })
}

// Harms reports a condition that nobody would want.
func (c Condition) Harms() bool {
	hinders := func(e Effect) bool {
		return e.Add < 0 || e.Percent < 0 || e.Cap > 0 || e.Edge == WithDisadvantage || e.On == Weak
	}
	helps := func(e Effect) bool { return !hinders(e) }
	onlyHinders := len(c.Effects) > 0 && !slices.ContainsFunc(c.Effects, helps)
	return c.Helpless || c.Turncoat || !c.Damage.IsZero() || onlyHinders
}

// Label is its name.
func (c Condition) Label() string { return c.Name }

// Key is its id.
func (c Condition) Key() ID { return c.ID.orOf(c.Name) }

// DescribeEffects is all that it does: "Attacks −1, d4 damage a round". It may be empty.
func (c Condition) DescribeEffects() string {
	return words.Joined(", ", words.When(c.Helpless, "Cannot act"), words.When(c.Turncoat, "Changes sides"), DescribeEffects(c.Effects),
		words.When(!c.Damage.IsZero(), DescribeDamage(c.Damage)+" a round"), words.When(!c.Heal.IsZero(), "heals "+c.Heal.String()+" a round"))
}

// Describe is what it does and for how long.
func (c Condition) Describe() string {
	return words.Joined(", ", c.DescribeEffects(), c.Lasts.Describe()+words.When(c.Fragile, " or until hurt"))
}

// Validate refuses a condition that play could not follow.
func (c Condition) Validate() error {
	return cmp.Or(validateWords("condition", c.Name, c.Text, ""), ValidateEffects(c.Effects),
		validateDice("damage", c.Damage), validateDice("heal", c.Heal), c.Lasts.validate())
}
