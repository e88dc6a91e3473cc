package creation

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"

	"unbowed/rules/character"
	"unbowed/rules/dice"
	"unbowed/rules/kit"
	"unbowed/rules/ruleset"
	"unbowed/rules/words"
)

// Validate refuses choices that the rules do not offer. Blanks are allowed.
func (d Draft) Validate(rs *ruleset.Ruleset) error {
	for _, step := range Steps() {
		if err := d.validateStep(rs, step); err != nil {
			return err
		}
	}
	return nil
}

func (d Draft) validateStep(rs *ruleset.Ruleset, step Step) error {
	problems := d.checkChoices(rs, step)
	for _, die := range d.Dice[step] {
		problems = append(problems, dice.CheckFace(die.Face, die.Sides))
	}
	return cmp.Or(problems...)
}

func (d Draft) checkChoices(rs *ruleset.Ruleset, step Step) (problems []error) {
	add := func(errs ...error) { problems = append(problems, errs...) }
	switch step {
	case Identity:
		add(known("race", d.Race, rs.RaceIDs()),
			known("former race", d.FormerRace, rs.FormerRaceIDs()),
			known("kind of Construct", d.Construct, character.Constructs()),
			known("kind of hands", d.Hands, []character.Hands{character.Tools, character.Grippers}))
	case Attributes:
		add(known("way to roll attributes", d.Method, d.methods(rs)))
		if d.BuysScores(rs) {
			add(d.CheckPoints(rs))
		}
		for _, attribute := range slices.Sorted(maps.Keys(d.Scores)) {
			add(known("attribute", attribute, kit.Attributes()),
				character.CheckRange(attribute.Name(), d.Scores[attribute], kit.MinScore, kit.MaxScore))
		}
	case Class:
		add(known("class", d.Class, rs.ClassIDs()), known("class", d.SecondClass, rs.ClassIDs()),
			character.CheckRange("the level", d.Level, 1, character.MaxLevel))
		if d.SecondClass != "" {
			add(character.CheckRange("the second class's level", d.SecondLevel, 1, character.MaxLevel))
			if d.SecondClass == d.Class {
				add(errors.New("the second class must differ from the first"))
			}
		}
	case Empathy:
		add(character.CheckRange("the empathy row", d.EmpathyRow, 0, len(rs.EmpathyRolls)-1))
	case Hand:
		add(known("handedness", d.Hand, character.Handedness()))
	case Fortune:
		for _, id := range d.Traits {
			add(known("bane or boon", id, rs.TraitIDs()))
		}
		for _, id := range slices.Sorted(maps.Keys(d.Options)) {
			add(known("way to take "+cmp.Or(rs.Trait(id).Name, string(id))+" called", d.Options[id], rs.Trait(id).OptionIDs()))
		}
	case Kit:
		add(cmp.Or(checkPicked(character.ItemRow, d.Items), d.Coins.Validate()))
	case Talents:
		add(checkPicked(character.PowerRow, d.Powers), checkPicked(character.SkillRow, d.Skills))
	case Innate:
		add(kit.Power{Name: cmp.Or(words.OneLine(d.InnateName), step.Title())}.Validate())
	case Portrait:
		add(d.Crop.Validate())
	case Valor:
		add(known("kind of Valor", d.Valor, character.ValorSystems()),
			known("kind of caster", d.Caster, character.Casters()), character.CheckSlots(d.Slots))
	default:
	}
	return problems
}

func known[S ~string](kind string, name S, names []S) error {
	if name != "" && !slices.Contains(names, name) {
		return fmt.Errorf("there is no %s %q", kind, name)
	}
	return nil
}
