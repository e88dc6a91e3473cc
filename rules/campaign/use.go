package campaign

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"unbowed/rules/action"
	"unbowed/rules/character"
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

// aimUse gives a character's item or power the save of each foe that it is aimed at, for the user to roll with the rest.
func (t *table) aimUse(targets character.Targets, use kit.Use) (character.Targets, error) {
	if err := t.checkPicked(fight.PickedOf(targets)); err != nil {
		return targets, err
	}
	targets.Saves = nil
	for _, id := range targets.Foes {
		if use.Save == "" {
			break
		}
		foe := *t.foe(fight.FoeID(id))
		if foe.Hidden {
			// The save goes in the user's own journal.
			foe.Name = "Something"
		}
		targets.Saves = append(targets.Saves, foe.Save(t.findSave(saveOf(use))))
	}
	return targets, nil
}

// deliver brings a character's uses to their targets. Any that left while the dice were waiting is passed over.
func (t *table) deliver(by MemberID, uses []character.Using) error {
	for _, using := range uses {
		for _, fighter := range fight.PickedOf(using.Targets) {
			if !t.fights(fighter) {
				continue
			}
			if err := t.bring(fighter, using, t.name(by), by); err != nil {
				return err
			}
		}
	}
	return nil
}

// bring does to one fighter what a use came to. A character rolls their own save; a foe's is rolled already.
func (t *table) bring(to fight.Fighter, using character.Using, from string, by MemberID) error {
	if to.Foe == 0 {
		using.Targets = character.Targets{}
		return t.harm(to.Member, action.Affected{By: from, Using: using}, by)
	}
	if using.Healed > 0 {
		t.wound(to.Foe, -using.Healed, by)
	}
	if condition := using.Use.Condition; condition != nil {
		t.putOnFoe(to.Foe, *condition)
	}
	if damage := using.Use.DamageAfter(using.Dealt, using.Saved); damage > 0 {
		t.wound(to.Foe, damage, by)
	}
	return nil
}

// rollUse rolls the dice of a foe's power, or with no name and no foe those of the GM's word.
func (t *table) rollUse(name string, use kit.Use, of fight.FoeID) (using character.Using, err error) {
	using = character.Using{Name: cmp.Or(name, "word"), Use: use}
	using.Healed, using.Dealt, err = roll.UsePoints(name, use, func(points roll.Points) (int, error) { return t.rollPoints(points, of) })
	return using, err
}

// rollPoints keeps a hidden foe's roll for the GM only. A plain number needs no entry.
func (t *table) rollPoints(points roll.Points, of fight.FoeID) (int, error) {
	purpose := fmt.Sprintf("%s of %s", points.Dice, points.Noun())
	if points.Name != "" {
		purpose = points.Name + ": " + purpose
	}
	result, rolled, err := t.roll(points.Dice, purpose)
	amount, title := points.From(result)
	if len(rolled) > 0 {
		t.log(journal.RollKind, journal.Plain, title, journal.Roll(result))
		t.lastNews().Dice = rolled
		t.hideIfHidden(of)
	}
	return amount, err
}

// spread brings a use that no character made to each of those picked, with their saves.
func (t *table) spread(picked fight.Picked, using character.Using, from string, by MemberID) (err error) {
	for _, fighter := range picked.FoesFirst() {
		using.Saved = false
		if fighter.Foe != 0 && using.Use.Save != "" {
			using.Saved, err = t.rollSave(fighter.Foe, saveOf(using.Use))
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
	using, err := t.rollUse("", m.Use, 0)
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
	if err := cmp.Or(t.needFoe(m.Foe), t.checkPicked(m.Picked)); err != nil {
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
	if len(m.Picked.Targets().Members) > 0 {
		t.setHidden(m.Foe, false)
	}
	name := words.Shorten(power.Name, 60)
	t.logFoe(m.Foe, journal.Harm, foe.Name+" used "+name, spent)
	using, err := t.rollUse(name, power.Use, m.Foe)
	if err != nil {
		return err
	}
	if len(m.Picked) == 0 {
		using.Dealt = 0
		return t.bring(fight.Fighter{Foe: m.Foe}, using, foe.ShortName(), "")
	}
	return t.spread(m.Picked, using, foe.ShortName(), "")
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
			_, err = t.rollSave(fighter.Foe, m.Save)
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

func (m EndCondition) make(t *table) (err error) {
	if m.Fighter.Foe == 0 {
		return t.act(m.Fighter.Member, action.RemoveRow{Pin: character.PinOf(m.Condition)})
	}
	if err := t.needFoe(m.Fighter.Foe); err != nil {
		return err
	}
	foe := t.foe(m.Fighter.Foe)
	foe.Conditions, err = rows.Without(foe.Conditions, "condition", m.Condition.Name)
	t.logEnded(m.Fighter.Foe, m.Condition.Name)
	return err
}
