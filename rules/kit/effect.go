package kit

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"unbowed/rules/dice"
	"unbowed/rules/valid"
	"unbowed/rules/words"
)

// Edge is advantage or disadvantage: the better or the worse of two dice.
type Edge string

// The edges. The zero value is neither.
const (
	WithAdvantage    Edge = "advantage"
	WithDisadvantage Edge = "disadvantage"
)

// Edges lists the edges.
func Edges() []Edge { return []Edge{WithAdvantage, WithDisadvantage} }

// Effect is what a trait, an injury, a worn item or a condition does to one stat.
type Effect struct {
	On Stat `json:"on" toml:"on"`
	// Skill narrows an effect on Skills to those whose name has words that begin with these.
	Skill string `json:"skill,omitempty" toml:"skill"`
	// Kind is the damage that one of the Defences is against.
	Kind string `json:"kind,omitempty" toml:"kind"`
	Add  int    `json:"add,omitempty" toml:"add"`
	// Percent adds to a skill's chance, whichever die it is rolled on.
	Percent int `json:"percent,omitempty" toml:"percent"`
	// Cap holds the stat down, after every gain and before any loss.
	Cap int `json:"cap,omitempty" toml:"cap"`
	// RaiseTo lifts the stat: a trait's once, at creation, and an item's or a condition's while it lasts.
	RaiseTo int  `json:"raise_to,omitempty" toml:"raise_to"`
	Edge    Edge `json:"edge,omitempty" toml:"edge"`
	// Dice are rolled when the stat's moment comes: at creation, or at a new level.
	Dice dice.Expr `json:"dice,omitzero" toml:"dice"`
	// When limits the effect to a situation that only the player can judge.
	When string `json:"when,omitempty" toml:"when"`
}

// Affectable lists the stats that an item or a condition can change in any rules.
func Affectable() []Stat {
	return append(Adjustable(), Damage, MeleeAttack, MeleeDamage, DodgeSave, HealthSave, AuraSave, Skills, OpenWounds, Resists, Immune, Weak)
}

// IsRolled reports a stat that stands for a kind of roll, which can have an Edge.
func (s Stat) IsRolled() bool {
	return s.IsAttribute() || s.isSave() || s.IsAdded() || slices.Contains([]Stat{Attacks, MeleeAttack, MissileAttack, Saves, Checks, Sight, Skills}, s)
}

// Reaches reports whether an effect on Skills changes the skill of that name.
func (e Effect) Reaches(skill string) bool {
	if e.Skill == "" || strings.EqualFold(e.Skill, skill) {
		return true
	}
	name := "-" + words.Slug(skill)
	lacks := func(stem string) bool { return stem == "" || !strings.Contains(name, "-"+stem) }
	return !slices.ContainsFunc(strings.Split(words.Slug(e.Skill), "-"), lacks)
}

// Describe is "Attacks +1" or "Saves at advantage, against fear".
func (e Effect) Describe() string {
	var changes []string
	say := func(has bool, change string) {
		if has {
			changes = append(changes, change)
		}
	}
	say(e.Kind != "", words.OneLine(e.Kind))
	say(e.Add != 0, words.Signed(e.Add))
	say(e.Percent != 0, words.Signed(e.Percent)+"%")
	say(!e.Dice.IsZero(), e.Dice.String())
	say(e.RaiseTo > 0, fmt.Sprint("raised to ", e.RaiseTo))
	say(e.Cap > 0, fmt.Sprint("capped at ", e.Cap))
	say(e.Edge != "", "at "+string(e.Edge))
	text := cmp.Or(words.Capital(words.OneLine(e.Skill)), e.On.Name()) + " " + words.List(changes, "and")
	if e.When != "" {
		text += " (" + words.OneLine(e.When) + ")"
	}
	return text
}

// DescribeEffects is a list of effects in a line.
func DescribeEffects(effects []Effect) string {
	texts := make([]string, len(effects))
	for i, effect := range effects {
		texts[i] = effect.Describe()
	}
	return strings.Join(texts, ", ")
}

// ValidateEdgeAndSkill refuses an edge on what is no roll, a percent on what is no skill, and a defence against nothing.
func (e Effect) ValidateEdgeAndSkill(key string) error {
	return cmp.Or(valid.At(key, valid.OneOf("edge", append(Edges(), ""), e.Edge)),
		valid.Need(e.Edge == "" || e.On.IsRolled(), key, string(e.On)+" is not a roll, so it takes neither advantage nor disadvantage"),
		valid.Need(e.On.IsDefence() == (words.Slug(e.Kind) != ""), key, "resist, immune and weak each take a kind of damage, such as fire, and nothing else does"),
		valid.At(key, valid.Worded("kind", e.Kind)),
		valid.Need(e.On == Skills || (e.Skill == "" && e.Percent == 0), key, "only an effect on skills names a skill or a percent"),
		valid.At(key, cmp.Or(valid.Within("percent", -Percentile, Percentile, e.Percent), valid.Worded("skill", e.Skill))))
}

// ValidateEffects is for those of an item or a condition.
func ValidateEffects(effects []Effect) error {
	const key, most = "effects", 20
	if len(effects) > most {
		return valid.At(key, fmt.Errorf("one thing can have at most %d effects", most))
	}
	for _, e := range effects {
		err := cmp.Or(valid.At(key, oneOfOrAdded("an effect's number", Affectable(), e.On)), e.ValidateEdgeAndSkill(key),
			valid.Need(e.Add != 0 || e.Percent != 0 || e.Cap != 0 || e.RaiseTo != 0 || e.Edge != "" || e.Kind != "", key, "an effect of 0 changes nothing"),
			valid.Need(e.Dice.IsZero(), key, "only starting-gold and weight-per-level take dice"),
			valid.Need(e.When == "" || (e.On.IsRolled() && e.Cap == 0 && e.RaiseTo == 0), key,
				"an effect that depends on the situation adds to a roll, or gives it advantage or disadvantage"),
			valid.At(key, cmp.Or(valid.Within("add", -MaxValue, MaxValue, e.Add), valid.Within("cap", 0, MaxValue, e.Cap),
				valid.Within("raise_to", 0, MaxValue, e.RaiseTo), valid.Worded("when", e.When))))
		if err != nil {
			return err
		}
	}
	return nil
}

// oneOfOrAdded lets through a stat that a rule set could have added, for Fits to judge.
func oneOfOrAdded(key string, known []Stat, stat Stat) error {
	if stat.IsAdded() {
		return nil
	}
	return valid.OneOf(key, known, stat)
}
