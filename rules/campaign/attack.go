package campaign

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"unbowed/rules/action"
	"unbowed/rules/character"
	"unbowed/rules/fight"
	"unbowed/rules/journal"
	"unbowed/rules/kit"
	"unbowed/rules/odds"
	"unbowed/rules/roll"
	"unbowed/rules/sheet"
	"unbowed/rules/words"
)

// Attack is one fighter's attack on another. A hit that a member could pay to turn becomes their open question.
type Attack struct {
	By fight.Fighter `json:"by"`
	At fight.Fighter `json:"at"`
	// Weapon may be empty for a foe's first.
	Weapon kit.ID `json:"weapon"`
	// Called is for a member whose player has rolled it already. Only a foe's attack is ever stored.
	Called *action.Called `json:"-"`
	action.Circumstances
}

func (m Attack) make(t *table) error {
	if err := cmp.Or(t.needFight(), t.needFighter(m.By), t.needFighter(m.At)); err != nil {
		return err
	}
	t.Encounter.Underway = true
	switch {
	case m.By == m.At:
		return errors.New("pick someone else to attack")
	case m.By.Foe != 0:
		return m.makeForFoe(t)
	case t.Encounter.SideOf(m.By) == fight.Enemy && t.Has(m.At.Member):
		return m.makeForEnemy(t)
	}
	t.Encounter.TakeAim(fight.Aim{By: m.By.Member, At: m.At.Foe, On: m.At.Member})
	attack := m.action(t.armorOf(m.At))
	weapon, _ := kit.Find(t.sheet(m.By.Member).Attacks(), m.Weapon)
	targets, err := t.aimUse(fight.Picked{m.At}.Targets(), weapon.Use)
	if err != nil {
		return err
	}
	attack.Targets = targets
	return t.act(m.By.Member, attack)
}

func (m Attack) action(armorClass int) action.Attack {
	return action.Attack{Weapon: m.Weapon, ArmorClass: armorClass, Called: m.Called, Circumstances: m.Circumstances}
}

func (m Attack) makeForFoe(t *table) error {
	test, err := m.foesRoll(*t.foe(m.By.Foe))
	if err := cmp.Or(t.needAbleFoe(m.By.Foe), err); err != nil {
		return err
	}
	if m.At.Foe != 0 {
		return t.strikeFoe(m.By.Foe, m.At.Foe, test)
	}
	defer t.comeOut(m.By.Foe)()
	test.Title = t.Encounter.KnownName(m.By.Foe)
	return t.act(m.At.Member, action.Attacked{Roll: test})
}

func (m Attack) foesRoll(foe fight.Foe) (roll.Test, error) {
	index := kit.IndexOf(foe.Attacks, cmp.Or(m.Weapon, foe.Attacks[0].Key()))
	if index < 0 {
		return roll.Test{}, fmt.Errorf("%s has no attack %s", foe.Name, words.Quote(string(m.Weapon)))
	}
	return m.Onto(foe.Strike(foe.Attacks[index]), nil), nil
}

// makeForEnemy has an NPC attack as a foe does, so that a member can still turn the blow.
func (m Attack) makeForEnemy(t *table) error {
	npc, attack := t.sheet(m.By.Member), m.action(t.armorOf(m.At))
	if err := action.Check(npc.Rules, npc, attack); err != nil {
		return t.refusalOf(m.By.Member, err)
	}
	weapon, _ := kit.Find(npc.Attacks(), m.Weapon)
	if left, has := npc.Character.Items.AmmunitionOf(weapon); has {
		left.Quantity--
		if err := t.actAtOnce(m.By.Member, action.SetRow{Replaces: left.Key(), Row: left}); err != nil {
			return err
		}
	}
	test := attack.Test(npc)
	test.Title = t.name(m.By.Member)
	return t.act(m.At.Member, action.Attacked{Roll: test})
}

// Chance is that of hitting. The attacker must have the weapon.
func (m Attack) Chance(e fight.Encounter, sheetOf func(MemberID) sheet.Sheet) float64 {
	armor := e.Foe(m.At.Foe).Armor()
	if m.At.Foe == 0 {
		armor = sheetOf(m.At.Member).ArmorClass.Total()
	}
	var test roll.Test
	if m.By.Foe == 0 {
		attacker := sheetOf(m.By.Member)
		test = attacker.Character.AsNextRoll(m.action(armor).Test(attacker))
	} else {
		test, _ = m.foesRoll(e.Foe(m.By.Foe)) // The caller knows the weapon.
	}
	if m.At.Foe == 0 && (m.By.Foe != 0 || e.SideOf(m.By) == fight.Enemy) {
		test = sheetOf(m.At.Member).Character.Facing(test)
	}
	test.Target = armor
	return odds.Pass(test)
}

func (t *table) armorOf(fighter fight.Fighter) int {
	if fighter.Foe != 0 {
		return t.foe(fighter.Foe).Armor()
	}
	return max(1, t.sheet(fighter.Member).ArmorClass.Total())
}

// land deals the damage of an aimed attack once it hits.
func (t *table) land(by MemberID, attacks []roll.Test) error {
	aim := t.Encounter.AimOf(by)
	target := fight.Fighter{Member: aim.On, Foe: aim.At}
	hit := slices.IndexFunc(attacks, roll.Test.Passes)
	if hit < 0 || !t.fights(target) {
		return nil
	}
	// The blow has landed, so it is too late to roll it again.
	c := t.character(by)
	c.LastRoll = character.LastRoll{}
	t.Encounter.DropAim(by)
	t.take(by, action.Outcome{Character: c})
	switch dealt, kinds := attacks[hit].Dealt, attacks[hit].Kinds; {
	case target.Foe != 0:
		t.hurt(target.Foe, dealt, kinds, by)
	case dealt > 0:
		return t.harm(target.Member, action.Damage{Amount: dealt, Kinds: kinds}, by)
	}
	return nil
}

// harm takes an action that may fell a character. Felling an enemy is a killing blow.
func (t *table) harm(id MemberID, a action.Action, by MemberID) error {
	stood := t.Encounter.Hostile(fight.Fighter{Member: id}) && !t.Has(id) && t.stands(id)
	if t.asked(id) {
		t.announce(journal.FightKind, journal.Plain, t.name(id)+" has a question to answer first", journal.Remark("This will reach them afterwards"))
	}
	if err := t.reach(id, a); err != nil {
		return err
	}
	if stood && !t.stands(id) {
		t.creditKill(by, action.Slay{HitDice: t.character(id).Level(), Whom: t.name(id)})
	}
	return nil
}

func (t *table) creditKill(by MemberID, kill action.Slay) {
	if t.character(by).Valor.System == character.Reserve {
		t.interrupt(by, kill)
	}
}
