package action

import (
	"cmp"
	"fmt"

	"unbowed/rules/character"
	"unbowed/rules/journal"
	"unbowed/rules/kit"
	"unbowed/rules/ruleset"
	"unbowed/rules/sheet"
	"unbowed/rules/words"
)

// LevelUp gains a level in a class: the first by default, or a new second one.
type LevelUp struct {
	play
	Class ruleset.ClassID
	// Exercised spares a character the weight that a bane would add.
	Exercised bool
}

func (a LevelUp) class(t *turn) ruleset.ClassID { return cmp.Or(a.Class, t.c.Levels[0].Class) }

func (a LevelUp) check(t *turn) error {
	class := t.rs.Class(a.class(t))
	switch level := t.c.LevelIn(class.ID); {
	case class.ID == "":
		return refuse(BadValue, "there is no class %s", words.Quote(string(a.Class)))
	case level == 0 && len(t.c.Classes()) > 1:
		return refuse(DoesNotApply, "a character has at most two classes")
	case level == character.MaxLevel:
		return refuse(DoesNotApply, "%s is already at level %d, the highest", class.Name, level)
	}
	return nil
}

func (a LevelUp) apply(t *turn) {
	t.next(character.Task{Kind: character.RollLevel, Class: a.class(t), Exercised: a.Exercised})
}

func (t *turn) rollLevel(task character.Task) error {
	before := t.sheet()
	level, err := t.c.NextLevel(t.rs, task.Class, before.Score(kit.Faith), t.dice)
	if err != nil {
		return err
	}
	var details []journal.Figure
	if len(t.dice.Rolled()) > 0 {
		if t.c.Momentum.Advantage {
			t.c.Momentum.Advantage = false
			second, err := t.rs.Class(task.Class).HitDie.Roll(t.dice)
			if err != nil {
				return err
			}
			level.HitPoints = max(level.HitPoints, second.Total)
		}
		t.remember(character.Task{Kind: character.RollHitDie}, false)
	}
	level.Bonus, err = t.c.LevelBonus(t.rs, task.Class, before.Score, t.dice)
	if err != nil {
		return err
	}
	for _, die := range t.dice.Rolled() {
		details = append(details, journal.Face(die))
	}
	if level.Bonus != 0 {
		details = append(details, remark(t.rs.HitPointSource()+" "+words.Signed(level.Bonus)))
	}
	owed := -t.unflooredMaximum()
	t.c.Levels = append(t.c.Levels, level)
	rises := t.c.Level() > before.Character.Level()
	if rises {
		t.c.DeathMagic, t.c.Valor.Survivals = 0, 0
	}
	after := t.sheet()
	body, spirit := before.Body.Max.Total(), before.Spirit.Max.Total()
	owed += t.unflooredMaximum()
	t.c.HitPoints = min(t.c.HitPoints+owed, after.Body.Max.Total()+before.Body.Excess())
	t.c.SpiritPoints += after.Spirit.Max.Total() - spirit
	class := t.rs.Class(task.Class)
	details = append(details,
		change("maximum "+after.Body.Name(), &body, after.Body.Max.Total()),
		change("maximum spirit points", &spirit, after.Spirit.Max.Total()))
	details = append(details, changedSheet(before, after)...)
	details = append(details, t.growSlots())
	if rises && t.needReserve() == nil {
		details = append(details, t.setValor(after.MaxValor.Total()))
	}
	if t.c.HasSoul() && !t.rs.Switches.CorrectMisprints {
		details = append(details, remark(class.MisprintNote(level.Faith)))
	}
	details = append(details, t.picksLeft())
	t.log(journal.GrowthKind, journal.Valor, fmt.Sprintf("Became %s %d", class.Name, t.c.LevelIn(class.ID)), details...)
	if rises && !task.Exercised {
		return t.gainWeight()
	}
	return nil
}

// rerollHitDie replaces the roll of the latest level.
func (t *turn) rerollHitDie() error {
	level, maximum := &t.c.Levels[len(t.c.Levels)-1], t.sheet().Body.Max.Total()
	rolled, dropped, err := t.rollBetter(t.rs.Class(level.Class).HitDie)
	if err != nil {
		return err
	}
	level.HitPoints = rolled.Total
	body := t.sheet().Body
	points := max(0, t.c.HitPoints+body.Max.Total()-maximum)
	t.log(journal.GrowthKind, journal.Plain, "Hit die rerolled", journal.Roll(rolled), dropped, change("maximum", &maximum, body.Max.Total()), t.setBody(points))
	return nil
}

// wholeMaximum is the maximum without what Death Magic holds.
func (t *turn) wholeMaximum() int {
	whole := t.c
	whole.DeathMagic = 0
	return sheet.Derive(t.rs, whole).Body.Max.Total()
}

// unflooredMaximum counts all that Death Magic took, even past a maximum of 1,
// since all of it comes back.
func (t *turn) unflooredMaximum() int { return t.wholeMaximum() - t.c.DeathMagic }

func (t *turn) gainWeight() error {
	for _, effect := range t.sheet().Rolled(kit.WeightPerLevel) {
		gain, err := effect.Dice.Roll(t.dice)
		if err != nil {
			return err
		}
		if t.c.Weight > 0 {
			t.c.Weight += gain.Total
		} else {
			t.c.WeightGained += gain.Total
		}
		t.log(journal.GrowthKind, journal.Plain, fmt.Sprintf("%s: gained %d lb", effect.Source, gain.Total), journal.Roll(gain))
	}
	return nil
}
