package ruleset

import (
	"cmp"

	"unbowed/rules/dice"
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
	Rounds int    `json:"rounds,omitempty"`
	Days   int    `json:"days,omitempty"`
	Until  Ending `json:"until,omitempty"`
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
	return at("lasts", cmp.Or(within("rounds", 0, maxValue, d.Rounds), within("days", 0, maxValue, d.Days),
		oneOf("until", append(Endings(), ""), d.Until), need(single, "lasts", "a duration is one of rounds, days and until")))
}

// Condition is a passing state, such as Blessed or Bleeding.
type Condition struct {
	Name    string   `json:"name"`
	Text    string   `json:"text,omitempty"`
	Effects []Effect `json:"effects,omitempty"`
	// Damage and Heal are rolled as each round ends.
	Damage dice.Expr `json:"damage,omitzero"`
	Heal   dice.Expr `json:"heal,omitzero"`
	Lasts  Duration  `json:"lasts,omitzero"`
}

// Label is its name.
func (c Condition) Label() string { return c.Name }

func (c Condition) key() string { return words.Slug(c.Name) }

// DescribeEffects is all that it does: "Attacks −1, d4 damage a round". It may be empty.
func (c Condition) DescribeEffects() string {
	return joined(", ", DescribeEffects(c.Effects),
		when(!c.Damage.IsZero(), c.Damage.String()+" damage a round"), when(!c.Heal.IsZero(), "heals "+c.Heal.String()+" a round"))
}

// Describe is what it does and for how long.
func (c Condition) Describe() string { return joined(", ", c.DescribeEffects(), c.Lasts.Describe()) }

// Validate refuses a condition that play could not follow.
func (c Condition) Validate() error {
	return cmp.Or(validateWords("condition", c.Name, c.Text, ""), validateHeldEffects(c.Effects),
		validateDice("damage", c.Damage), validateDice("heal", c.Heal), c.Lasts.validate())
}
