// Package roll is what characters and foes roll alike: the d20 test, advantage and damage.
package roll

import (
	"cmp"
	"fmt"
	"strings"

	"unbowed/rules/dice"
	"unbowed/rules/kit"
	"unbowed/rules/ruleset"
	"unbowed/rules/tally"
	"unbowed/rules/words"
)

// D20 is the sides of the die that every save rolls.
const D20 = 20

// Save names one of a rule set's saves.
type Save string

// The standard saves. In other rules, each means the save that stands for it.
const (
	Dodge  Save = "dodge"
	Health Save = "health"
	Aura   Save = "aura"
)

// FirstSaveTarget is what each save needs until the player edits it.
const FirstSaveTarget = 11

// Saves lists the standard saves.
func Saves() []Save { return []Save{Dodge, Health, Aura} }

// SavesOf lists the saves of a rule set.
func SavesOf(rs *ruleset.Ruleset) (saves []Save) {
	for _, save := range rs.Saves {
		saves = append(saves, Save(save.ID))
	}
	return saves
}

// In finds the save in a rule set. It has no id if the rules lack it.
func (s Save) In(rs *ruleset.Ruleset) ruleset.Save { return rs.Save(ruleset.SaveID(s)) }

// Name is "Dodge", "Health" or "Aura".
func (s Save) Name() string { return words.Capital(string(s)) }

// Stat is what an effect on this save alone is on.
func (s Save) Stat() kit.Stat { return kit.Stat(s) + "-save" }

// Verdict is the outcome of a roll, as told by a table that saves another way.
type Verdict string

// The verdicts.
const (
	Passed Verdict = "passed"
	Failed Verdict = "failed"
)

// TestKind is what a d20 is rolled for.
type TestKind string

// The kinds of test.
const (
	SaveTest      TestKind = ""
	CheckTest     TestKind = "check"
	AttackTest    TestKind = "attack"
	DeathSaveTest TestKind = "death-save"
)

// Test is a d20 rolled against a target.
type Test struct {
	Kind TestKind `json:"kind,omitempty"`
	Save Save     `json:"save,omitempty"`
	// Title names any test but a save that is called as its id is.
	Title     string      `json:"title,omitempty"`
	Modifiers tally.Parts `json:"modifiers,omitempty"`
	// Bonus is dice that add to the roll. Once rolled, they are one of the Modifiers.
	Bonus dice.Expr `json:"bonus,omitzero"`
	// Target is 0 for an attack on an unknown armor class.
	Target int `json:"target"`
	// Face is 0 until rolled, and when the Verdict was told instead.
	Face int `json:"face,omitempty"`
	// Dropped is the die that did not count, at advantage or disadvantage.
	Dropped int     `json:"dropped,omitempty"`
	Verdict Verdict `json:"verdict,omitempty"`
	// Summed marks a roll of real dice that was told as its total. Its Face is only the likeliest,
	// and Rest is whatever the total has beyond that and the Modifiers.
	Summed bool `json:"summed,omitempty"`
	Rest   int  `json:"rest,omitempty"`
	// Under is the sides of a die that passes at or under the Modifiers. Such a test has no Target.
	Under int `json:"under,omitempty"`
	// Advantage and Disadvantage name what gives them. With both, they cancel.
	Advantage    string `json:"advantage,omitempty"`
	Disadvantage string `json:"disadvantage,omitempty"`
	// Bought marks an advantage that lasts for this one roll.
	Bought bool `json:"bought,omitempty"`
	// Survival marks the save after surviving, which risks a maiming.
	Survival bool `json:"survival,omitempty"`
	// Final marks a reroll, whose result must be kept.
	Final bool `json:"final,omitempty"`
	// Earlier is the face of an attack that is being rolled again, to keep the higher of each roll.
	Earlier int `json:"earlier,omitempty"`

	Damage          dice.Expr   `json:"damage,omitzero"`
	DamageModifiers tally.Parts `json:"damage_modifiers,omitempty"`
	// LeastDamage is what a hit does however the dice fall.
	LeastDamage int `json:"least_damage,omitempty"`
	// Dealt is an attack's damage once rolled, and Dealing its working.
	Dealt   int    `json:"dealt,omitempty"`
	Dealing string `json:"dealing,omitempty"`
	Kinds   Kinds  `json:"kinds,omitempty"`
	// Carries is what a hit also does.
	Carries kit.Use `json:"carries,omitzero"`
}

// Name is "Health save" or "Strength check".
func (t Test) Name() string { return cmp.Or(t.Title, t.Save.Name()+" save") }

// IsSave reports a save or a death save.
func (t Test) IsSave() bool { return t.Save != "" || t.Kind == DeathSaveTest }

// Total is the die with its modifiers, or for a roll under a number the die alone.
func (t Test) Total() int {
	if t.Under > 0 {
		return t.Face
	}
	return t.Face + t.Modifiers.Total() + t.Rest
}

// PassesOn reports whether that face of the d20 would pass. Only on a save does
// a natural 20 or 1 settle it.
func (t Test) PassesOn(face int) bool {
	if t.Under > 0 {
		return face <= t.Modifiers.Total()
	}
	if t.Kind == SaveTest && (face == 1 || face == D20) {
		return face == D20
	}
	return face+t.Modifiers.Total()+t.Rest >= t.Target
}

// LeastFace is what the die must show, with the modifiers counted.
func (t Test) LeastFace() int {
	for face := 1; face <= t.Sides(); face++ {
		if t.PassesOn(face) {
			return face
		}
	}
	return t.Target - t.Modifiers.Total()
}

// Terms is all that adds to the die: " + 2 (weapon) + d4".
func (t Test) Terms() string {
	bonus, less := strings.CutPrefix(t.Bonus.String(), "−")
	if less {
		return t.Modifiers.Terms() + " − " + bonus
	}
	return t.Modifiers.Terms() + words.When(bonus != "", " + "+bonus)
}

// Die is the one that decided the test. It is unknown for a total, but for a natural 1 or 20.
func (t Test) Die() dice.Die {
	if t.Summed && t.Face != 1 && t.Face != D20 {
		return dice.Die{}
	}
	return dice.Die{Sides: t.Sides(), Face: t.Face}
}

// Passes reports the outcome.
func (t Test) Passes() bool {
	if t.Verdict != "" {
		return t.Verdict == Passed
	}
	return t.PassesOn(t.Face)
}

// Outcome is Passes as a verdict.
func (t Test) Outcome() Verdict {
	if t.Passes() {
		return Passed
	}
	return Failed
}

// Working shows the sum: "d20 [9] − 2 (missing Valor) = 7 against 11".
func (t Test) Working() string {
	if t.Verdict != "" {
		return "Settled at the table"
	}
	working := fmt.Sprintf("d%d [%d]", t.Sides(), t.Face)
	if t.Dropped > 0 {
		working = fmt.Sprintf("d%d [%d, (%d)]", t.Sides(), t.Face, t.Dropped)
	}
	if edge := t.DescribeEdge(); edge != "" {
		working += " " + edge
	}
	if t.Under > 0 {
		return working + ", needing " + t.DescribeUnder()
	}
	if t.Summed {
		working = "Real dice came to " + words.Number(t.Total())
	} else if len(t.Modifiers) > 0 {
		working += t.Modifiers.Terms() + " = " + words.Number(t.Total())
	}
	if t.Target == 0 {
		return working
	}
	working += " against " + words.Number(t.Target)
	if t.Passes() != (t.Total() >= t.Target) {
		working += fmt.Sprintf(", but a natural %d", t.Face)
	}
	return working
}
