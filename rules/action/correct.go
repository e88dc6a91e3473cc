package action

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"

	"unbowed/rules/character"
	"unbowed/rules/journal"
	"unbowed/rules/kit"
	"unbowed/rules/ruleset"
	"unbowed/rules/sheet"
)

// Correct puts right a mistake in how a character was made. A field that is left zero stays as it is.
type Correct struct {
	aside
	Race       ruleset.RaceID
	FormerRace ruleset.RaceID
	Construct  character.Construct
	// Class replaces the first class, and SecondClass the second.
	Class, SecondClass ruleset.ClassID
	Hand               character.Hand
	// Empathy is the score before banes and boons.
	Empathy *int
	// Face is what the hit die showed at a Level, which counts from 1 in the order gained.
	Level, Face int
	// Scores are the attributes as they should have been typed, before the race. Past levels follow them.
	Scores map[kit.Attribute]int
}

func (a Correct) check(t *turn) error {
	if reflect.ValueOf(a).IsZero() {
		return refuse(BadValue, "there is nothing to correct")
	}
	err := cmp.Or(checkOneOf("race", a.Race, append(t.rs.RaceIDs(), "")...),
		checkOneOf("former race", a.FormerRace, append(t.rs.FormerRaceIDs(), "")...),
		checkOneOf("kind of Construct", a.Construct, append(character.Constructs(), "")...),
		checkOneOf("class", a.Class, append(t.rs.ClassIDs(), "")...), checkOneOf("class", a.SecondClass, append(t.rs.ClassIDs(), "")...),
		checkOneOf("handedness", a.Hand, append(character.Handedness(), "")...), a.checkRace(t), a.checkClasses(t), a.checkScores(t))
	if err == nil && a.Empathy != nil {
		err = checkCount("empathy", *a.Empathy)
	}
	if err != nil || (a.Level == 0 && a.Face == 0) {
		return err
	}
	trial := &turn{rs: t.rs, c: t.c.Clone()}
	a.changeRace(trial)
	a.changeClasses(trial)
	return a.checkFace(trial)
}

func (a Correct) checkRace(t *turn) error {
	switch race := t.rs.Race(cmp.Or(a.Race, t.c.Race)); {
	case a.FormerRace != "" && !race.Risen:
		return refuse(BadValue, "only an Undead has a former race")
	case a.Construct != "" && !race.Built:
		return refuse(BadValue, "only a Construct is Awakened or Living")
	case race.Risen && t.formerRace(a.FormerRace) == "":
		return refuse(BadValue, "%s needs a former race", race.Name)
	}
	return nil
}

// formerRace is the one given, or else the race that the character has had in life so far.
func (t *turn) formerRace(given ruleset.RaceID) ruleset.RaceID {
	if slices.Contains(t.rs.FormerRaceIDs(), t.c.Race) {
		return cmp.Or(given, t.c.Race)
	}
	return cmp.Or(given, t.c.FormerRace)
}

func (a Correct) checkClasses(t *turn) error {
	switch classes := t.c.Classes(); {
	case len(classes) == 1 && a.SecondClass != "":
		return refuse(DoesNotApply, "this character has no second class")
	case len(classes) == 2 && cmp.Or(a.Class, classes[0].Class) == cmp.Or(a.SecondClass, classes[1].Class):
		return refuse(BadValue, "the second class must differ from the first")
	}
	return nil
}

func (a Correct) checkFace(t *turn) error {
	if err := character.CheckRange("the level", a.Level, 1, len(t.c.Levels)); err != nil {
		return badValue(err)
	}
	level := t.c.Levels[a.Level-1]
	if t.c.IsConstruct() || level.HitPoints == 0 || !t.rolledAt(a.Level-1) {
		return refuse(DoesNotApply, "no hit die was rolled for level %d", a.Level)
	}
	class := t.rs.Class(level.Class)
	bonus := hitDieBonus(class)
	return badValue(character.CheckRange("the roll of "+class.HitDie.String(), a.Face, class.HitDie.Min()-bonus, class.HitDie.Max()-bonus))
}

// rolledAt reports a level whose hit die is rolled by one of flesh, and not taken at its highest.
func (t *turn) rolledAt(index int) bool {
	earlier := character.Character{Levels: t.c.Levels[:index]}
	return earlier.RollsHitDie(t.rs, t.c.Levels[index].Class)
}

// hitDieBonus is the 1 of d6+1.
func hitDieBonus(class ruleset.Class) (bonus int) {
	for _, term := range class.HitDie.Terms() {
		if term.Sides == 0 {
			bonus += term.Sign * term.Count
		}
	}
	return bonus
}

func (a Correct) apply(t *turn) {
	t.log(journal.EditKind, journal.Plain, "Corrected the character", a.change(t)...)
}

// Foresee says what would change on a character's sheet, or why the correction is refused.
func (a Correct) Foresee(rs *ruleset.Ruleset, c character.Character) ([]string, error) {
	return foresee(rs, c, a, a.change)
}

func (a Correct) change(t *turn) []journal.Figure {
	before := t.sheet()
	a.changeRace(t)
	a.changeClasses(t)
	a.changeScores(t)
	t.c.Hand = cmp.Or(a.Hand, t.c.Hand)
	if a.Empathy != nil {
		t.c.Empathy, t.c.EmpathyFaith = *a.Empathy, 0
	}
	if a.Level > 0 {
		level := &t.c.Levels[a.Level-1]
		level.HitPoints = a.Face + hitDieBonus(t.rs.Class(level.Class))
	}
	return t.settleCorrection(before)
}

func (a Correct) changeRace(t *turn) {
	race, former, wasBuilt := t.rs.Race(cmp.Or(a.Race, t.c.Race)), t.formerRace(a.FormerRace), t.c.IsConstruct()
	t.c.Race, t.c.FormerRace = race.ID, ""
	if race.Risen {
		t.c.FormerRace = former
	}
	if race.Built {
		t.c.Construct = cmp.Or(a.Construct, t.c.Construct, character.Living)
		return
	}
	t.c.Construct, t.c.Hands, t.c.RoundDamage = "", "", 0
	if wasBuilt && t.c.Copied.HitPoints == 0 {
		t.fillHitDice()
	}
}

// fillHitDice gives the levels that were gained as a Construct the hit points that they never rolled.
func (t *turn) fillHitDice() {
	for i := range t.c.Levels {
		level := &t.c.Levels[i]
		die := t.rs.Class(level.Class).HitDie
		switch {
		case level.HitPoints > 0:
		case t.rolledAt(i):
			level.HitPoints = (die.Min() + die.Max() + 1) / 2
		default:
			level.HitPoints = die.Max()
		}
	}
}

func (a Correct) changeClasses(t *turn) {
	first := t.c.Levels[0].Class
	for i := range t.c.Levels {
		level, id := &t.c.Levels[i], a.SecondClass
		if level.Class == first {
			id = a.Class
		}
		if id == "" || id == level.Class {
			continue
		}
		class := t.rs.Class(id)
		face := level.HitPoints - hitDieBonus(t.rs.Class(level.Class))
		level.Class = id
		t.recountSpirit(level)
		switch die := class.HitDie; {
		case level.HitPoints == 0:
		case t.rolledAt(i):
			level.HitPoints = min(max(face+hitDieBonus(class), die.Min()), die.Max())
		default:
			level.HitPoints = die.Max()
		}
	}
}

// LevelDown takes back the level last gained.
type LevelDown struct{ aside }

func (LevelDown) check(t *turn) error {
	if len(t.c.Levels) == 1 {
		return refuse(DoesNotApply, "the first level cannot be taken back")
	}
	return nil
}

func (a LevelDown) apply(t *turn) {
	class := t.c.Levels[len(t.c.Levels)-1].Class
	title := fmt.Sprintf("Took back %s %d", t.rs.Class(class).Name, t.c.LevelIn(class))
	t.log(journal.GrowthKind, journal.Plain, title, a.change(t)...)
}

// Foresee says what would change on a character's sheet, or why the level cannot be taken back.
func (a LevelDown) Foresee(rs *ruleset.Ruleset, c character.Character) ([]string, error) {
	return foresee(rs, c, a, a.change)
}

func (LevelDown) change(t *turn) []journal.Figure {
	before, left := t.sheet(), len(t.c.Levels)-1
	t.c.Levels = t.c.Levels[:left]
	var figures []journal.Figure
	if level := t.c.Level(); level < before.Character.Level() && len(t.c.Picks) >= level {
		t.c.GiveBackPick()
		figures = append(figures, remark("The latest pick goes with it"))
	}
	if slots := t.growSlots(); slots != (journal.Figure{}) {
		figures = append(figures, slots)
	}
	for i := range t.c.Traits {
		t.c.Traits[i].After = min(t.c.Traits[i].After, left)
	}
	return append(t.settleCorrection(before), figures...)
}

// settleCorrection keeps wounds and spent points as far below their maximums as they were, and lists all that changed.
func (t *turn) settleCorrection(before sheet.Sheet) []journal.Figure {
	after := t.sheet()
	figures := []journal.Figure{
		reworded("Race and class", before.Summary(), after.Summary()),
		reworded("Hand", cmp.Or(before.Hands(), "not given"), cmp.Or(after.Hands(), "not given")),
	}
	figures = slices.Concat(figures, changedNumbers(before, after), changedSheet(before, after), t.keepWounds(before, after))
	spirit := after.Spirit.Max.Total() - before.Spirit.Missing()
	figures = append(figures, t.setSpirit(max(0, spirit)))
	if t.needReserve() == nil {
		valor := t.c.Valor.Points + after.MaxValor.Total() - before.MaxValor.Total()
		figures = append(figures, t.setValor(max(0, valor)))
	}
	figures = slices.DeleteFunc(figures, func(figure journal.Figure) bool { return figure == journal.Figure{} })
	if len(figures) == 0 {
		return []journal.Figure{remark("Nothing on the sheet changes")}
	}
	return figures
}

// keepWounds never fells one who stood, and never kills one who was down.
func (t *turn) keepWounds(before, after sheet.Sheet) []journal.Figure {
	m, standing := &t.c.Momentum, before.Status == sheet.OK
	points := t.c.HitPoints + after.Body.Max.Total() - before.Body.Max.Total()
	switch {
	case t.c.HasHealth():
		points = max(points, 0)
	case t.c.Dead:
		points = min(t.c.HitPoints, after.Body.Max.Total())
	case standing:
		points = max(points, 1)
	default:
		points = max(points, after.LethalAt()+1)
	}
	figures := []journal.Figure{change(after.Body.Name(), &t.c.HitPoints, points)}
	if standing && t.c.Dying() {
		m.DeathSaves = character.DeathSaves{}
		figures = append(figures, change("Health", &m.Health.Now, 1))
	}
	return figures
}
