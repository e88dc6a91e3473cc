package sheet

import (
	"cmp"
	"math"

	"unbowed/rules/character"
)

// Validate refuses current values above their maximums, naming the field as the
// file does.
func (s Sheet) Validate() error {
	c := s.Character
	mostHitPoints := s.Body.Max.Total()
	if c.InDanger {
		mostHitPoints = math.MaxInt32
	}
	return cmp.Or(
		character.CheckRange("hit_points", c.HitPoints, min(c.HitPoints, 0), mostHitPoints),
		character.CheckRange("spirit_points", c.SpiritPoints, 0, s.Spirit.Max.Total()),
		character.CheckRange("valor.points", c.Valor.Points, 0, s.MostValor()),
	)
}
