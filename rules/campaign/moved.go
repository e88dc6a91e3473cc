package campaign

import (
	"unbowed/rules/bestiary"
	"unbowed/rules/fight"
)

// These have moved, and stay here until their callers follow.
type (
	Bestiary = bestiary.Bestiary
	Kind     = bestiary.Kind
	Band     = bestiary.Band
	Spoils   = bestiary.Spoils
	Fighter  = fight.Fighter
	Picked   = fight.Picked
	FoeID    = fight.FoeID
	Side     = fight.Side
)

// OurBestiary has moved.
func OurBestiary() Bestiary { return bestiary.Ours() }
