package kit

import (
	"slices"
	"strings"

	"unbowed/rules/dice"
)

// The stats whose effects change the damage of one kind that is taken.
const (
	// Resists halves it, rounding down.
	Resists Stat = "resist"
	Immune  Stat = "immune"
	// Weak doubles it.
	Weak Stat = "weak"
)

// Defences lists those stats.
func Defences() []Stat { return []Stat{Resists, Immune, Weak} }

// IsDefence reports a stat whose effects name a kind of damage.
func (s Stat) IsDefence() bool { return slices.Contains(Defences(), s) }

var labelBrackets = strings.NewReplacer("[", " ", "]", "")

// DescribeDamage is "2d6 fire damage".
func DescribeDamage(damage dice.Expr) string {
	return labelBrackets.Replace(damage.String()) + " damage"
}
