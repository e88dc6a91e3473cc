package view

import (
	"unbowed/rules/sheet"
	"unbowed/widgets"
)

// ConditionInk is StateInk for the roster, until its entries say who is in danger.
func ConditionInk(status sheet.Status, condition string) widgets.Ink {
	return StateInk(status, condition == sheet.InDanger)
}
