package character

import (
	"fmt"
	"slices"

	"unbowed/rules/bestiary"
	"unbowed/rules/kit"
	"unbowed/rules/notebook"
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
	AnimalRow    RowKind = "animal"
)

// KindOf tells which list a row belongs in. It is empty for any other value.
func KindOf(row kit.Row) RowKind {
	switch row.(type) {
	case kit.Attack:
		return WeaponRow
	case kit.Power:
		return PowerRow
	case kit.Item:
		return ItemRow
	case bestiary.Animal:
		return AnimalRow
	case kit.Skill:
		return SkillRow
	case kit.Condition:
		return ConditionRow
	case notebook.Page:
		return NoteRow
	}
	return ""
}

// Most is how many rows of the kind a character can have.
func (k RowKind) Most() int {
	return map[RowKind]int{
		WeaponRow: MaxAttacks, PowerRow: MaxPowers, ItemRow: kit.MaxItems, SkillRow: MaxSkills, ConditionRow: MaxConditions, NoteRow: MaxNotes,
		AnimalRow: MaxAnimals,
	}[k]
}

// PinnedKinds lists the kinds of row that are something to do.
func PinnedKinds() []RowKind { return []RowKind{WeaponRow, PowerRow, ItemRow, SkillRow} }

// Pin points to one of a character's rows.
type Pin struct {
	Kind RowKind `json:"kind"`
	ID   kit.ID  `json:"id"`
}

// PinOf points to a row.
func PinOf(row kit.Thing) Pin { return Pin{KindOf(row), row.Key()} }

// CheckPins refuses a list of pins that is too long, or has one twice.
func CheckPins(pins []Pin) error {
	const most = 100
	if err := CheckRange("the number of pinned actions", len(pins), 0, most); err != nil {
		return err
	}
	for i, pin := range pins {
		if err := checkKnown("a pin's kind", pin.Kind, PinnedKinds()); err != nil {
			return err
		}
		if slices.Index(pins, pin) < i {
			return fmt.Errorf("%s is pinned twice", words.Quote(string(pin.ID)))
		}
	}
	return nil
}
