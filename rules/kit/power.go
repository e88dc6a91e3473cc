package kit

import (
	"cmp"
	"fmt"
	"slices"

	"unbowed/rules/valid"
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

// RechargeDie is the die that brings a power back.
const RechargeDie = 6

// Power is a spell, a class ability or an innate power.
type Power struct {
	ID    ID     `json:"id,omitempty" toml:"-"`
	Name  string `json:"name" toml:"name"`
	Text  string `json:"text,omitempty" toml:"text"`
	Group string `json:"group,omitempty" toml:"group"`
	Cost  Cost   `json:"cost,omitzero" toml:"cost"`
	// Uses is 0 for a power that only its cost limits. Spent counts those gone.
	Uses  int    `json:"uses,omitempty" toml:"uses"`
	Per   Period `json:"per,omitempty" toml:"per"`
	Spent int    `json:"spent,omitempty" toml:"-"`
	// Recharge is the least face of a d6, rolled as a foe's turn starts, that gives a use back. It is 0 for none.
	Recharge int `json:"recharge,omitempty" toml:"recharge"`
	// Item is the one that it belongs to, on a sheet.
	Item ID `json:"-" toml:"-"`
	// Innate powers can fizzle.
	Innate bool `json:"innate,omitempty" toml:"innate"`
	// Check must pass for the use to follow. Its zero value asks for none.
	Check Check `json:"check,omitzero" toml:"check"`
	Use   Use   `json:"use,omitzero" toml:"use"`
}

// Label is its name.
func (p Power) Label() string { return p.Name }

// Key is its id.
func (p Power) Key() ID { return p.ID.orOf(p.Name) }

// UsesLeft is how many of its Uses remain.
func (p Power) UsesLeft() int { return p.Uses - p.Spent }

// Period is when its uses come back, and is never empty.
func (p Power) Period() Period { return cmp.Or(p.Per, PerDay) }

// DescribeUses is "2 a day", or empty.
func (p Power) DescribeUses() string {
	return words.When(p.Uses > 0, fmt.Sprint(p.Uses, " a ", p.Period()))
}

// DescribeRecharge is "recharges on 5+", or empty.
func (p Power) DescribeRecharge() string {
	return words.When(p.Recharge > 0, fmt.Sprintf("recharges on %d+", p.Recharge))
}

// Describe is its check and its use, in a line. It may be empty.
func (p Power) Describe() string {
	return words.Joined(" · ", words.When(p.Check != Check{}, p.Check.Describe()), p.Use.Describe())
}

// Validate refuses a power that could not be paid for or used.
func (p Power) Validate() error {
	return cmp.Or(validateWords("power", p.Name, p.Text, p.Group), p.Cost.validate(), valid.Within("uses", 0, MaxValue, p.Uses),
		valid.Within("spent", 0, p.Uses, p.Spent), valid.OneOf("per", append(Periods(), ""), p.Per), valid.Within("recharge", 0, RechargeDie, p.Recharge),
		valid.Need(p.Recharge == 0 || p.Uses > 0, "recharge", "a power that recharges needs its uses, such as 1"), p.Check.validate(), p.Use.Validate())
}

// RenewPowers gives back the uses of those counted by any of some periods, and names them.
func RenewPowers(powers []Power, periods ...Period) (_ []Power, names []string) {
	for _, power := range powers {
		if power.Spent > 0 && slices.Contains(periods, power.Period()) {
			power.Spent = 0
			powers, names = Put(powers, power), append(names, power.Name)
		}
	}
	return powers, names
}
