package creation

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"strings"

	"unbowed/rules/character"
	"unbowed/rules/dice"
	"unbowed/rules/journal"
	"unbowed/rules/kit"
	"unbowed/rules/roll"
	"unbowed/rules/ruleset"
	"unbowed/rules/sheet"
)

// Progress is how far one step has come.
type Progress struct {
	// Missing says what the step still needs. It is empty when the step is done.
	Missing string
	// Needs is the sides of the next die, if that is what is missing.
	Needs int
	// Dice are those of the draft that still hold.
	Dice []dice.Die
	// Moot marks a step that this character has nothing to roll for.
	Moot bool
}

// Done reports that the step needs nothing more.
func (p Progress) Done() bool { return p.Missing == "" }

// Build is as much of a character as a draft gives.
type Build struct {
	Sheet sheet.Sheet
	Steps map[Step]Progress
	// AttributeRolls are the workings of the attributes that were rolled.
	AttributeRolls map[kit.Attribute]dice.Result
	// Rolled are the attribute scores before the race, and before any boon raised them.
	Rolled map[kit.Attribute]int
	// EmpathyRow is the row of the empathy table, or -1.
	EmpathyRow int
	// Column is the side of the bane and boon table that the dice chose.
	Column ruleset.Column
	// Talents and Skills were chosen or came with the kit, before any level's pick. Innate is the power that was rolled.
	Talents []kit.Power
	Skills  []kit.Skill
	Innate  kit.Power
	// HasPortrait reports a picture in the draft.
	HasPortrait bool
}

// FirstUnfinished is the earliest step that needs something, or Review.
func (b Build) FirstUnfinished() Step {
	for _, step := range Steps() {
		if !b.Steps[step].Done() {
			return step
		}
	}
	return Review
}

// Preview works out a draft without rolling anything.
func Preview(rs *ruleset.Ruleset, d Draft) Build {
	// With no live step there is no source that could fail.
	b, _ := work(rs, d, "", nil)
	return b.Build
}

// Finish gives the character, with a journal of how it was made.
func Finish(rs *ruleset.Ruleset, d Draft) (character.Character, []journal.Entry, error) {
	if err := d.Validate(rs); err != nil {
		return character.Character{}, nil, err
	}
	build := Preview(rs, d)
	if step := build.FirstUnfinished(); step != Review {
		return character.Character{}, nil, fmt.Errorf("%s is unfinished: %s", strings.ToLower(step.Title()), build.Steps[step].Missing)
	}
	return build.Sheet.Character, build.journal(d.skipping(rs)), build.Sheet.Character.Validate(rs)
}

// builder carries a character through the steps.
type builder struct {
	Build
	rs *ruleset.Ruleset
	d  Draft
	c  character.Character
}

// unfinished is a step's way to say that a choice is missing.
type unfinished string

func (u unfinished) Error() string { return string(u) }

// errMoot is a step's way to say that it is done, with nothing to roll.
var errMoot = errors.New("nothing to roll")

// work runs every step on the draft's dice; the live step may draw more from source.
func work(rs *ruleset.Ruleset, d Draft, live Step, source dice.Source) (*builder, error) {
	d = d.skipping(rs)
	b := &builder{rs: rs, d: d}
	b.c.HouseRules, b.c.Details = rs.ID(), maps.Clone(d.Details)
	b.Build = Build{Steps: make(map[Step]Progress), Rolled: copied(d.Scores), EmpathyRow: -1, HasPortrait: len(d.Portrait) > 0}
	b.c.Attributes = make(map[kit.Attribute]int)
	b.takeValor()
	for _, step := range Steps() {
		kept := &keptDice{dice: d.Dice[step], then: dice.ByHand{}}
		if step == live {
			kept.then = source
		}
		script := dice.Scripted(nil, kept)
		err := b.run(step, script)
		progress := Progress{Dice: script.Rolled(), Moot: errors.Is(err, errMoot)}
		if waiting, ok := errors.AsType[dice.WaitingError](err); ok {
			progress.Missing, progress.Needs = waiting.Error(), waiting.Sides
		} else if missing, ok := errors.AsType[unfinished](err); ok {
			progress.Missing = string(missing)
		} else if err != nil && !progress.Moot {
			return nil, err
		}
		b.Steps[step] = progress
	}
	b.fillPools()
	return b, nil
}

func (b *builder) run(step Step, source dice.Source) error {
	// A choice that the rules do not offer holds up its step, and reaches no table.
	if err := b.d.validateStep(b.rs, step); err != nil {
		return unfinished(err.Error())
	}
	switch step {
	case Identity:
		return b.identity()
	case Attributes:
		return b.attributes(source)
	case Class:
		return b.class()
	case HitPoints:
		return b.levels(source)
	case Empathy:
		return b.empathy(source)
	case Hand:
		return b.hand(source)
	case Orientation:
		return b.orientation(source)
	case Fortune:
		return b.fortune(source)
	case Kit:
		b.kit()
	case Talents:
		b.talents()
		b.Talents, b.Skills = b.c.Powers, b.c.Skills
		b.takePicks()
	case Innate:
		return b.innate(source)
	default:
	}
	return nil
}

// takeValor comes before the steps, since the way of casting sets what a kit's spells cost.
func (b *builder) takeValor() {
	b.c.Valor.System = b.d.Valor
	if b.c.HasMomentum() {
		b.c.Momentum = character.NewMomentum(cmp.Or(b.d.Caster, character.Mana), b.d.Slots)
	}
	if b.c.HasMomentum() && b.d.Outfitted {
		b.c.Momentum.SlotsGrow, b.c.Momentum.EachRound = len(b.d.Slots) == 0, character.FirstActionPoints
	}
}

// fillPools starts the character with everything full.
func (b *builder) fillPools() {
	b.c.SaveTargets = make(map[roll.Save]int)
	for _, save := range roll.Saves() {
		b.c.SaveTargets[save] = roll.FirstSaveTarget
	}
	// A level beyond the table of experience has its last mark.
	b.c.Experience = b.rs.ExperienceFor(min(b.c.Level(), len(b.rs.Experience)+1))
	b.c.GrowSlots()
	full := sheet.Derive(b.rs, b.c)
	b.c.HitPoints, b.c.SpiritPoints = full.Body.Max.Total(), full.Spirit.Max.Total()
	b.c.Valor.Points = full.FirstValor()
	b.Sheet = sheet.Derive(b.rs, b.c)
}

// keptDice gives a draft's dice until a step asks for a different one.
type keptDice struct {
	dice []dice.Die
	then dice.Source
}

func (k *keptDice) Roll(sides int) (int, error) {
	if len(k.dice) == 0 || k.dice[0].Sides != sides {
		k.dice = nil
		return k.then.Roll(sides)
	}
	face := k.dice[0].Face
	k.dice = k.dice[1:]
	return face, nil
}
