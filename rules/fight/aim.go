package fight

import (
	"slices"

	"unbowed/rules/internal/rows"
)

// Aim is a character's attack that has not hit yet: its die may be waiting, or be rolled again.
type Aim struct {
	By MemberID `json:"by"`
	// It is At a foe, or else On another character.
	At FoeID    `json:"at"`
	On MemberID `json:"on,omitempty"`
}

// AimOf is a member's attack that could still land, or the zero one.
func (e Encounter) AimOf(id MemberID) Aim {
	for _, aim := range e.Aims {
		if aim.By == id {
			return aim
		}
	}
	return Aim{}
}

// TakeAim replaces any earlier aim of the same member.
func (e *Encounter) TakeAim(aim Aim) {
	e.DropAim(aim.By)
	e.Aims = append(e.Aims, aim)
}

// DropAim forgets a member's aim.
func (e *Encounter) DropAim(id MemberID) {
	if i := slices.IndexFunc(e.Aims, func(aim Aim) bool { return aim.By == id }); i >= 0 {
		e.Aims = rows.Drop(e.Aims, i)
	}
}
