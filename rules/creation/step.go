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
	Review      Step = "review"
)

// Steps lists the steps in order.
func Steps() []Step {
	return []Step{Identity, Attributes, Class, HitPoints, Spirit, Empathy, Hand, Orientation, Fortune, Valor, Review}
}

// RolledSteps lists the steps that take dice.
func RolledSteps() []Step {
	return []Step{Attributes, HitPoints, Empathy, Hand, Orientation, Fortune}
}

// Title names the step.
func (s Step) Title() string {
	return map[Step]string{
		Identity: "Name and race", Attributes: "Attributes", Class: "Class", HitPoints: "Hit points",
		Spirit: "Spirit points", Empathy: "Empathy", Hand: "Handedness", Orientation: "Orientation",
		Fortune: "Bane or boon", Valor: "Valor", Review: "Review",
	}[s]
}

// Index is the step's place in order; an unknown step counts as the first.
func (s Step) Index() int { return max(0, slices.Index(Steps(), s)) }

// Optional reports a step that a GM may leave out.
func (s Step) Optional() bool { return s == Hand || s == Orientation || s == Fortune }

// On reports a step that the house rules have not left out.
func (s Step) On(rs *ruleset.Ruleset) bool {
	on, optional := map[Step]bool{Hand: rs.Steps.Handedness, Orientation: rs.Steps.Orientation, Fortune: rs.Steps.Fortune}[s]
	return on || !optional
}

// StepsOn lists the steps that are on, in order.
func StepsOn(rs *ruleset.Ruleset) []Step {
	return slices.DeleteFunc(Steps(), func(s Step) bool { return !s.On(rs) })
}
