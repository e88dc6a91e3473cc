package campaign

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"unbowed/rules/action"
	"unbowed/rules/character"
	"unbowed/rules/dice"
	"unbowed/rules/fight"
	"unbowed/rules/internal/rows"
	"unbowed/rules/journal"
	"unbowed/rules/kit"
	"unbowed/rules/roll"
	"unbowed/rules/words"
)

func (t *table) needFighter(fighter fight.Fighter) error {
	if fighter.Member == "" {
		return t.needFoe(fighter.Foe)
	}
	if err := t.needMember(fighter.Member); err != nil {
		return err
	}
	if !t.fights(fighter) {
		return fmt.Errorf("%s is dead or away", t.name(fighter.Member))
	}
	return nil
}

// checkPicked refuses someone who is not there, or anyone twice.
func (t *table) checkPicked(picked fight.Picked) error {
	for i, fighter := range picked {
		if err := t.needFighter(fighter); err != nil {
			return err
		}
		if slices.Index(picked, fighter) != i {
			return fmt.Errorf("%s is picked twice", t.fighterName(fighter))
		}
	}
	return nil
}

func (t *table) needPicked(picked fight.Picked) error {
	if len(picked) == 0 {
		return errors.New("pick someone first")
	}
	return t.checkPicked(picked)
}

func saveOf(use kit.Use) roll.Save {
	return roll.Save(strings.TrimSuffix(string(use.Save), "-save"))
}

// aimUse gives a character's item or power the dice of each foe's save, for the user to throw with the rest.
// They go in the user's file, so they say nothing of the foe.
func (t *table) aimUse(targets character.Targets, use kit.Use) (character.Targets, error) {
	if err := t.checkPicked(fight.PickedOf(targets)); err != nil {
		return targets, err
	}
	targets.Saves = nil
	for _, id := range targets.Foes {
		if use.Save == "" {
			break
		}
		edge := t.foe(fight.FoeID(id)).Save(t.findSave(saveOf(use))).Edge()
		targets.Saves = append(targets.Saves, roll.Test{}.With(edge, "a foe"))
	}
	return targets, nil
}

// deliver brings a character's uses to their targets. Any that left while the dice were waiting is passed over.
func (t *table) deliver(by MemberID, uses []character.Using) (err error) {
	for _, using := range uses {
		for _, fighter := range fight.PickedOf(using.Targets) {
			if !t.fights(fighter) {
				continue
			}
			if fighter.Foe != 0 && len(using.Targets.Saves) > 0 {
				using.Saved, err = t.rollSave(fighter.Foe, saveOf(using.Use), facesOf(using.Targets.Saves[0]))
			}
			if err == nil {
				err = t.bring(fighter, using, t.name(by), by)
			}
			if err != nil {
				return err
			}
		}
	}
	return nil
}

// facesOf gives a thrown test's dice again. One die counts for both, should the foe have gained an edge meanwhile.
func facesOf(thrown roll.Test) dice.Source {
	if thrown.Summed {
		return dice.Scripted(nil, dice.ByHand{}).WithTotals([]dice.Total{{Sum: thrown.Total(), Natural: thrown.Die().Face}})
	}
	return dice.Scripted([]int{thrown.Face, cmp.Or(thrown.Dropped, thrown.Face)}, dice.ByHand{})
}

// spares reports a use that does nothing to a foe.
func (t *table) spares(use kit.Use, id fight.FoeID) bool {
	return use.OnlyUnholy && !t.Encounter.Foe(id).Unholy
}

// bring does to one fighter what a use came to. A character rolls their own save; a foe's is rolled already.
func (t *table) bring(to fight.Fighter, using character.Using, from string, by MemberID) error {
	if to.Foe == 0 {
		using.Targets = character.Targets{}
		return t.harm(to.Member, action.Affected{By: from, Using: using}, by)
	}
	// A GM who aims it has judged for themselves what is unholy.
	if t.tale().On && t.spares(using.Use, to.Foe) {
		t.logFoe(to.Foe, journal.Plain, " is not unholy, and took no harm")
		return nil
	}
	using = using.AfterSave()
	if using.Healed > 0 {
		t.wound(to.Foe, -using.Healed, by)
	}
	if condition := using.Use.Condition; condition != nil {
		t.putOnFoe(to.Foe, *condition)
	}
	if using.Dealt > 0 {
		t.hurt(to.Foe, using.Dealt, using.Kinds, by)
	}
	return nil
}

// rollUse rolls the dice of a foe's power, or with no name those of the GM's word.
func (t *table) rollUse(name string, use kit.Use, inSight bool) (using character.Using, err error) {
	using = character.Using{Name: cmp.Or(name, "word"), Use: use}
	using.Healed, using.Dealt, using.Kinds, err = roll.UsePoints(name, use, func(points roll.Points) (dice.Result, error) { return t.rollPoints(points, inSight) })
	return using, err
}

// rollPoints shares a roll whose effect is in sight. A plain number needs no entry.
func (t *table) rollPoints(points roll.Points, inSight bool) (dice.Result, error) {
	purpose := fmt.Sprintf("%s of %s", points.Dice, points.Noun())
	if points.Name != "" {
		purpose = points.Name + ": " + purpose
	}
	result, rolled, err := t.roll(points.Dice, purpose)
	_, title := points.From(result)
	if points.Dice.HasDice() {
		t.log(journal.RollKind, journal.Plain, title, journal.Roll(result))
		t.lastNews().Dice, t.lastNews().Shared = rolled, inSight
		t.lastNews().About = journal.Prelude
	}
	return result, err
}

// spread brings a use that no character made to each of those picked, with their saves.
func (t *table) spread(picked fight.Picked, using character.Using, from string, by MemberID) (err error) {
	for _, fighter := range picked.FoesFirst() {
		using.Saved = false
		if fighter.Foe != 0 && using.Use.Save != "" {
			using.Saved, err = t.rollSave(fighter.Foe, saveOf(using.Use), t.source)
		}
		if err == nil && t.fights(fighter) {
			err = t.bring(fighter, using, from, by)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// Affect is the GM's word on those picked: damage with or without a save, healing, or a condition.
type Affect struct {
	Picked fight.Picked `json:"picked"`
	Use    kit.Use      `json:"use"`
	// By gets any killing blow, and may be nobody.
	By MemberID `json:"by"`
}

func (m Affect) make(t *table) error {
	if m.Use.IsZero() {
		return errors.New("type a number or dice first")
	}
	if err := cmp.Or(t.needPicked(m.Picked), m.Use.Validate()); err != nil {
		return err
	}
	inSight := slices.ContainsFunc(m.Picked, func(fighter fight.Fighter) bool { return !t.Encounter.Foe(fighter.Foe).Hidden })
	if len(m.Picked) > 1 && !m.Use.Damage.HasDice() && !m.Use.Heal.HasDice() {
		// With no roll to head them, the results would not say what they came of.
		t.log(journal.FightKind, journal.Plain, words.Shorten(m.Use.Brief(), 120))
	}
	using, err := t.rollUse("", m.Use, inSight)
	if err != nil {
		return err
	}
	return t.spread(m.Picked, using, "", m.By)
}

// UsePower is a foe's power, on those picked. With none it is for the foe itself, but for its damage.
type UsePower struct {
	Foe    fight.FoeID  `json:"foe"`
	Name   string       `json:"name"`
	Picked fight.Picked `json:"picked"`
}

func (m UsePower) make(t *table) error {
	if err := cmp.Or(t.needAbleFoe(m.Foe), t.checkPicked(m.Picked)); err != nil {
		return err
	}
	foe := t.foe(m.Foe)
	index := kit.Index(foe.Powers, m.Name)
	if index < 0 {
		return fmt.Errorf("%s has no power %s", foe.Name, words.Quote(m.Name))
	}
	power := foe.Powers[index]
	if roll.UsedUp(power) {
		return fmt.Errorf("%s has no use left", words.Shorten(power.Name, 60))
	}
	spent := roll.SpendUse(&power)
	foe.Powers = rows.With(foe.Powers, "", power)
	if t.Encounter.Turn.Foe == m.Foe {
		// Its turn has begun, and with it the chance to recharge is past.
		foe.Recharged = t.Encounter.Round
	}
	if len(m.Picked.Targets().Members) > 0 {
		defer t.comeOut(m.Foe)()
	}
	name := words.Shorten(power.Name, 60)
	t.logFoe(m.Foe, journal.Harm, " used "+name, spent)
	using, err := t.rollUse(name, t.shortLived(power.Use), !foe.Hidden)
	if err != nil {
		return err
	}
	if len(m.Picked) == 0 {
		using.Dealt = 0
		return t.bring(fight.Fighter{Foe: m.Foe}, using, t.Encounter.KnownName(m.Foe), "")
	}
	return t.spread(m.Picked, using, t.Encounter.KnownName(m.Foe), "")
}

// CallSave has each of those picked make a save, with nothing riding on it but what the GM says.
type CallSave struct {
	Picked fight.Picked `json:"picked"`
	Save   roll.Save    `json:"save"`
}

func (m CallSave) make(t *table) error {
	err := cmp.Or(t.needPicked(m.Picked), character.CheckName("save's name", string(m.Save)))
	for _, fighter := range m.Picked.FoesFirst() {
		switch {
		case err != nil:
		case fighter.Foe != 0:
			_, err = t.rollSave(fighter.Foe, m.Save, t.source)
		default:
			err = t.reach(fighter.Member, action.Save{Save: m.Save})
		}
	}
	return err
}

// EndCondition takes a condition off a fighter.
type EndCondition struct {
	Fighter   fight.Fighter
	Condition kit.Condition
}

func (m EndCondition) make(t *table) error {
	if m.Fighter.Foe == 0 {
		return t.act(m.Fighter.Member, action.RemoveRow{Pin: character.PinOf(m.Condition)})
	}
	if err := t.needFoe(m.Fighter.Foe); err != nil {
		return err
	}
	left, err := rows.Without(t.foe(m.Fighter.Foe).Conditions, "condition", m.Condition.Name)
	t.logEnded(m.Fighter.Foe, m.Condition.Name)
	t.setFoesConditions(m.Fighter.Foe, left)
	return err
}
