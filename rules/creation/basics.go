package creation

import (
	"cmp"
	"maps"
	"strings"

	"unbowed/rules/character"
	"unbowed/rules/dice"
	"unbowed/rules/kit"
	"unbowed/rules/ruleset"
)

func (b *builder) identity() error {
	race := b.rs.Race(b.d.Race)
	b.c.Name, b.c.Race = strings.TrimSpace(b.d.Name), b.d.Race
	if race.Built {
		b.c.Construct, b.c.Hands = b.d.Construct, b.d.Hands
	}
	if race.Risen {
		b.c.FormerRace = b.d.FormerRace
	}
	if err := character.CheckName("name", b.d.Name); err != nil {
		return unfinished(err.Error())
	}
	switch {
	case race.ID == "":
		return unfinished("choose a race")
	case race.Built && b.c.Construct == "":
		return unfinished("choose Awakened or Living")
	case race.Risen && b.c.FormerRace == "":
		return unfinished("choose a former race")
	}
	return nil
}

// attributes rolls, in sheet order, those that have no typed score.
func (b *builder) attributes(source dice.Source) error {
	b.c.Attributes = copied(b.d.Scores)
	b.AttributeRolls = make(map[kit.Attribute]dice.Result)
	defer func() { b.Rolled = maps.Clone(b.c.Attributes) }()
	for _, attribute := range kit.Attributes() {
		if _, typed := b.d.Scores[attribute]; typed {
			continue
		}
		if b.d.BuysScores(b.rs) {
			b.c.Attributes[attribute] = b.rs.PointBuy.From
			continue
		}
		rolled, err := b.rs.Method(b.d.Method).Dice.Roll(source)
		if err != nil {
			return err
		}
		b.AttributeRolls[attribute] = rolled
		b.c.Attributes[attribute] = min(max(rolled.Total, kit.MinScore), kit.MaxScore)
	}
	return nil
}

// score is an attribute with the race's modifier.
func (b *builder) score(attribute kit.Attribute) int {
	return b.rs.Race(b.c.Race).Score(attribute, b.c.Attributes[attribute])
}

// SetScore types one attribute's score, and leaves the others as they stand.
func (d *Draft) SetScore(rs *ruleset.Ruleset, attribute kit.Attribute, score int) {
	scores := Preview(rs, *d).Rolled
	scores[attribute] = score
	d.Clear(Attributes)
	d.Scores = scores
}

// SwapScores exchanges the scores of two attributes that both have one.
func (d *Draft) SwapScores(rs *ruleset.Ruleset, one, other kit.Attribute) {
	if scores := Preview(rs, *d).Rolled; scores[one] > 0 && scores[other] > 0 {
		d.SetScore(rs, one, scores[other])
		d.SetScore(rs, other, scores[one])
	}
}

func (b *builder) class() error {
	if b.d.Class == "" {
		return unfinished("choose a class")
	}
	return nil
}

// levels gains every level, even past a missing die, so that spirit points and
// Valor can be shown before hit points are rolled.
func (b *builder) levels(source dice.Source) error {
	if class := b.Steps[Class]; !class.Done() {
		return unfinished(class.Missing)
	}
	var stopped error
	rolls := false
	for _, class := range []character.ClassLevel{{Class: b.d.Class, Level: b.d.Level}, {Class: b.d.SecondClass, Level: b.d.SecondLevel}} {
		for i := 0; class.Class != "" && i < class.Level; i++ {
			rolls = rolls || b.c.RollsHitDie(b.rs, class.Class)
			level, err := b.c.NextLevel(b.rs, class.Class, b.score(kit.Faith), source)
			if err == nil {
				level.Bonus, err = b.c.LevelBonus(b.rs, class.Class, b.score, source)
			}
			if err != nil {
				stopped, source = cmp.Or(stopped, err), dice.ByHand{}
			}
			b.c.Levels = append(b.c.Levels, level)
		}
	}
	if !rolls {
		return errMoot
	}
	return stopped
}
