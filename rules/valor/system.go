// Package valor describes each Valor system once: its pools, buttons and printed lines.
// Screens, sheets and commands loop over a description, and never ask which system it is.
// What a button does, and whether it is allowed, is for package action to say.
package valor

import (
	"unbowed/rules/character"
	"unbowed/rules/sheet"
)

// System is what holds for every character who plays by it.
type System struct {
	ID character.ValorSystem
	// Pitch tells it to someone who is choosing.
	Pitch string
	// Role marks a character who is no player's: "NPC".
	Role string
	// HasValor is false for a system that gives none.
	HasValor bool
	// Survives marks one with survival and its Maiming table, and Buys one with a price list.
	Survives, Buys bool
	// Casts marks one whose player enters a kind of caster, slots and resources.
	Casts bool

	describe func(*Description, sheet.Sheet)
	controls func(sheet.Sheet) Controls
}

// Systems lists the systems, the default first.
func Systems() []System { return []System{reserve, momentum, none} }

// Of finds a system. A character who has yet to choose has no Valor.
func Of(id character.ValorSystem) System {
	for _, system := range Systems() {
		if system.ID == id {
			return system
		}
	}
	return none
}

// Name is the system as the player reads it.
func (s System) Name() string { return s.ID.Name() }
