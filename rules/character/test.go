package character

import (
	"fmt"

	"unbowed/rules/tally"
	"unbowed/rules/words"
)

// D20 is the sides of the die that every save rolls.
const D20 = 20

// Save is one of the three saves.
type Save string

// The saves.
const (
	Dodge  Save = "dodge"
	Health Save = "health"
	Aura   Save = "aura"
)

// FirstSaveTarget is what each save needs until the player edits it.
const FirstSaveTarget = 11

// Saves lists the saves.
func Saves() []Save { return []Save{Dodge, Health, Aura} }

// Name is "Dodge", "Health" or "Aura".
func (s Save) Name() string { return words.Capital(string(s)) }

// Verdict is the outcome of a roll, as told by a table that saves another way.
type Verdict string

// The verdicts.
const (
	Passed Verdict = "passed"
	Failed Verdict = "failed"
)

// Test is a d20 rolled against a target.
type Test struct {
	Save      Save        `json:"save,omitempty"`
	Modifiers tally.Parts `json:"modifiers,omitempty"`
	Target    int         `json:"target"`
	// Face is 0 until rolled, and when the Verdict was told instead.
	Face    int     `json:"face,omitempty"`
	Verdict Verdict `json:"verdict,omitempty"`
	// Survival marks the save after surviving, which risks a maiming.
	Survival bool `json:"survival,omitempty"`
	// Final marks a reroll, whose result must be kept.
	Final bool `json:"final,omitempty"`
}

// Name is "Health save".
func (t Test) Name() string { return t.Save.Name() + " save" }

// PassesOn reports whether that face of the d20 would pass.
func (t Test) PassesOn(face int) bool {
	if face == 1 || face == D20 {
		return face == D20
	}
	return face+t.Modifiers.Total() >= t.Target
}

// Passes reports the outcome.
func (t Test) Passes() bool {
	if t.Verdict != "" {
		return t.Verdict == Passed
	}
	return t.PassesOn(t.Face)
}

// Working shows the sum: "d20 [9] − 2 (missing Valor) = 7 against 11".
func (t Test) Working() string {
	if t.Verdict != "" {
		return "Settled at the table"
	}
	working := fmt.Sprintf("d20 [%d]", t.Face)
	total := t.Face + t.Modifiers.Total()
	if len(t.Modifiers) > 0 {
		working += t.Modifiers.Terms() + " = " + words.Number(total)
	}
	working += " against " + words.Number(t.Target)
	if t.Passes() != (total >= t.Target) {
		working += fmt.Sprintf(", but a natural %d", t.Face)
	}
	return working
}
