package action

import (
	"maps"
	"slices"

	"unbowed/rules/character"
	"unbowed/rules/dice"
	"unbowed/rules/kit"
)

func (a Correct) checkScores(t *turn) error {
	for _, attribute := range slices.Sorted(maps.Keys(a.Scores)) {
		if err := (SetAttribute{Attribute: attribute, Score: a.Scores[attribute]}).check(t); err != nil {
			return err
		}
	}
	return nil
}

// changeScores leaves the character as if it had always had them.
func (a Correct) changeScores(t *turn) {
	born := func(attribute kit.Attribute) int {
		return t.rs.Race(t.c.Race).Score(attribute, t.c.Attributes[attribute])
	}
	maps.Copy(t.c.Attributes, a.Scores)
	if _, corrected := a.Scores[kit.Faith]; corrected {
		t.followFaith(born(kit.Faith))
	}
	for _, table := range t.rs.ScoreTables {
		if _, corrected := a.Scores[table.Attribute]; corrected && table.Gives[kit.HitPointsPerLevel] != nil {
			t.followHitPointDice(t.rs.HitPointDice(born))
		}
	}
}

func (t *turn) followFaith(faith int) {
	if t.c.EmpathyFaith > 0 {
		t.c.EmpathyFaith = faith
	}
	for i := range t.c.Levels {
		t.c.Levels[i].Faith = faith
		t.recountSpirit(&t.c.Levels[i])
	}
}

// recountSpirit passes over a level that was copied from paper, which has no points of its own.
func (t *turn) recountSpirit(level *character.Level) {
	if level.SpiritPoints > 0 || t.c.Copied.SpiritPoints == 0 {
		level.SpiritPoints = t.rs.SpiritPerLevel(t.rs.Class(level.Class), level.Faith)
	}
}

// followHitPointDice keeps what each level rolled, as nearly as the new dice could have shown it.
func (t *turn) followHitPointDice(extra dice.Expr) {
	for i := range t.c.Levels {
		switch level := &t.c.Levels[i]; {
		case level.HitPoints == 0:
		case t.rolledAt(i):
			level.Bonus = min(max(level.Bonus, extra.Min()), extra.Max())
		default:
			level.Bonus = extra.Max()
		}
	}
}
