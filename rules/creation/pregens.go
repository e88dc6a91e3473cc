package creation

import (
	"cmp"
	"slices"

	"unbowed/rules/character"
	"unbowed/rules/dice"
	"unbowed/rules/kit"
	"unbowed/rules/ruleset"
)

// MaxPregens is the most that are made at once.
const MaxPregens = 12

// Pregens is an order for different characters of one level, ready to play.
type Pregens struct {
	Count, Level int
	Valor        character.ValorSystem
	// Orientation has one rolled for each, which is otherwise left to whoever takes the sheet.
	Orientation bool
}

// Roll makes their drafts. No name, race, class, trait, flaw or bond comes twice until all have come once.
func (p Pregens) Roll(rs *ruleset.Ruleset, source dice.Source) ([]Draft, error) {
	if err := cmp.Or(character.CheckRange("the number of pregens", p.Count, 1, MaxPregens), character.CheckRange("the level", p.Level, 1, character.MaxLevel)); err != nil {
		return nil, err
	}
	drafts := make([]Draft, p.Count)
	// A Construct plays by rules of its own, which is much to ask of a newcomer.
	races := slices.DeleteFunc(rs.RaceIDs(), func(id ruleset.RaceID) bool { return rs.Race(id).Built })
	for i := range drafts {
		d := New()
		d.Level, d.Valor, d.Ready, d.Outfitted, d.Details = p.Level, p.Valor, true, true, make(map[character.Detail]string)
		if !p.Orientation {
			d.Skip(Orientation)
		}
		drafts[i] = d
	}
	errs := []error{
		deal(drafts, rs.Names.Given, source, func(d *Draft, name string) { d.Name = name }),
		deal(drafts, rs.Names.Family, source, func(d *Draft, name string) { d.Name += " " + name }),
		deal(drafts, races, source, func(d *Draft, race ruleset.RaceID) { d.Race = race }),
		deal(drafts, rs.ClassIDs(), source, func(d *Draft, class ruleset.ClassID) { d.Class = class }),
	}
	for _, detail := range character.RewardedDetails() {
		errs = append(errs, deal(drafts, detail.Choices(rs), source, func(d *Draft, text string) { d.Details[detail] = text }))
	}
	for i := range drafts {
		errs = append(errs, drafts[i].Roll(rs, Attributes, nil, source))
		drafts[i].suitScores(rs)
		errs = append(errs, drafts[i].RollRest(rs, nil, source))
	}
	return drafts, cmp.Or(errs...)
}

// suitScores swaps the highest scores to where the class needs them.
func (d *Draft) suitScores(rs *ruleset.Ruleset) {
	scores, open := Preview(rs, *d).Rolled, kit.Attributes()
	for _, needed := range rs.Class(d.Class).BestScores {
		if !slices.Contains(open, needed) {
			continue
		}
		highest := slices.MaxFunc(open, func(a, b kit.Attribute) int { return scores[a] - scores[b] })
		scores[needed], scores[highest] = scores[highest], scores[needed]
		open = slices.DeleteFunc(slices.Clone(open), func(a kit.Attribute) bool { return a == needed })
	}
	d.Clear(Attributes)
	d.Scores = scores
}

// deal gives each draft one of some things, as from a pack of cards that is gathered again when it runs out.
func deal[T any](drafts []Draft, pack []T, source dice.Source, give func(*Draft, T)) error {
	var left []T
	for i := 0; i < len(drafts) && len(pack) > 0; i++ {
		if len(left) == 0 {
			left = slices.Clone(pack)
		}
		face, err := source.Roll(len(left))
		if err != nil {
			return err
		}
		give(&drafts[i], left[face-1])
		left = slices.Delete(left, face-1, face)
	}
	return nil
}
