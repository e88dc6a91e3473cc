package sheet

import (
	"slices"

	"unbowed/rules/character"
	"unbowed/rules/kit"
	"unbowed/rules/roll"
	"unbowed/rules/ruleset"
	"unbowed/rules/tally"
	"unbowed/rules/words"
)

func (s *Sheet) deriveValor(rs *ruleset.Ruleset) {
	c := s.Character
	if c.Valor.System != character.Reserve {
		return
	}
	s.MaxValor = tally.Of("Level", c.Level())
	if c.Hand == character.Right || (c.Hand == character.Ambidextrous && rs.Switches.AmbidextrousBonus) {
		s.MaxValor = s.MaxValor.Plus(words.Capital(c.Hand.Name()), 1)
		lost := slices.ContainsFunc(s.Injuries, func(injury Injury) bool { return rs.Maiming(injury.ID).RightHand })
		if lost && rs.Switches.BonusLostWithHand {
			s.MaxValor = s.MaxValor.Plus("Right hand lost", -1)
		}
	}
	s.MaxValor = s.effects.Apply(kit.MaxValor, s.MaxValor).AtLeast("Never below 0", 0)
	for _, held := range c.Classes() {
		if ability := rs.Class(held.Class).Ability; ability.Name != "" {
			s.Abilities = append(s.Abilities, ability)
		}
	}
	for _, g := range s.grants {
		if g.Ability.Name != "" {
			s.Abilities = append(s.Abilities, g.Ability)
		}
	}
	if !c.IsConstruct() {
		s.SurvivalDie = rs.SurvivalDie(c.Valor.Survivals)
	}
}

// FirstValor is what a new character has.
func (s Sheet) FirstValor() int {
	if s.Character.HasMomentum() {
		return character.FirstMomentum
	}
	return s.MaxValor.Total()
}

// MostValor bounds the pool, also for Momentum, which the rules do not.
func (s Sheet) MostValor() int {
	if s.Character.HasMomentum() {
		return character.MaxTally
	}
	return s.MaxValor.Total()
}

// SurvivalSave is the Health save of someone who has that much Valor left
// after paying to survive.
func (s Sheet) SurvivalSave(valorLeft int) roll.Test {
	test := s.Save(roll.Health)
	test.Survival = true
	test.Modifiers = test.Modifiers.Plus("missing Valor", valorLeft-s.MaxValor.Total())
	return test
}
