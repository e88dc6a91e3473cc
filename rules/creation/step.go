package creation

import (
	"slices"

	"unbowed/rules/ruleset"
)

// Step is one page of the wizard.
type Step string

// The steps.
const (
	Identity    Step = "identity"
	Attributes  Step = "attributes"
	Class       Step = "class"
	HitPoints   Step = "hp"
	Spirit      Step = "spirit"
	Empathy     Step = "empathy"
	Hand        Step = "hand"
	Orientation Step = "orientation"
	Fortune     Step = "fortune"
	Valor       Step = "valor"
	Kit         Step = "kit"
	Talents     Step = "talents"
	Innate      Step = "innate"
	Portrait    Step = "portrait"
	Review      Step = "review"
)

// Steps lists the steps in order.
func Steps() []Step {
	return []Step{Identity, Attributes, Class, HitPoints, Spirit, Empathy, Hand, Orientation, Fortune, Valor, Kit, Talents, Innate, Portrait, Review}
}

// StepsOn lists the steps that are on, in order.
func StepsOn(rs *ruleset.Ruleset) []Step {
	return slices.DeleteFunc(Steps(), func(s Step) bool { return !s.On(rs) })
}

// Index is the step's place in Steps; an unknown step counts as the first.
func (s Step) Index() int { return max(0, slices.Index(Steps(), s)) }

// RolledSteps lists the steps that take dice under some rules.
func RolledSteps(rs *ruleset.Ruleset) []Step {
	steps := []Step{Attributes, HitPoints, Empathy, Hand, Orientation, Fortune}
	if Innate.On(rs) {
		return append(steps, Innate)
	}
	return steps
}

// Title names the step.
func (s Step) Title() string {
	return map[Step]string{
		Identity: "Name and race", Attributes: "Attributes", Class: "Class", HitPoints: "Hit points",
		Spirit: "Spirit points", Empathy: "Empathy", Hand: "Handedness", Orientation: "Orientation",
		Fortune: "Bane or boon", Valor: "Valor", Kit: "Kit", Talents: "Powers and skills", Innate: "Innate power", Portrait: "Portrait", Review: "Review",
	}[s]
}

// Optional reports a step that a GM may leave out.
func (s Step) Optional() bool { return s == Hand || s == Orientation || s == Fortune }

// Skippable reports a step that a player may leave out.
func (s Step) Skippable() bool { return s.Optional() || s == Kit || s == Talents || s == Portrait }

// On reports a step that the house rules have not left out.
func (s Step) On(rs *ruleset.Ruleset) bool {
	on, optional := map[Step]bool{Hand: rs.Steps.Handedness, Orientation: rs.Steps.Orientation, Fortune: rs.Steps.Fortune, Innate: rs.InnateDie() > 0}[s]
	return on || !optional
}
