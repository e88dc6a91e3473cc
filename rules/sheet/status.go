package sheet

import (
	"fmt"

	"unbowed/rules/character"
	"unbowed/rules/words"
)

// Status is whether a character can act.
type Status string

// The statuses.
const (
	OK            Status = "ok"
	Incapacitated Status = "incapacitated"
	Disabled      Status = "disabled"
	Dead          Status = "dead"
	Destroyed     Status = "destroyed"
)

// The points at which a blow kills.
const (
	deadAt      = -11
	destroyedAt = -1
)

// StatusOf is the Status of a sheet, without the work of deriving the rest.
func StatusOf(c character.Character) Status {
	switch {
	case c.Dead && c.IsConstruct():
		return Destroyed
	case c.Dead:
		return Dead
	case c.Dying():
		return Disabled
	case c.HitPoints > 0 || c.HasHealth():
		return OK
	case c.IsConstruct():
		return Disabled
	}
	return Incapacitated
}

// LethalAt is the hit or structural points at or below which the character dies.
func (s Sheet) LethalAt() int {
	// Vitality stops at 0, so its bound is never reached.
	if s.Character.IsConstruct() || s.Character.HasHealth() {
		return destroyedAt
	}
	return deadAt
}

// Thresholds is "Down at 0, dead at −11."
func (s Sheet) Thresholds() string {
	if s.Character.HasHealth() {
		return "Past 0, damage comes off Health."
	}
	if s.Character.IsConstruct() {
		return fmt.Sprintf("Disabled at 0, destroyed at %s.", words.Number(s.LethalAt()))
	}
	return fmt.Sprintf("Down at 0, dead at %s.", words.Number(s.LethalAt()))
}

// Condition is the one word or two that best tell how the character is.
func (s Sheet) Condition() string {
	switch {
	case s.Status != OK:
		return words.Capital(string(s.Status))
	case s.Character.InDanger:
		return "In danger"
	case len(s.Injuries) > 0:
		return "Maimed"
	case s.wounded():
		return "Wounded"
	}
	return "Unhurt"
}

// Unhurt reports a character of whom Condition has nothing else to say.
func (s Sheet) Unhurt() bool {
	return s.Status == OK && !s.Character.InDanger && len(s.Injuries) == 0 && !s.wounded()
}

func (s Sheet) wounded() bool {
	return s.Body.Missing() > 0 || (s.Character.HasHealth() && s.Character.Momentum.Health.Missing() > 0)
}

// Fatigued reports a soul with no spirit points left.
func (s Sheet) Fatigued() bool { return s.Character.HasSoul() && s.Spirit.Current == 0 }
