package ruleset

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
)

// Percentile is the sides of the die for empathy and orientation.
const Percentile = 100

// maxValue is the most that a character's file accepts from one table entry.
const maxValue = 9999

// validate refuses tables that play could fall through or loop on, or that
// would give a character whose file cannot be opened again.
func (rs *Ruleset) validate() error {
	if err := cmp.Or(
		needIDs("attribute_method", ids(rs.Methods)), needIDs("class", rs.ClassIDs()), needIDs("race", rs.RaceIDs()),
		needIDs("trait", rs.TraitIDs()), needIDs("maiming", rs.MaimingIDs()), needIDs("purchase", rs.PurchaseIDs()),
		within("daily healing", 0, rs.Switches.DailyHitPoints, rs.Switches.DailySpiritPointsEach),
		within("survival_dice", 1, rs.SurvivalDice...),
	); err != nil {
		return err
	}
	for _, method := range rs.Methods {
		if method.Dice.IsZero() {
			return fmt.Errorf("attribute_method %s needs dice", method.ID)
		}
	}
	if err := covers(rs.EmpathyRolls, Percentile); err != nil {
		return fmt.Errorf("empathy_rolls: %w", err)
	}
	for _, class := range rs.Classes {
		if !class.HitDie.HasDice() || len(class.Spirit) != len(FaithColumns()) {
			return fmt.Errorf("class %s needs a hit_die and %d spirit values", class.ID, len(FaithColumns()))
		}
		if err := cmp.Or(within("hit_die", 0, class.HitDie.Min(), class.HitDie.Max()),
			within("spirit", 0, class.Spirit...), within("misprint", 0, class.Misprint.Corrected)); err != nil {
			return fmt.Errorf("class %s: %w", class.ID, err)
		}
	}
	for _, trait := range rs.Traits {
		effects := slices.Clone(trait.Effects)
		for _, option := range trait.Options {
			effects = append(effects, option.Effects...)
		}
		if err := cmp.Or(validateEffects(effects), needAttributes(trait.Mean.Of...)); err != nil {
			return fmt.Errorf("trait %s: %w", trait.ID, err)
		}
	}
	for _, purchase := range rs.Purchases {
		if err := purchase.validate(); err != nil {
			return fmt.Errorf("purchase %s: %w", purchase.ID, err)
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
	if err := within("empathy", 0, race.Empathy...); err != nil {
		return err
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
		if err := cmp.Or(
			validateEffects(slices.Concat(row.Effects, row.AtLimit.Effects, row.Patched.Effects)),
			needAttributes(row.Choose...), within("limit", 0, row.Limit), within("more_rolls", 0, row.MoreRolls),
			within("drain", 0, row.Drain.Max()),
		); err != nil {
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
		if effect.RaiseTo != 0 && (!effect.On.IsAttribute() || effect.RaiseTo > MaxScore) {
			return fmt.Errorf("raise_to takes an attribute, to %d at most", MaxScore)
		}
	}
	return nil
}

func needIDs[ID ~string](table string, all []ID) error {
	if slices.Contains(all, "") {
		return fmt.Errorf("every %s needs an id", table)
	}
	return nil
}

func needAttributes(stats ...Stat) error {
	for _, stat := range stats {
		if !stat.IsAttribute() {
			return fmt.Errorf("there is no attribute %q", stat)
		}
	}
	return nil
}

func within(what string, low int, values ...int) error {
	if slices.Min(values) < low || slices.Max(values) > maxValue {
		return fmt.Errorf("%s must be from %d to %d", what, low, maxValue)
	}
	return nil
}
