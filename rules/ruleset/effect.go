package ruleset

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"unbowed/rules/dice"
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
	On Stat `json:"on"`
	// Skill narrows an effect on Skills to those whose name has words that begin with these.
	Skill string `json:"skill,omitempty"`
	Add   int    `json:"add,omitempty"`
	// Percent adds to a skill's chance, whichever die it is rolled on.
	Percent int `json:"percent,omitempty"`
	// Cap holds the stat down, after every gain and before any loss.
	Cap int `json:"cap,omitempty"`
	// RaiseTo lifts the stat: a trait's once, at creation, and an item's or a condition's while it lasts.
	RaiseTo int  `json:"raise_to,omitempty" toml:"raise_to"`
	Edge    Edge `json:"edge,omitempty"`
	// Dice are rolled when the stat's moment comes: at creation, or at a new level.
	Dice dice.Expr `json:"dice,omitzero"`
	// When limits the effect to a situation that only the player can judge.
	When string `json:"when,omitempty"`
}

// affectable lists the stats that an item or a condition can change in any rules.
func affectable() []Stat {
	return append(Adjustable(), Damage, MeleeAttack, MeleeDamage, DodgeSave, HealthSave, AuraSave, Skills, OpenWounds)
}

// IsRolled reports a stat that stands for a kind of roll, which can have an Edge.
func (s Stat) IsRolled() bool {
	return s.IsAttribute() || s.isSave() || s.isAdded() || slices.Contains([]Stat{Attack, MeleeAttack, MissileAttack, Saves, Checks, Sight, Skills}, s)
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
	say(e.Add != 0, words.Signed(e.Add))
	say(e.Percent != 0, words.Signed(e.Percent)+"%")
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

func (e Effect) validateEdgeAndSkill(key string) error {
	return cmp.Or(at(key, oneOf("edge", append(Edges(), ""), e.Edge)),
		need(e.Edge == "" || e.On.IsRolled(), key, string(e.On)+" is not a roll, so it takes neither advantage nor disadvantage"),
		need(e.On == Skills || (e.Skill == "" && e.Percent == 0), key, "only an effect on skills names a skill or a percent"),
		at(key, cmp.Or(within("percent", -Percentile, Percentile, e.Percent), worded("skill", e.Skill))))
}

// validateHeldEffects is for those of an item or a condition.
func validateHeldEffects(effects []Effect) error {
	const key, most = "effects", 20
	if len(effects) > most {
		return at(key, fmt.Errorf("one thing can have at most %d effects", most))
	}
	for _, e := range effects {
		err := cmp.Or(at(key, oneOfOrAdded("an effect's number", affectable(), e.On)), e.validateEdgeAndSkill(key),
			need(e.Add != 0 || e.Percent != 0 || e.Cap != 0 || e.RaiseTo != 0 || e.Edge != "", key, "an effect of 0 changes nothing"),
			need(e.Dice.IsZero(), key, "only starting-gold and weight-per-level take dice"),
			need(e.When == "" || (e.On.IsRolled() && e.Cap == 0 && e.RaiseTo == 0), key,
				"an effect that depends on the situation adds to a roll, or gives it advantage or disadvantage"),
			at(key, cmp.Or(within("add", -maxValue, maxValue, e.Add), within("cap", 0, maxValue, e.Cap),
				within("raise_to", 0, maxValue, e.RaiseTo), worded("when", e.When))))
		if err != nil {
			return err
		}
	}
	return nil
}
