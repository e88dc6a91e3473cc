// Package creation makes a character from a draft. A draft holds only choices
// and dice, so going back to change one recomputes all that follows from it.
package creation

import (
	"maps"
	"slices"

	"unbowed/rules/character"
	"unbowed/rules/dice"
	"unbowed/rules/kit"
	"unbowed/rules/ruleset"
)

// Draft is a character in the making.
type Draft struct {
	Name       string              `json:"name,omitempty"`
	Race       ruleset.RaceID      `json:"race,omitempty"`
	FormerRace ruleset.RaceID      `json:"former_race,omitempty"`
	Construct  character.Construct `json:"construct,omitempty"`
	Hands      character.Hands     `json:"hands,omitempty"`

	Method ruleset.MethodID `json:"method,omitempty"`
	// Scores are typed or reassigned, and stand in place of the dice.
	Scores map[kit.Attribute]int `json:"scores,omitempty"`

	Class       ruleset.ClassID `json:"class,omitempty"`
	Level       int             `json:"level"`
	SecondClass ruleset.ClassID `json:"second_class,omitempty"`
	SecondLevel int             `json:"second_level,omitempty"`

	// Dice are kept for each step, and hold for as long as it asks for the same dice.
	Dice map[Step][]dice.Die `json:"dice,omitempty"`
	// Picked marks a step that the player settled without rolling.
	Picked  map[Step]bool `json:"picked,omitempty"`
	Skipped map[Step]bool `json:"skipped,omitempty"`

	// These are the picks.
	EmpathyRow  int                 `json:"empathy_row,omitempty"`
	Hand        character.Hand      `json:"hand,omitempty"`
	Orientation ruleset.Orientation `json:"orientation,omitempty"`
	Traits      []ruleset.TraitID   `json:"traits,omitempty"`

	PrivateOrientation bool                                 `json:"private_orientation,omitempty"`
	Options            map[ruleset.TraitID]ruleset.OptionID `json:"options,omitempty"`
	Valor              character.ValorSystem                `json:"valor"`
	// Caster and Slots are for Momentum Valor. With no Slots, an Outfitted caster has those of its level.
	Caster character.Caster `json:"caster,omitempty"`
	Slots  []int            `json:"slots,omitempty"`

	// Outfitted gives the class's kit, powers and skills, at each of those steps that is neither picked nor skipped.
	Outfitted bool `json:"outfitted,omitempty"`
	// These are the picks in their place. They are replaced, never changed in place.
	Items  []kit.Item  `json:"items,omitempty"`
	Powers []kit.Power `json:"powers,omitempty"`
	Skills []kit.Skill `json:"skills,omitempty"`
	// Coins came with the Items, and add to the kit's.
	Coins kit.Coins `json:"coins,omitzero"`
	// Ready takes the levels' picks, starting with any Picks, and makes the class's kit suit the level.
	Ready bool             `json:"ready,omitempty"`
	Picks []character.Pick `json:"picks,omitempty"`
	// Details are such things as the trait, the flaw and the bond.
	Details map[character.Detail]string `json:"details,omitempty"`
	// InnateName is what the player calls the innate power, in rules that give one.
	InnateName string `json:"innate_name,omitempty"`
	// Portrait is a JPEG, for whoever stores the character to keep with it.
	Portrait []byte         `json:"portrait,omitempty"`
	Crop     character.Crop `json:"crop,omitzero"`
}

// New is a blank draft.
func New() Draft { return Draft{Level: 1, Valor: character.Reserve}.Clone() }

// Clone copies the draft, with every map ready to be written.
func (d Draft) Clone() Draft {
	d.Scores, d.Dice, d.Options = copied(d.Scores), copied(d.Dice), copied(d.Options)
	d.Picked, d.Skipped = copied(d.Picked), copied(d.Skipped)
	d.Details = maps.Clone(d.Details)
	d.Traits, d.Slots = slices.Clone(d.Traits), slices.Clone(d.Slots)
	return d
}

func copied[K comparable, V any](from map[K]V) map[K]V {
	to := make(map[K]V, len(from))
	maps.Copy(to, from)
	return to
}

// Clear forgets all that was rolled, picked or skipped at a step.
func (d *Draft) Clear(step Step) {
	// A draft read from a file lacks its empty maps, and a copy shares the others.
	*d = d.Clone()
	delete(d.Dice, step)
	delete(d.Picked, step)
	delete(d.Skipped, step)
	switch step {
	case Attributes:
		clear(d.Scores)
	case Kit:
		d.Items, d.Coins = nil, kit.Coins{}
	case Talents:
		d.Powers, d.Skills = nil, nil
	case Portrait:
		d.Portrait, d.Crop = nil, character.Crop{}
	default:
	}
}

// Pick settles a step by the draft's own field for it.
func (d *Draft) Pick(step Step) {
	d.Clear(step)
	d.Picked[step] = true
}

// Skip leaves out a step that can be left out.
func (d *Draft) Skip(step Step) {
	d.Clear(step)
	d.Skipped[step] = step.Skippable()
}
