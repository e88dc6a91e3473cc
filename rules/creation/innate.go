package creation

import (
	"cmp"
	"slices"

	"unbowed/rules/dice"
	"unbowed/rules/kit"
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
	b.Innate = b.rs.InnatePower(cmp.Or(words.OneLine(b.d.InnateName), Innate.Title()), face)
	if kit.Index(b.c.Powers, b.Innate.Name) >= 0 || kit.IndexOf(b.c.Powers, ruleset.InnateID) >= 0 {
		return unfinished("give the innate power a name that no other power has")
	}
	b.c.Powers = append(slices.Clip(b.c.Powers), b.Innate)
	return nil
}
