package campaign

import (
	"errors"
	"slices"

	"unbowed/rules/action"
	"unbowed/rules/character"
	"unbowed/rules/dice"
	"unbowed/rules/journal"
	"unbowed/rules/roll"
	"unbowed/rules/ruleset"
	"unbowed/rules/sheet"
)

// This file serves programs and files from before a held blow was its target's own question.
// It moves the blow between the encounter and the target, and leaves the rules to package action.

// Blow is a foe's attack that would hit, and waits for a Momentum character to take it or pay.
type Blow struct {
	Foe    FoeID     `json:"foe"`
	Target MemberID  `json:"target"`
	Test   roll.Test `json:"test"`
}

// Waits reports that there is such an attack.
func (b Blow) Waits() bool { return b.Foe != 0 }

var (
	errNoBlow    = errors.New("no attack is waiting")
	errBlowWaits = errors.New("settle the foe's attack first")
)

// Asked is a member with any blow that the encounter holds for them as their own question.
func (e Encounter) Asked(id MemberID, c character.Character) character.Character {
	if e.Blow.Target != id || c.Dead {
		return c
	}
	attack := e.Blow.Test
	attack.Damage = e.Foe(e.Blow.Foe).Damage
	c.Agenda = append(slices.Clip(c.Agenda), character.Task{Kind: character.HeldBlow, Test: attack})
	return c
}

// handOverBlow reports whether there was a blow, and someone to hand it to.
func (t *table) handOverBlow() bool {
	target := t.Encounter.Blow.Target
	found := t.Encounter.Blow.Waits() && t.needMember(target) == nil && !t.character(target).Dead
	if found {
		t.take(target, action.Outcome{Character: t.Encounter.Asked(target, t.character(target))})
	}
	t.Encounter.Blow = Blow{}
	return found
}

// takeBackBlow follows an action with which a target met a blow.
func (t *table) takeBackBlow(foe FoeID, target MemberID) error {
	for i, news := range t.news {
		if news.Kind == journal.FightKind {
			t.news[i].Of = ""
		}
	}
	c := t.character(target)
	switch task := c.Pending(); task.Kind {
	case character.RollBlow:
		return Waiting{dice.WaitingError{Sides: task.Needs}, task.Test.Title + "'s attack on " + t.name(target)}
	case character.RollBlowDamage:
		return Waiting{dice.WaitingError{Sides: task.Needs}, task.Test.Title + "'s damage"}
	case character.HeldBlow:
		t.Encounter.Blow = Blow{foe, target, task.Test}
		t.take(target, action.Outcome{Character: action.Unasked(c)})
	}
	return nil
}

func (t *table) answerBlow(answer action.Action) error {
	blow := t.Encounter.Blow
	if !blow.Waits() {
		return errNoBlow
	}
	if !t.handOverBlow() {
		t.log(journal.FightKind, journal.Plain, blow.Test.Title+"'s attack found no one")
		return nil
	}
	if err := t.act(blow.Target, answer); err != nil {
		return err
	}
	return t.takeBackBlow(blow.Foe, blow.Target)
}

// FoeAttack is a foe's attack on a member, which holds up the whole encounter while it waits.
//
// Deprecated: Use Attack.
type FoeAttack struct {
	Foe    FoeID
	Target MemberID
}

func (m FoeAttack) make(t *table) error {
	if err := (Attack{By: Fighter{Foe: m.Foe}, At: Fighter{Member: m.Target}}).make(t); err != nil {
		return err
	}
	return t.takeBackBlow(m.Foe, m.Target)
}

// Defence is a purchase that turns a blow, and why the target cannot make it, if so.
type Defence struct {
	ruleset.Purchase
	Refusal error
}

// Defences lists those against the waiting blow.
//
// Deprecated: After an Attack they are the answers of action.Ask.
func Defences(s State, party Party) (defences []Defence) {
	blow := s.Encounter.Blow
	seat, seated := party[blow.Target]
	if !seated || blow.Test.Final {
		return nil
	}
	target := sheet.Derive(seat.Rules, seat.Character)
	for _, benefit := range []ruleset.Benefit{ruleset.EnemyReroll, ruleset.Guard} {
		if purchase := seat.Rules.PurchaseOf(benefit); purchase.ID != "" {
			defences = append(defences, Defence{purchase, action.Check(seat.Rules, target, action.Buy{Purchase: purchase.ID})})
		}
	}
	return defences
}

func (t *table) canParry(id ruleset.PurchaseID) bool {
	return slices.ContainsFunc(Defences(t.State, t.party), func(d Defence) bool { return d.ID == id && d.Refusal == nil })
}

// Parry buys an enemy reroll or a guard against the waiting blow.
//
// Deprecated: After an Attack, the target answers with action.Buy.
type Parry struct{ Purchase ruleset.PurchaseID }

func (m Parry) make(t *table) error {
	if t.Encounter.Blow.Waits() && !t.canParry(m.Purchase) {
		return errors.New("that cannot be bought against this attack")
	}
	return t.answerBlow(action.Buy{Purchase: m.Purchase})
}

// TakeBlow lets the waiting blow land.
//
// Deprecated: After an Assault, the target answers with action.Accept.
type TakeBlow struct{}

func (TakeBlow) make(t *table) error { return t.answerBlow(action.Accept{}) }

// Asked is a member with any question that the campaign holds for them.
func (s State) Asked(id MemberID, c character.Character) character.Character {
	return s.Encounter.Asked(id, c)
}

// Awaits reports a member who has an attack under way here, or a question that is held here.
func (s State) Awaits(id MemberID) bool {
	return s.Encounter.Blow.Target == id || s.Encounter.AimOf(id).By == id
}
