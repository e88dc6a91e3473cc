// Package sheet derives every number on a character's sheet from its facts,
// each with its parts. The window, the PDF and the command line all read it.
package sheet

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"unbowed/rules/character"
	"unbowed/rules/kit"
	"unbowed/rules/roll"
	"unbowed/rules/ruleset"
	"unbowed/rules/tally"
	"unbowed/rules/words"
)

// FirstArmorClass is the armor class of someone with no armor.
const FirstArmorClass = 10

const fromPaper = "Copied from paper"

// Sheet is a character with its numbers worked out.
type Sheet struct {
	Character character.Character
	Rules     *ruleset.Ruleset
	// Race and Classes are written out: "Undead Elf", "Paladin 3 / Thief 1".
	Race, Classes string
	Status        Status
	Attributes    map[kit.Attribute]tally.Parts
	// Body is hit points, or a Construct's structural points.
	Body Pool
	// Spirit has no Max for a character without a soul.
	Spirit              Pool
	Empathy, Resistance tally.Parts
	ArmorClass          tally.Parts
	Attack              tally.Parts
	// MaxValor is empty for a character without Reserve Valor.
	MaxValor tally.Parts
	// SurvivalDie is the sides of the next one, or 0 for one who rolls none.
	SurvivalDie int
	Injuries    []Injury
	Traits      []Trait
	// Abilities are the uses for Reserve Valor that its classes name.
	Abilities []ruleset.Ability
	// Numbers are those that the rule set adds.
	Numbers []Derived
	// Remarks point out doubtful table values that the numbers rest on.
	Remarks []string

	effects roll.Effects
	grants  []grant
	// skills waits to be asked, since most sheets are derived for a single number.
	skills func() []kit.Skill
}

// Derive works out the sheet. It accepts a half-made character.
func Derive(rs *ruleset.Ruleset, c character.Character) Sheet {
	s := Sheet{Character: c, Rules: rs, Race: raceName(rs, c), Classes: classNames(rs, c), Status: StatusOf(c)}
	s.Injuries = injuries(rs, c)
	s.effects = gather(rs, c, s.Injuries)
	s.Attributes = make(map[kit.Attribute]tally.Parts)
	race := rs.Race(c.Race)
	for attribute, score := range c.Attributes {
		born := tally.Of("Base score", score).Plus(race.Name, race.Score(attribute, score)-score)
		s.Attributes[attribute] = s.effects.Apply(attribute, born).
			AtLeast("Never below 1", kit.MinScore).AtMost("Never above 25", kit.MaxScore)
	}
	s.grants = granted(rs, c)
	s.effects = slices.Concat(classAttack(s.grants), s.scoreEffects(), s.effects)
	s.Traits = s.traits(rs)
	s.Body = s.body(rs)
	s.Spirit = s.spirit(rs)
	origin := "Empathy table"
	if c.Copied != (character.Copied{}) {
		origin = fromPaper
	}
	s.Empathy = s.effects.Apply(kit.Empathy,
		tally.Of(origin, c.Empathy).Plus("Faith at creation", c.EmpathyFaith)).AtLeast("Never below 0", 0)
	s.Resistance = s.effects.Apply(kit.Resistance, tally.Of("Empathy", s.Empathy.Total())).
		AtLeast("Never below empathy", s.Empathy.Total())
	s.ArmorClass = s.effects.Apply(kit.ArmorClass, tally.Of("Unarmored", FirstArmorClass).Plus("Armor", c.Armor))
	s.Attack = s.Modifier(kit.Attacks)
	s.deriveValor(rs)
	s.deriveNumbers()
	if len(s.grants) > 0 {
		s.skills = sync.OnceValue(s.deriveSkills)
	}
	return s
}

// Score is an attribute after caps, banes and injuries.
func (s Sheet) Score(attribute kit.Attribute) int { return s.Attributes[attribute].Total() }

// Modifier is all that effects always add to a stat.
func (s Sheet) Modifier(stat kit.Stat) tally.Parts { return s.effects.Apply(stat, nil) }

// Name is the character's name, fit for one line.
func (s Sheet) Name() string { return words.OneLine(s.Character.Name) }

// Summary is "Human Paladin 3".
func (s Sheet) Summary() string { return strings.TrimSpace(s.Race + " " + s.Classes) }

// Hands is the handedness, with a Construct's tools or grippers.
func (s Sheet) Hands() string {
	if s.Character.Hands != "" {
		return s.Character.Hand.Name() + ", with " + string(s.Character.Hands)
	}
	return s.Character.Hand.Name()
}

func raceName(rs *ruleset.Ruleset, c character.Character) string {
	return strings.TrimSpace(words.Capital(string(c.Construct)) + " " + rs.Race(c.Race).Name + " " + rs.Race(c.FormerRace).Name)
}

func classNames(rs *ruleset.Ruleset, c character.Character) string {
	var names []string
	for _, class := range c.Classes() {
		names = append(names, fmt.Sprintf("%s %d", rs.Class(class.Class).Name, class.Level))
	}
	return strings.Join(names, " / ")
}
