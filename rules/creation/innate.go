package creation

import (
	"cmp"
	"fmt"
	"slices"

	"unbowed/rules/character"
	"unbowed/rules/dice"
	"unbowed/rules/ruleset"
	"unbowed/rules/words"
)

// innate rolls the power that some rules give everyone. It follows the talents, which it adds to.
func (b *builder) innate(source dice.Source) error {
	if !Innate.On(b.rs) {
		return errMoot
	}
	face, err := source.Roll(b.rs.InnateDie())
	if err != nil {
		return err
	}
	row := b.rs.Innate[slices.IndexFunc(b.rs.Innate, func(row ruleset.InnateRow) bool { return row.Roll.Has(face) })]
	b.Innate = character.Power{
		Name: cmp.Or(words.OneLine(b.d.InnateName), Innate.Title()), Text: fmt.Sprintf("Intensity %d.", row.Intensity), Uses: row.Uses, Innate: true,
	}
	if ruleset.Index(b.c.Powers, b.Innate.Name) >= 0 {
		return unfinished("give the innate power a name that no other power has")
	}
	b.c.Powers = append(slices.Clip(b.c.Powers), b.Innate)
	return nil
}
