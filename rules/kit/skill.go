package kit

import (
	"cmp"
	"fmt"

	"unbowed/rules/valid"
	"unbowed/rules/words"
)

// MaxPercent is the highest percentage of a skill.
const MaxPercent = 200

// Check is the roll of a skill or a power. It is an Attribute check, a d20 Under a number,
// or else a d100 at or under a Percent.
type Check struct {
	Attribute Attribute `json:"attribute,omitempty" toml:"attribute"`
	Under     Stat      `json:"under,omitempty" toml:"under"`
	Percent   int       `json:"percent,omitempty" toml:"percent"`
	Bonus     int       `json:"bonus,omitempty" toml:"bonus"`
}

// Rollable lists the numbers that a skill can be rolled under in any rules.
func Rollable() []Stat {
	return append(Attributes(), Empathy, Resistance, ArmorClass, MaxHitPoints, MaxSpiritPoints, MaxValor)
}

// Describe is "Wisdom check +2", "d20 under Empathy" or "35%".
func (c Check) Describe() string {
	bonus := words.When(c.Bonus != 0, " "+words.Signed(c.Bonus))
	switch {
	case c.Attribute != "":
		return c.Attribute.Name() + " check" + bonus
	case c.Under != "":
		return "d20 under " + c.Under.Name() + bonus
	}
	return fmt.Sprintf("d100 under %d%s", c.Percent, bonus)
}

func (c Check) validate() error {
	single := (c.Attribute == "" && c.Under == "") || (c.Percent == 0 && (c.Attribute == "" || c.Under == ""))
	return valid.At("check", cmp.Or(valid.OneOf("attribute", append(Attributes(), ""), c.Attribute), oneOfOrAdded("under", append(Rollable(), ""), c.Under),
		valid.Within("percent", 0, MaxPercent, c.Percent), valid.Within("bonus", -MaxValue, MaxValue, c.Bonus),
		valid.Need(single, "check", "a roll is one of attribute, percent and under")))
}

// Skill is something that a character has learned to do.
type Skill struct {
	ID    ID     `json:"id,omitempty" toml:"-"`
	Name  string `json:"name" toml:"name"`
	Text  string `json:"text,omitempty" toml:"text"`
	Check Check  `json:"check" toml:"check"`
}

// Label is its name.
func (s Skill) Label() string { return s.Name }

// Key is its id.
func (s Skill) Key() ID { return s.ID.orOf(s.Name) }

// Describe is its roll.
func (s Skill) Describe() string { return s.Check.Describe() }

// Validate refuses a skill that could not be rolled.
func (s Skill) Validate() error {
	return cmp.Or(validateWords("skill", s.Name, s.Text, ""), s.Check.validate())
}
