package character

import (
	"unbowed/rules/kit"
)

// Limits on what a character carries, far above real play.
const (
	MaxAdjustments = 100
	// MaxTally bounds coins and experience.
	MaxTally = 999_999_999
)

// Adjustment is the GM's labelled change to a number.
type Adjustment struct {
	On     kit.Stat `json:"on"`
	Amount int      `json:"amount"`
	Label  string   `json:"label"`
}

// Copied holds the totals of a character copied from paper, whose early levels have no rolls.
type Copied struct {
	HitPoints    int `json:"hit_points"`
	SpiritPoints int `json:"spirit_points"`
}
