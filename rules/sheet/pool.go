package sheet

import (
	"fmt"
	"slices"

	"unbowed/rules/kit"
	"unbowed/rules/ruleset"
	"unbowed/rules/tally"
	"unbowed/rules/words"
)

// Pool is points that are lost and regained.
type Pool struct {
	// Point names one of them: "hit point".
	Point   string
	Current int
	Max     tally.Parts
}

// vitality is what Momentum calls hit points. It has no plural.
const vitality = "Vitality"

// Name is "hit points" or "Vitality".
func (p Pool) Name() string {
	if p.Point == vitality {
		return p.Point
	}
	return p.Point + "s"
}

// Count is "1 hit point" or "3 Vitality".
func (p Pool) Count(points int) string {
	if points == 1 {
		return "1 " + p.Point
	}
	return words.Number(points) + " " + p.Name()
}

// Missing is how many points could be regained.
func (p Pool) Missing() int { return max(0, p.Max.Total()-p.Current) }

// Excess is how far the pool stands above its maximum.
func (p Pool) Excess() int { return max(0, p.Current-p.Max.Total()) }

func (s Sheet) body(rs *ruleset.Ruleset) Pool {
	c := s.Character
	pool := Pool{Point: "hit point", Current: c.HitPoints}
	if c.HasHealth() {
		pool.Point = vitality
	}
	if c.IsConstruct() {
		pool.Point, pool.Max = "structural point", tally.Of("One for each level", c.Level())
	} else {
		pool.Max = tally.Parts(nil).Plus(fromPaper, c.Copied.HitPoints).With(s.hitDice(rs))
	}
	pool.Max = s.effects.Apply(kit.MaxHitPoints, pool.Max).
		Plus("Death Magic, until the next level", -c.DeathMagic).
		AtLeast("Never below 1", 1)
	return pool
}

func (s Sheet) hitDice(rs *ruleset.Ruleset) tally.Parts {
	var total tally.Parts
	for i, name := range s.levelNames(rs) {
		total = total.Plus(name, s.Character.Levels[i].HitPoints)
	}
	bonus := 0
	for _, level := range s.Character.Levels {
		bonus += level.Gained(0) - level.HitPoints
	}
	total = total.Plus(rs.HitPointSource(), bonus)
	for _, effect := range s.effects {
		if !effect.Always(kit.HitPointsPerLevel) {
			continue
		}
		change := 0
		for i, level := range s.Character.Levels {
			// A level copied from paper has no points of its own.
			if i >= effect.After && level.HitPoints > 0 {
				change += level.Gained(effect.Add) - level.Gained(0)
			}
		}
		total = total.Plus(effect.Source, change)
	}
	return total
}

func (s *Sheet) spirit(rs *ruleset.Ruleset) Pool {
	c := s.Character
	pool := Pool{Point: "spirit point", Current: c.SpiritPoints}
	if !c.HasSoul() || len(c.Levels) == 0 {
		return pool
	}
	pool.Max = tally.Of("Faith at creation", c.Levels[0].Faith)
	if c.Copied.SpiritPoints > 0 {
		pool.Max = tally.Of(fromPaper, c.Copied.SpiritPoints)
	}
	for i, name := range s.levelNames(rs) {
		level := c.Levels[i]
		pool.Max = pool.Max.Plus(fmt.Sprintf("%s, at Faith %d", name, level.Faith), level.SpiritPoints)
		class := rs.Class(level.Class)
		note := class.MisprintNote(level.Faith)
		if note != "" && level.SpiritPoints > 0 && level.SpiritPoints != class.Misprint.Corrected && !slices.Contains(s.Remarks, note) {
			s.Remarks = append(s.Remarks, note)
		}
	}
	pool.Max = s.effects.Apply(kit.MaxSpiritPoints, pool.Max).AtLeast("Never below 0", 0)
	return pool
}

// levelNames calls each level by its class and number: "Paladin 2".
func (s Sheet) levelNames(rs *ruleset.Ruleset) []string {
	reached := make(map[ruleset.ClassID]int)
	var names []string
	for _, level := range s.Character.Levels {
		reached[level.Class]++
		names = append(names, fmt.Sprintf("%s %d", rs.Class(level.Class).Name, reached[level.Class]))
	}
	return names
}
