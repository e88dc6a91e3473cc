package sheet

import (
	"slices"

	"unbowed/rules/character"
	"unbowed/rules/kit"
	"unbowed/rules/roll"
	"unbowed/rules/ruleset"
	"unbowed/rules/tally"
)

// UsualCheckTarget is what a check must reach unless the GM names another.
const UsualCheckTarget = 21

// DeathSave is a death save, before it is rolled.
func (Sheet) DeathSave() roll.Test {
	return roll.Test{Kind: roll.DeathSaveTest, Title: "Death save", Target: character.DeathSaveTarget}
}

// Checkable lists what a check can be made on: the attributes, and sight.
func Checkable() []kit.Stat { return append(kit.Attributes(), kit.Sight) }

// Checkable lists what this character can check: those, and some of the rule set's numbers.
func (s Sheet) Checkable() []kit.Stat {
	all := Checkable()
	for _, number := range s.Numbers {
		if number.Check {
			all = append(all, number.ID)
		}
	}
	return all
}

// CheckName is "Strength" or "Sight".
func CheckName(on kit.Stat) string {
	if on == kit.Sight {
		return "Sight"
	}
	return on.Name()
}

// Check is a check on an attribute, on sight or under a derived number, before it is rolled.
func (s Sheet) Check(on kit.Stat) roll.Test {
	if number := s.Derived(on); number.ID != "" {
		return s.PowerCheck(number.Name+" check", kit.Check{Under: on})
	}
	attribute, more := on, tally.Parts(nil)
	if on == kit.Sight {
		attribute, more = kit.Wisdom, s.Modifier(kit.Sight)
	}
	test := roll.Test{
		Kind: roll.CheckTest, Title: CheckName(on) + " check", Target: UsualCheckTarget,
		Modifiers: tally.Of(attribute.Name(), s.Score(attribute)).With(s.Modifier(kit.Checks)).With(more),
	}
	return s.effects.Edged(test, kit.Checks, attribute, on)
}

// Blind reports a character who makes no sight checks.
func (s Sheet) Blind() bool {
	return slices.ContainsFunc(s.Injuries, func(injury Injury) bool { return injury.noSight })
}

// Situation is an effect that counts only when the player ticks it.
type Situation struct {
	// Trait is what to tick. An item's or a condition's is made from its name.
	Trait  ruleset.TraitID
	Name   string
	When   string
	Amount int
	Edge   kit.Edge
	// Used marks a daily trait that is spent.
	Used bool
}

// Situations lists what can be ticked for saves, for attacks or missile attacks,
// or for a check on an attribute or on sight.
func (s Sheet) Situations(on kit.Stat) []Situation {
	stats := []kit.Stat{on}
	switch {
	case on.IsAttribute() || s.Derived(on).ID != "":
		stats = append(stats, kit.Checks)
	case on == kit.Sight:
		stats = append(stats, kit.Checks, kit.Wisdom)
	case on == kit.MissileAttack || on == kit.MeleeAttack:
		stats = append(stats, kit.Attacks)
	case s.Rules.SaveOn(on).ID != "":
		stats = s.saveStats(s.Rules.SaveOn(on))
	}
	return s.situations(s.effects, stats)
}

func (s Sheet) situations(e roll.Effects, stats []kit.Stat) (all []Situation) {
	for _, effect := range e {
		listed := func(other Situation) bool { return other.Trait == effect.Tick }
		if effect.When == "" || effect.Tick == "" || !slices.Contains(stats, effect.On) || slices.ContainsFunc(all, listed) {
			continue
		}
		situation := Situation{Trait: effect.Tick, Name: effect.Source, When: effect.When, Amount: effect.Add, Edge: effect.Edge}
		if i := s.Character.TraitIndex(effect.Tick); i >= 0 {
			situation.Used = s.Traits[i].Used
		}
		all = append(all, situation)
	}
	return all
}

// Ticks lists what can be ticked for any roll.
func (s Sheet) Ticks() (ticks []ruleset.TraitID) {
	all := slices.Clip(s.effects)
	for _, attack := range s.Attacks() {
		all = append(all, s.loaded(attack).effects[len(s.effects):]...)
	}
	for _, effect := range all {
		if effect.When != "" && effect.Tick != "" {
			ticks = append(ticks, effect.Tick)
		}
	}
	return ticks
}

// Effects are all that bear on the character.
func (s Sheet) Effects() roll.Effects { return s.effects }
