package valor

import "unbowed/rules/action"

// Controls is what a system offers to press. action.Check says which are allowed just now.
type Controls struct {
	Groups []ButtonGroup
	// Purchases spend Valor, and Powers spend slots, threshold and class resources.
	Purchases, Powers []Button
}

// Controls works out the buttons, which only a screen needs.
func (d Description) Controls() Controls { return d.controls(d.sheet) }

// ButtonGroup is buttons under one caption.
type ButtonGroup struct {
	Name    string
	Buttons []Button
	// Counters are pools that the player steps up and down.
	Counters []Pool
	// Gains marks the ways to come by Valor, which are seldom pressed.
	Gains bool
}

// Button takes an action, or opens a form that ends in one.
type Button struct {
	// Aside is a price or a count, shown after the Label.
	Label, Aside, Hint string
	// Action is, for a button with a Form, the least that the form could ask.
	Action action.Action
	Form   *Form
}

// Form asks for what an action needs.
type Form struct {
	Title, Text, Confirm string
	// Unit names the number that it asks for, if any.
	Unit string
	// Placeholder is for the text that it asks for, if any.
	Placeholder string
	// Choices are names to pick one of, if any.
	Choices []string
	// Forecast has it show what the action would do.
	Forecast bool
	// First is what it opens with.
	First  Input
	Action func(Input) action.Action
}

// Input is a form filled in.
type Input struct {
	Number       int
	Text, Choice string
}
