package creation

import (
	"slices"

	"unbowed/rules/character"
	"unbowed/rules/dice"
	"unbowed/rules/kit"
	"unbowed/rules/ruleset"
)

// BodyRace is the race whose rows give handedness and orientation.
func BodyRace(rs *ruleset.Ruleset, c character.Character) ruleset.Race {
	if race := rs.Race(c.Race); !race.Risen {
		return race
	}
	return rs.Race(c.FormerRace)
}

// EmpathyRace is the race whose row gives empathy.
func EmpathyRace(rs *ruleset.Ruleset, c character.Character) ruleset.Race {
	if rs.Switches.FormerRaceEmpathy {
		return BodyRace(rs, c)
	}
	return rs.Race(c.Race)
}

const errNoRace = unfinished("choose a race")

func (b *builder) empathy(source dice.Source) error {
	race, row := EmpathyRace(b.rs, b.c), b.d.EmpathyRow
	if race.ID == "" {
		return errNoRace
	}
	if !b.d.Picked[Empathy] {
		face, err := source.Roll(kit.Percentile)
		if err != nil {
			return err
		}
		row = slices.IndexFunc(b.rs.EmpathyRolls, func(r ruleset.Range) bool { return r.Has(face) })
	}
	b.EmpathyRow, b.c.Empathy = row, race.Empathy[row]
	if row == len(race.Empathy)-1 {
		b.c.EmpathyFaith = b.score(kit.Faith)
	}
	return nil
}

// Dominant reads the two hand dice.
func Dominant(left, right int) character.Hand {
	switch {
	case left > right:
		return character.Left
	case right > left:
		return character.Right
	}
	return character.Ambidextrous
}

func (b *builder) hand(source dice.Source) error {
	race := BodyRace(b.rs, b.c)
	switch {
	case race.ID == "":
		return errNoRace
	case race.Built:
		b.c.Hand = character.Ambidextrous
		return errMoot
	case b.d.Skipped[Hand]:
		return nil
	case b.d.Picked[Hand]:
		if b.c.Hand = b.d.Hand; b.c.Hand == "" {
			return unfinished("choose a hand")
		}
		return nil
	}
	left, err := source.Roll(race.LeftDie)
	if err != nil {
		return err
	}
	right, err := source.Roll(race.RightDie)
	if err != nil {
		return err
	}
	b.c.Hand = Dominant(left, right)
	return nil
}

func (b *builder) orientation(source dice.Source) error {
	race := BodyRace(b.rs, b.c)
	switch {
	case race.ID == "":
		return errNoRace
	case race.Built:
		return errMoot
	}
	b.c.PrivateOrientation = b.d.PrivateOrientation
	switch {
	case b.d.Skipped[Orientation]:
		return nil
	case b.d.Picked[Orientation]:
		b.c.Orientation = b.d.Orientation
		if err := character.CheckName("orientation", string(b.d.Orientation)); err != nil {
			return unfinished(err.Error())
		}
		return nil
	}
	face, err := source.Roll(kit.Percentile)
	for _, row := range race.Orientations {
		if row.Roll.Has(face) {
			b.c.Orientation = row.Is
		}
	}
	return err
}
