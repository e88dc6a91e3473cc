package character

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"unicode/utf8"

	"unbowed/rules/dice"
	"unbowed/rules/kit"
	"unbowed/rules/roll"
	"unbowed/rules/ruleset"
	"unbowed/rules/valid"
	"unbowed/rules/words"
)

// Limits, all far above real play.
const (
	MaxNameLength = 500
	maxTextLength = 100_000
	// MaxAmount bounds each number that a player types, such as damage.
	MaxAmount = 9999
	// MaxDeferred bounds what can wait behind an open question.
	MaxDeferred = 1000
	// maxStored bounds numbers that add up over a career.
	maxStored = 1_000_000_000
)

// CheckName refuses a name that is blank or too long.
func CheckName(what, name string) error { return valid.Named(what, name) }

// CheckText refuses notes that are too long.
func CheckText(text string) error {
	return checkLength("a note", text, maxTextLength)
}

func checkLength(what, text string, most int) error {
	if !utf8.ValidString(text) {
		return fmt.Errorf("%s must be text in UTF-8", what)
	}
	if length := utf8.RuneCountInString(text); length > most {
		return fmt.Errorf("%s can have at most %d characters, and this has %d", what, most, length)
	}
	return nil
}

// CheckRange refuses a number outside its bounds.
func CheckRange(what string, n, low, high int) error {
	if n < low || n > high {
		return fmt.Errorf("%s must be from %s to %s, not %s", what, words.Number(low), words.Number(high), words.Number(n))
	}
	return nil
}

func checkKnown[S ~string](field string, value S, known []S) error {
	if !slices.Contains(known, value) {
		return fmt.Errorf("%s cannot be %s", field, words.Quote(string(value)))
	}
	return nil
}

// Validate refuses facts that no play could have led to, naming the field as
// the file does.
func (c Character) Validate(rs *ruleset.Ruleset) error {
	return cmp.Or(
		CheckName("name", c.Name), CheckText(c.Notes),
		c.validateRace(rs), c.validateLevels(rs), c.validateNumbers(), c.validateMarks(rs), c.validateAgenda(rs),
		c.validateKit(rs), c.validateRows(), c.validateMomentum(),
	)
}

func (c Character) validateRace(rs *ruleset.Ruleset) error {
	formerRaces, constructs := []ruleset.RaceID{""}, []Construct{""}
	if rs.Race(c.Race).Risen {
		formerRaces = rs.FormerRaceIDs()
	}
	if rs.Race(c.Race).Built {
		constructs = Constructs()
	}
	return cmp.Or(
		checkKnown("race", c.Race, rs.RaceIDs()),
		checkKnown("former_race", c.FormerRace, formerRaces),
		checkKnown("construct", c.Construct, constructs),
		checkKnown("hands", c.Hands, []Hands{"", Tools, Grippers}),
		checkKnown("hand", c.Hand, append(Handedness(), "")),
		checkLength("orientation", string(c.Orientation), MaxNameLength),
		checkKnown("valor.system", c.Valor.System, ValorSystems()),
	)
}

func (c Character) validateLevels(rs *ruleset.Ruleset) error {
	problems := []error{
		CheckRange("the number of classes in levels", len(c.Classes()), 1, 2),
		CheckRange("the number of levels in one class", c.Level(), 1, MaxLevel),
	}
	for _, level := range c.Levels {
		problems = append(problems,
			checkKnown("levels.class", level.Class, rs.ClassIDs()),
			CheckRange("levels.hit_points", level.HitPoints, 0, MaxAmount),
			CheckRange("levels.bonus", level.Bonus, -maxStored, maxStored),
			CheckRange("levels.faith", level.Faith, kit.MinScore, kit.MaxScore),
			CheckRange("levels.spirit_points", level.SpiritPoints, 0, MaxAmount))
	}
	return cmp.Or(problems...)
}

func (c Character) validateNumbers() error {
	problems := []error{
		CheckRange("hit_points", c.HitPoints, -maxStored, maxStored),
		CheckRange("spirit_points", c.SpiritPoints, 0, maxStored),
		CheckRange("empathy", c.Empathy, 0, MaxAmount),
		CheckRange("empathy_faith", c.EmpathyFaith, 0, kit.MaxScore),
		CheckRange("death_magic", c.DeathMagic, 0, maxStored),
		CheckRange("round_damage", c.RoundDamage, 0, MaxAmount),
		CheckRange("valor.points", c.Valor.Points, 0, maxStored),
		CheckRange("valor.survivals", c.Valor.Survivals, 0, maxStored),
		CheckRange("calendar.days", c.Calendar.Days, 0, maxStored),
		CheckRange("calendar.peace", c.Calendar.Peace, 0, Week-1),
		CheckRange("calendar.bed_rest", c.Calendar.BedRest, 0, Week-1),
	}
	for _, attribute := range kit.Attributes() {
		problems = append(problems,
			CheckRange("attributes."+string(attribute), c.Attributes[attribute], kit.MinScore, kit.MaxScore))
	}
	for _, save := range roll.Saves() {
		problems = append(problems, CheckRange("save_targets."+string(save), c.SaveTargets[save], 1, MaxSaveTarget))
	}
	for _, save := range slices.Sorted(maps.Keys(c.SaveChanges)) {
		problems = append(problems, CheckRange("save_changes."+string(save), c.SaveChanges[save], -MaxSaveTarget, MaxSaveTarget))
	}
	for _, pool := range slices.Sorted(maps.Keys(c.PoolsSpent)) {
		problems = append(problems, CheckRange("pools_spent."+string(pool), int(math.Floor(c.PoolsSpent[pool])), 0, maxStored))
	}
	return cmp.Or(problems...)
}

// MaxSaveTarget bounds a save's target.
const MaxSaveTarget = 40

func (c Character) validateMarks(rs *ruleset.Ruleset) error {
	var problems []error
	for i, trait := range c.Traits {
		if c.TraitIndex(trait.ID) != i {
			problems = append(problems, fmt.Errorf("traits has %s twice", words.Quote(string(trait.ID))))
		}
		problems = append(problems,
			CheckRange("traits.after", trait.After, 0, 2*MaxLevel),
			checkKnown("traits.id", trait.ID, rs.TraitIDs()),
			checkKnown("traits.option", trait.Option, append(rs.Trait(trait.ID).OptionIDs(), "")))
	}
	for _, injury := range c.Injuries {
		problems = append(problems,
			checkKnown("injuries.id", injury.ID, rs.MaimingIDs()),
			checkKnown("injuries.from", injury.From, append(kit.Attributes(), kit.MaxHitPoints, "")),
			CheckRange("injuries.amount", injury.Amount, 0, MaxAmount))
	}
	for _, throw := range c.LastMaiming {
		problems = append(problems, CheckRange("last_maiming.face", throw.Face, 1, len(rs.Maimings)))
	}
	return cmp.Or(problems...)
}

func (c Character) validateAgenda(rs *ruleset.Ruleset) error {
	if len(c.Agenda) > 0 && !c.Pending().Waits() {
		return errors.New("agenda must start with a question")
	}
	problems := []error{CheckRange("the length of deferred", len(c.Deferred), 0, MaxDeferred)}
	if last := c.LastRoll.Task; last.Kind != "" {
		problems = append(problems, c.validateTask(rs, last),
			checkKnown("last_roll.task.kind", last.Kind, []TaskKind{RollTest, RollExpression, RollTrait, RollHitDie}))
	}
	for _, task := range c.Agenda {
		for _, die := range task.Dice {
			problems = append(problems, dice.CheckFace(die.Face, die.Sides))
		}
		problems = append(problems, c.validateTask(rs, task))
	}
	return cmp.Or(problems...)
}

func (c Character) validateTask(rs *ruleset.Ruleset, task Task) error {
	if task.Using != nil {
		if err := task.Using.Validate(rs); err != nil {
			return err
		}
	}
	if err := task.Test.ValidateDie(); err != nil {
		return err
	}
	switch task.Kind {
	case RollUse, TakeUse, RollOnAnimal, RollConditionDamage, RollConditionHealing:
		if task.Using == nil {
			return errors.New("agenda.using is missing")
		}
		return nil
	case FinishRound, MortalWound, RollMaiming, RollExpression, RollPoints, RollHitDie, RollBlow, RollBlowDamage, RollAnimalsBlow, HeldBlow:
		return nil
	case RollCoins:
		return task.CoinDice.Validate()
	case RollInnate:
		return CheckRange("the die for an innate power", rs.InnateDie(), 1, maxStored)
	case RollSurvival:
		return CheckRange("valor.points, during a survival,", c.Valor.Points, 1, maxStored)
	case RollTest, FailedSave:
		if task.Test.Kind == roll.SaveTest {
			return checkKnown("agenda.test.save", task.Test.Save, roll.SavesOf(rs))
		}
		return checkKnown("agenda.test.kind", task.Test.Kind, []roll.TestKind{roll.CheckTest, roll.AttackTest, roll.DeathSaveTest})
	case RollInjury:
		return checkKnown("agenda.maiming", task.Maiming, rs.MaimingIDs())
	case RollLevel:
		return checkKnown("agenda.class", task.Class, rs.ClassIDs())
	case RollTrait:
		return checkKnown("agenda.trait", task.Trait, rs.TraitIDs())
	case Choice:
		if task.Injury >= 0 && task.Injury < len(c.Injuries) && len(rs.Maiming(c.Injuries[task.Injury].ID).Choose) > 0 {
			return nil
		}
		return errors.New("agenda.injury must point to an injury with a choice")
	}
	return fmt.Errorf("agenda.kind cannot be %s", words.Quote(string(task.Kind)))
}
