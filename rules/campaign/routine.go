package campaign

import (
	"cmp"
	"fmt"
	"slices"

	"unbowed/rules/action"
	"unbowed/rules/dice"
	"unbowed/rules/fight"
	"unbowed/rules/internal/rows"
	"unbowed/rules/journal"
	"unbowed/rules/kit"
	"unbowed/rules/roll"
	"unbowed/rules/words"
)

// Routine is all of a foe's attacks for one turn, dealt out among those picked.
// Each waits until its target has answered the one before, and none falls on one who is by then down.
type Routine struct {
	Foe fight.FoeID `json:"foe"`
	// Weapon is any attack of the routine.
	Weapon kit.ID       `json:"weapon"`
	Picked fight.Picked `json:"picked"`
	// The Circumstances are those of the first attack.
	action.Circumstances
}

func (m Routine) make(t *table) error {
	if err := cmp.Or(t.needAbleFoe(m.Foe), t.needPicked(m.Picked)); err != nil {
		return err
	}
	var blows []fight.Blow
	for i, weapon := range t.foe(m.Foe).Routine(m.Weapon).Blows() {
		blows = append(blows, fight.Blow{By: m.Foe, At: m.Picked[i%len(m.Picked)], Weapon: weapon.Key()})
	}
	if blows == nil {
		return fmt.Errorf("%s has no attack %s", t.foe(m.Foe).Name, words.Quote(string(m.Weapon)))
	}
	t.Encounter.Blows = slices.Concat(t.Encounter.Blows, blows[1:])
	first := attackOf(blows[0])
	first.Circumstances = m.Circumstances
	return first.make(t)
}

func attackOf(blow fight.Blow) Attack {
	return Attack{By: fight.Fighter{Foe: blow.By}, At: blow.At, Weapon: blow.Weapon}
}

// nextBlow takes the first attack that need not wait from those still to come, and drops any that no longer can be made.
func (t *table) nextBlow() Move {
	e := &t.Encounter
	for i := 0; i < len(e.Blows); {
		blow := e.Blows[i]
		if t.asked(blow.At.Member) {
			i++
			continue
		}
		e.Blows = rows.Drop(e.Blows, i)
		if foe := e.Foe(blow.By); foe.CanAct() && foe.Routine(blow.Weapon) != nil && t.isUp(blow.At) && blow.At.Foe != blow.By {
			return attackOf(blow)
		}
	}
	return nil
}

// isUp reports a fighter who is there and not down.
func (t *table) isUp(fighter fight.Fighter) bool {
	return t.fights(fighter) && (fighter.Foe != 0 || t.stands(fighter.Member))
}

// strikeFoe rolls one foe's attack on another.
func (t *table) strikeFoe(by, at fight.FoeID, test roll.Test) error {
	if !t.foe(at).Hidden {
		defer t.comeOut(by)()
	}
	source := dice.Scripted(nil, t.source)
	test.Target = t.foe(at).Armor()
	test, err := test.Thrown(source)
	if err == nil && test.Passes() {
		test, err = test.WithDamage(source)
	}
	if err != nil {
		return Waiting{err, t.foe(by).ShortName() + "'s attack on " + t.foe(at).ShortName()}
	}
	verb := " missed "
	if test.Passes() {
		verb = " hit "
	}
	t.logFoe(by, journal.Plain, verb+t.Encounter.KnownName(at), journal.Figure{Text: test.Working(), Total: test.Total(), Die: test.Die()}, journal.Remark(test.Dealing))
	t.lastNews().Dice, t.lastNews().Shared = source.Rolled(), !t.foe(at).Hidden
	if !test.Passes() {
		return nil
	}
	t.hurt(at, test.Dealt, test.Kinds, "")
	if t.foe(at).Left == 0 || test.Carries.IsZero() {
		return nil
	}
	using, err := t.rollUse(t.Encounter.KnownName(by)+"'s hit", test.Carries, !t.foe(at).Hidden)
	if err != nil {
		return err
	}
	return t.spread(fight.Picked{{Foe: at}}, using, "", "")
}

// Recharge rolls a d6 for each spent power that can come back, of the foe whose turn begins. It follows by itself.
type Recharge struct{}

func awaitsRecharge(power kit.Power) bool { return power.Recharge > 0 && power.Spent > 0 }

func (t *table) rechargeDue() bool {
	foe := t.Encounter.Foe(t.Encounter.Turn.Foe)
	return foe.Left > 0 && foe.Recharged < t.Encounter.Round && slices.ContainsFunc(foe.Powers, awaitsRecharge)
}

func (Recharge) make(t *table) error {
	if err := t.needFoe(t.Encounter.Turn.Foe); err != nil {
		return err
	}
	foe := t.foe(t.Encounter.Turn.Foe)
	foe.Recharged, foe.Powers = t.Encounter.Round, slices.Clone(foe.Powers)
	for i, power := range foe.Powers {
		if !awaitsRecharge(power) {
			continue
		}
		name, result := foe.ShortName()+"'s "+words.Shorten(power.Name, 60), " is not ready yet"
		face, err := t.source.Roll(kit.RechargeDie)
		if err != nil {
			return Waiting{err, "the recharge of " + name}
		}
		if face >= power.Recharge {
			foe.Powers[i].Spent--
			result = " is ready again"
		}
		t.log(journal.FightKind, journal.Plain, name+result, journal.Remark(fmt.Sprintf("d6 [%d]; it %s", face, power.DescribeRecharge())))
		t.lastNews().Dice = []dice.Die{{Sides: kit.RechargeDie, Face: face}}
	}
	return nil
}
