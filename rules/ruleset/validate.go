package ruleset

import (
	"errors"
	"fmt"
	"slices"
)

// Percentile is the sides of the die for empathy and orientation.
const Percentile = 100

// validate refuses tables that play could fall through or loop on.
func (rs *Ruleset) validate() error {
	if rs.Switches.DailyHitPoints < 0 || rs.Switches.DailySpiritPointsEach < 0 {
		return errors.New("daily healing cannot be negative")
	}
	if slices.Min(rs.SurvivalDice) < 1 {
		return errors.New("survival_dice: a die needs at least one side")
	}
	if err := covers(rs.EmpathyRolls, Percentile); err != nil {
		return fmt.Errorf("empathy_rolls: %w", err)
	}
	for _, class := range rs.Classes {
		if !class.HitDie.HasDice() || len(class.Spirit) != len(FaithColumns()) {
			return fmt.Errorf("class %s needs a hit_die and %d spirit values", class.ID, len(FaithColumns()))
		}
	}
	for _, race := range rs.Races {
		if err := rs.validateRace(race); err != nil {
			return fmt.Errorf("race %s: %w", race.ID, err)
		}
	}
	if err := rs.validateFortune(); err != nil {
		return err
	}
	return rs.validateMaimings()
}

func (rs *Ruleset) validateRace(race Race) error {
	if len(race.Empathy) != len(rs.EmpathyRolls) {
		return fmt.Errorf("it needs %d empathy values", len(rs.EmpathyRolls))
	}
	if race.Built || race.Risen {
		return nil
	}
	if race.LeftDie < 1 || race.RightDie < 1 {
		return errors.New("it needs a left_die and a right_die")
	}
	var rolls []Range
	for _, row := range race.Orientations {
		rolls = append(rolls, row.Roll)
	}
	return covers(rolls, Percentile)
}

func (rs *Ruleset) validateFortune() error {
	fortune := rs.Fortune
	if err := covers([]Range{fortune.Bane, fortune.Neither, fortune.Boon}, fortune.Die); err != nil {
		return fmt.Errorf("fortune: %w", err)
	}
	for _, column := range []Column{Bane, Boon} {
		var rows []Range
		for _, trait := range rs.Column(column) {
			rows = append(rows, Range{trait.Row, trait.Row})
			if err := validateEffects(trait.Effects); err != nil {
				return fmt.Errorf("trait %s: %w", trait.ID, err)
			}
		}
		if err := covers(rows, fortune.RowDie-1); err != nil {
			return fmt.Errorf("%s rows: %w", column, err)
		}
	}
	return nil
}

func (rs *Ruleset) validateMaimings() error {
	endless, spawned := 0, 0
	for i, row := range rs.Maimings {
		if row.Row != i+1 {
			return fmt.Errorf("maiming %s should be row %d", row.ID, i+1)
		}
		if err := validateEffects(slices.Concat(row.Effects, row.AtLimit.Effects, row.Patched.Effects)); err != nil {
			return fmt.Errorf("maiming %s: %w", row.ID, err)
		}
		if row.Limit == 0 {
			endless++
		}
		spawned += row.MoreRolls
	}
	// With every limited row used up, a die must still call for under one more on average.
	if spawned >= endless {
		return errors.New("rolls on the Maiming table might never end")
	}
	return nil
}

func validateEffects(effects []Effect) error {
	for _, effect := range effects {
		if effect.On.Name() == "" {
			return fmt.Errorf("there is no stat %q", effect.On)
		}
	}
	return nil
}
