package campaign

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"unbowed/rules/action"
	"unbowed/rules/character"
	"unbowed/rules/dice"
	"unbowed/rules/journal"
	"unbowed/rules/ruleset"
	"unbowed/rules/sheet"
	"unbowed/rules/tally"
)

// Waiting is a source's error together with what the die was for.
type Waiting struct {
	error
	For string
}

func (w Waiting) Unwrap() error { return w.error }

// Blow is a foe's attack that would hit, and waits for a Momentum character to take it or pay.
type Blow struct {
	Foe    FoeID          `json:"foe"`
	Target MemberID       `json:"target"`
	Test   character.Test `json:"test"`
}

// Waits reports that there is such an attack.
func (b Blow) Waits() bool { return b.Foe != 0 }

// Attack is the roll that a foe makes on a character.
func (f Foe) Attack(target sheet.Sheet) character.Test {
	return character.Test{
		Kind: character.AttackTest, Title: f.Name, Target: target.ArmorClass.Total(), Modifiers: tally.Parts(nil).Plus("attack bonus", f.Bonus),
	}
}

// FoeAttack is a foe's attack on a member.
type FoeAttack struct {
	Foe    FoeID
	Target MemberID
}

func (m FoeAttack) make(t *table) error {
	if err := cmp.Or(t.needFoe(m.Foe), t.needMember(m.Target)); err != nil {
		return err
	}
	if err := action.Check(t.party[m.Target].Rules, t.sheet(m.Target), action.Damage{Amount: 1}); err != nil {
		return fmt.Errorf("for %s, %w", t.name(m.Target), err)
	}
	return t.swing(Blow{m.Foe, m.Target, t.Encounter.Foe(m.Foe).Attack(t.sheet(m.Target))}, true)
}

// swing rolls an attack: afresh, or only the second die that a guard calls for.
func (t *table) swing(blow Blow, afresh bool) (err error) {
	test, rolled := &blow.Test, dice.Scripted(nil, t.source)
	purpose := test.Title + "'s attack on " + t.name(blow.Target)
	if afresh {
		if test.Face, err = rolled.Roll(character.D20); err != nil {
			return Waiting{err, purpose}
		}
	}
	if test.Dropped = 0; t.character(blow.Target).Momentum.Guard {
		second, err := rolled.Roll(character.D20)
		if err != nil {
			return Waiting{err, purpose + ", at disadvantage"}
		}
		test.Face, test.Dropped = min(test.Face, second), max(test.Face, second)
	}
	t.Encounter.Blow = Blow{}
	if !test.Passes() {
		t.logRolled(rolled, journal.Plain, test.Title+" missed "+t.name(blow.Target), test.Working())
		return nil
	}
	if t.Encounter.Blow = blow; len(t.parries()) > 0 {
		t.logRolled(rolled, journal.Harm, test.Title+" is about to hit "+t.name(blow.Target), test.Working())
		return nil
	}
	t.logRolled(rolled, journal.Harm, test.Title+" hit "+t.name(blow.Target), test.Working())
	return TakeBlow{}.make(t)
}

// Defence is a purchase that turns a blow, and why the target cannot make it, if so.
type Defence struct {
	ruleset.Purchase
	Refusal error
}

func (t *table) defences() (defences []Defence) {
	blow := t.Encounter.Blow
	seat, seated := t.party[blow.Target]
	if !seated || blow.Test.Final {
		return nil
	}
	for _, benefit := range []ruleset.Benefit{ruleset.EnemyReroll, ruleset.Guard} {
		if purchase := seat.Rules.PurchaseOf(benefit); purchase.ID != "" {
			defences = append(defences, Defence{purchase, action.Check(seat.Rules, t.sheet(blow.Target), action.Buy{Purchase: purchase.ID})})
		}
	}
	return defences
}

// Defences lists those against the waiting blow.
func Defences(s State, party Party) []Defence { return (&table{State: s, party: party}).defences() }

// parries are the defences that the target can pay for.
func (t *table) parries() []Defence {
	return slices.DeleteFunc(t.defences(), func(d Defence) bool { return d.Refusal != nil })
}

var errNoBlow = errors.New("no attack is waiting")

// Parry buys an enemy reroll or a guard against the waiting blow.
type Parry struct{ Purchase ruleset.PurchaseID }

func (m Parry) make(t *table) error {
	blow := t.Encounter.Blow
	for _, purchase := range t.parries() {
		if purchase.ID != m.Purchase {
			continue
		}
		if err := t.act(blow.Target, action.Buy{Purchase: m.Purchase}); err != nil {
			return err
		}
		blow.Test.Final = purchase.Gives == ruleset.EnemyReroll
		return t.swing(blow, blow.Test.Final)
	}
	if !blow.Waits() {
		return errNoBlow
	}
	return errors.New("that cannot be bought against this attack")
}

// TakeBlow lets the waiting blow land.
type TakeBlow struct{}

func (TakeBlow) make(t *table) error {
	blow, rolled := t.Encounter.Blow, dice.Scripted(nil, t.source)
	if !blow.Waits() {
		return errNoBlow
	}
	t.Encounter.Blow = Blow{}
	if t.needMember(blow.Target) != nil || t.character(blow.Target).Dead {
		t.log(journal.Plain, blow.Test.Title+"'s attack found no one")
		return nil
	}
	damage, err := t.Encounter.Foe(blow.Foe).Damage.Roll(rolled)
	if err != nil {
		return Waiting{err, blow.Test.Title + "'s damage"}
	}
	t.logRolled(rolled, journal.Plain, fmt.Sprintf("%s dealt %d damage", blow.Test.Title, max(0, damage.Total)), damage.String())
	if damage.Total < 1 {
		return nil
	}
	return t.act(blow.Target, action.Damage{Amount: damage.Total})
}
