package ruleset

import (
	"cmp"
	"fmt"

	"unbowed/rules/words"
)

// Period is how often a power's uses come back.
type Period string

// The periods. A power that names none counts by the day.
const (
	PerDay   Period = "day"
	PerScene Period = "scene"
)

// Periods lists the periods.
func Periods() []Period { return []Period{PerDay, PerScene} }

// PowerRow is a spell, a class ability or an innate power. The name Power belongs to a Benefit.
type PowerRow struct {
	Name  string `json:"name"`
	Text  string `json:"text,omitempty"`
	Group string `json:"group,omitempty"`
	Cost  Cost   `json:"cost,omitzero"`
	// Uses is 0 for a power that only its cost limits. Spent counts those gone.
	Uses  int    `json:"uses,omitempty"`
	Per   Period `json:"per,omitempty"`
	Spent int    `json:"spent,omitempty" toml:"-"`
	// Innate powers can fizzle.
	Innate bool `json:"innate,omitempty"`
	// Check must pass for the use to follow. Its zero value asks for none.
	Check Check `json:"check,omitzero"`
	Use   Use   `json:"use,omitzero"`
}

// Label is its name.
func (p PowerRow) Label() string { return p.Name }

func (p PowerRow) key() string { return words.Slug(p.Name) }

// UsesLeft is how many of its Uses remain.
func (p PowerRow) UsesLeft() int { return p.Uses - p.Spent }

// Period is when its uses come back, and is never empty.
func (p PowerRow) Period() Period { return cmp.Or(p.Per, PerDay) }

// DescribeUses is "2 a day", or empty.
func (p PowerRow) DescribeUses() string {
	return when(p.Uses > 0, fmt.Sprint(p.Uses, " a ", p.Period()))
}

// Describe is its check and its use, in a line. It may be empty.
func (p PowerRow) Describe() string {
	return joined(" · ", when(p.Check != Check{}, p.Check.Describe()), p.Use.Describe())
}

// Validate refuses a power that could not be paid for or used.
func (p PowerRow) Validate() error {
	return cmp.Or(validateWords("power", p.Name, p.Text, p.Group), p.Cost.validate(), within("uses", 0, maxValue, p.Uses),
		within("spent", 0, p.Uses, p.Spent), oneOf("per", append(Periods(), ""), p.Per), p.Check.validate(), p.Use.Validate())
}
