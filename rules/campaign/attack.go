package campaign

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"unbowed/rules/action"
	"unbowed/rules/character"
	"unbowed/rules/journal"
	"unbowed/rules/kit"
	"unbowed/rules/roll"
	"unbowed/rules/sheet"
	"unbowed/rules/words"
)

// Aim is a character's attack that has not hit yet: its die may be waiting, or be rolled again.
type Aim struct {
	By MemberID `json:"by"`
	// It is At a foe, or else On another character.
	At FoeID    `json:"at"`
	On MemberID `json:"on,omitempty"`
}

// AimOf is a member's attack that could still land, or the zero one.
func (e Encounter) AimOf(id MemberID) Aim {
	for _, aim := range append(slices.Clip(e.EarlierAims), e.Aim) {
		if aim.By == id {
			return aim
		}
	}
	return Aim{}
}

func (e *Encounter) takeAim(aim Aim) {
	e.dropAim(aim.By)
	if e.Aim.By != "" {
		e.EarlierAims = append(e.EarlierAims, e.Aim)
	}
	e.Aim = aim
}

func (e *Encounter) dropAim(id MemberID) {
	if e.Aim.By == id {
		e.Aim = Aim{}
	}
	if i := slices.IndexFunc(e.EarlierAims, func(aim Aim) bool { return aim.By == id }); i >= 0 {
		e.EarlierAims = without(e.EarlierAims, i)
	}
}

// Attack is one fighter's attack on another. A hit that a member could pay to turn becomes their open question.
type Attack struct {
	By, At Fighter
	// Weapon may be empty for a foe's first.
	Weapon string
	action.Circumstances
}

func (m Attack) make(t *table) error {
	if err := cmp.Or(t.needFight(), t.needFighter(m.By), t.needFighter(m.At)); err != nil {
		return err
	}
	switch {
	case m.By == m.At:
		return errors.New("pick someone else to attack")
	case m.By.Foe != 0:
		return m.makeForFoe(t)
	case t.Encounter.SideOf(m.By) == Enemy && t.Has(m.At.Member):
		return m.makeForEnemy(t)
	}
	t.Encounter.takeAim(Aim{m.By.Member, m.At.Foe, m.At.Member})
	return t.act(m.By.Member, m.action(t.armorOf(m.At)))
}

func (m Attack) action(armorClass int) action.Attack {
	return action.Attack{Weapon: m.Weapon, ArmorClass: armorClass, Modifier: m.Modifier, Ticks: m.Ticks}
}

func (m Attack) makeForFoe(t *table) error {
	if m.At.Foe != 0 {
		return errors.New("a foe attacks only characters; deal another foe its damage instead")
	}
	test, err := m.foesRoll(*t.foe(m.By.Foe))
	if err != nil {
		return err
	}
	t.setHidden(m.By.Foe, false)
	return t.act(m.At.Member, action.Attacked{Roll: test})
}

func (m Attack) foesRoll(foe Foe) (roll.Test, error) {
	weapons := foe.Weapons()
	index := kit.Index(weapons, cmp.Or(m.Weapon, weapons[0].Name))
	if index < 0 {
		return roll.Test{}, fmt.Errorf("%s has no attack %s", foe.Name, words.Quote(m.Weapon))
	}
	test := foe.Strike(weapons[index])
	test.Modifiers = test.Modifiers.Plus("circumstances", m.Modifier)
	return test, nil
}

// makeForEnemy has an NPC attack as a foe does, so that a member can still turn the blow.
func (m Attack) makeForEnemy(t *table) error {
	npc, attack := t.sheet(m.By.Member), m.action(t.armorOf(m.At))
	if err := action.Check(npc.Rules, npc, attack); err != nil {
		return fmt.Errorf("for %s, %w", t.name(m.By.Member), err)
	}
	if ammunition := npc.Character.Weapons[npc.Character.WeaponIndex(m.Weapon)].Ammunition; ammunition != "" {
		if _, err := t.takeFrom(m.By.Member, ammunition, 1, true); err != nil {
			return err
		}
	}
	test := attack.Test(npc)
	test.Title = t.name(m.By.Member)
	return t.act(m.At.Member, action.Attacked{Roll: test})
}

// Chance is that of hitting. The attacker must have the weapon.
func (m Attack) Chance(e Encounter, sheetOf func(MemberID) sheet.Sheet) float64 {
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
	if m.At.Foe == 0 && (m.By.Foe != 0 || e.SideOf(m.By) == Enemy) {
		test = sheetOf(m.At.Member).Character.Facing(test)
	}
	test.Target = armor
	return test.Chance()
}

func (t *table) armorOf(fighter Fighter) int {
	if fighter.Foe != 0 {
		return t.foe(fighter.Foe).Armor()
	}
	return max(1, t.sheet(fighter.Member).ArmorClass.Total())
}

// land deals the damage of an aimed attack once it hits.
func (t *table) land(by MemberID, attacks []roll.Test) error {
	aim := t.Encounter.AimOf(by)
	target := Fighter{Member: aim.On, Foe: aim.At}
	hit := slices.IndexFunc(attacks, roll.Test.Passes)
	if hit < 0 || !t.fights(target) {
		return nil
	}
	// The blow has landed, so it is too late to roll it again.
	c := t.character(by)
	c.LastRoll = character.LastRoll{}
	t.Encounter.dropAim(by)
	t.take(by, action.Outcome{Character: c})
	switch dealt := attacks[hit].Dealt; {
	case target.Foe != 0:
		t.wound(target.Foe, dealt, by)
	case dealt > 0:
		return t.harm(target.Member, action.Damage{Amount: dealt}, by)
	}
	return nil
}

// harm takes an action that may fell a character. Felling an enemy is a killing blow.
func (t *table) harm(id MemberID, a action.Action, by MemberID) error {
	stood := t.Encounter.SideOf(Fighter{Member: id}) == Enemy && t.stands(id)
	if t.asked(id) {
		t.log(journal.FightKind, journal.Plain, t.name(id)+" has a question to answer first", journal.Remark("This will reach them afterwards"))
	}
	if err := t.reach(id, a); err != nil {
		return err
	}
	if stood && !t.stands(id) {
		t.creditKill(by, t.character(id).Level())
	}
	return nil
}

func (t *table) creditKill(by MemberID, hitDice int) {
	if t.character(by).Valor.System == character.Reserve {
		t.interrupt(by, action.Slay{HitDice: hitDice})
	}
}

// Strike is a member's attack on a foe, with nothing said about the roll.
type Strike struct {
	By     MemberID
	Weapon string
	At     FoeID
}

// Action is the attack as the member makes it.
func (m Strike) Action(e Encounter) action.Attack {
	return action.Attack{Weapon: m.Weapon, ArmorClass: e.Foe(m.At).Armor()}
}

func (m Strike) make(t *table) error {
	if err := t.needFoe(m.At); err != nil {
		return err
	}
	return Attack{By: Fighter{Member: m.By}, At: Fighter{Foe: m.At}, Weapon: m.Weapon}.make(t)
}

// Attack is the roll that a foe makes on a character with its first attack.
func (f Foe) Attack(target sheet.Sheet) roll.Test {
	return action.Attacked{Roll: f.Strike(f.Weapons()[0])}.Test(target)
}
