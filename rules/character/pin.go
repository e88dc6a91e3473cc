package character

import (
	"cmp"
	"fmt"
	"strings"

	"unbowed/rules/kit"
	"unbowed/rules/words"
)

// RowKind tells a character's lists apart.
type RowKind string

// The kinds of row.
const (
	WeaponRow    RowKind = "weapon"
	PowerRow     RowKind = "power"
	ItemRow      RowKind = "item"
	SkillRow     RowKind = "skill"
	ConditionRow RowKind = "condition"
	NoteRow      RowKind = "note"
)

// KindOf tells which list a row belongs in. It is empty for any other value.
func KindOf(row kit.Row) RowKind {
	switch row.(type) {
	case Weapon:
		return WeaponRow
	case Power:
		return PowerRow
	case Item:
		return ItemRow
	case Skill:
		return SkillRow
	case Condition:
		return ConditionRow
	case Note:
		return NoteRow
	}
	return ""
}

// Most is how many rows of the kind a character can have.
func (k RowKind) Most() int {
	return map[RowKind]int{
		WeaponRow: MaxWeapons, PowerRow: MaxPowers, ItemRow: MaxItems, SkillRow: MaxSkills, ConditionRow: MaxConditions, NoteRow: MaxNotes,
	}[k]
}

// PinnedKinds lists the kinds of row that are something to do.
func PinnedKinds() []RowKind { return []RowKind{WeaponRow, PowerRow, ItemRow, SkillRow} }

// Pin names one thing that a character can do.
type Pin struct {
	Kind RowKind `json:"kind"`
	Name string  `json:"name"`
}

// Is compares names in any letter case.
func (p Pin) Is(other Pin) bool { return p.Kind == other.Kind && strings.EqualFold(p.Name, other.Name) }

// CheckPins refuses a list of pins that is too long, or has one twice.
func CheckPins(pins []Pin) error {
	const most = 100
	if err := CheckRange("the number of pinned actions", len(pins), 0, most); err != nil {
		return err
	}
	seen := make(map[Pin]bool)
	for _, pin := range pins {
		if err := cmp.Or(checkKnown("a pin's kind", pin.Kind, PinnedKinds()), CheckName("pin's name", pin.Name)); err != nil {
			return err
		}
		folded := Pin{pin.Kind, foldName(pin.Name)}
		if seen[folded] {
			return fmt.Errorf("%s is pinned twice", words.Quote(pin.Name))
		}
		seen[folded] = true
	}
	return nil
}
