package creation

import (
	"maps"
	"slices"

	"unbowed/rules/dice"
	"unbowed/rules/kit"
	"unbowed/rules/ruleset"
	"unbowed/rules/sheet"
)

func (b *builder) fortune(source dice.Source) error {
	switch {
	case b.d.Skipped[Fortune]:
		return nil
	case b.d.Picked[Fortune]:
		for _, id := range b.d.Traits {
			if b.c.TraitIndex(id) < 0 {
				b.grant(b.rs.Trait(id))
			}
		}
	default:
		if err := b.rollTraits(source); err != nil {
			return err
		}
	}
	for _, effect := range sheet.Derive(b.rs, b.c).Rolled(kit.StartingGold) {
		gold, err := effect.Dice.Roll(source)
		if err != nil {
			return err
		}
		b.c.Coins.Gold += gold.Total
	}
	return nil
}

func (b *builder) rollTraits(source dice.Source) error {
	face, err := source.Roll(b.rs.Fortune.Die)
	switch {
	case err != nil || b.rs.Fortune.Neither.Has(face):
		return err
	case b.rs.Fortune.Bane.Has(face):
		b.Column = ruleset.Bane
	default:
		b.Column = ruleset.Boon
	}
	rows := b.rs.Column(b.Column)
	// The second test ends the rolling when every row is already taken.
	for due := 1; due > 0 && len(b.c.Traits) < len(rows); {
		face, err := source.Roll(b.rs.ColumnDie(b.Column))
		switch trait := b.rs.TraitAt(b.Column, face); {
		case err != nil:
			return err
		case trait.ID == "":
			due++
		case b.c.TraitIndex(trait.ID) < 0:
			b.grant(trait)
			due--
		}
	}
	return nil
}

func (b *builder) grant(trait ruleset.Trait) {
	before := maps.Clone(b.c.Attributes)
	// A boon raises the score that the character really has, which is after the race.
	for _, effect := range b.c.Grant(trait, b.d.Options[trait.ID]).Effects {
		if effect.RaiseTo > 0 {
			needed := min(effect.RaiseTo-b.rs.Race(b.c.Race).Modifiers[effect.On], kit.MaxScore)
			b.c.Attributes[effect.On] = max(before[effect.On], needed)
		}
	}
}

// ToggleTrait picks a bane or boon beside those already there, or drops it.
func (d *Draft) ToggleTrait(rs *ruleset.Ruleset, id ruleset.TraitID) {
	var traits []ruleset.TraitID
	for _, held := range Preview(rs, *d).Sheet.Character.Traits {
		traits = append(traits, held.ID)
	}
	if i := slices.Index(traits, id); i >= 0 {
		traits = slices.Delete(traits, i, i+1)
	} else {
		traits = append(traits, id)
	}
	d.Traits = traits
	d.Pick(Fortune)
}
