package campaign

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"unbowed/rules/action"
	"unbowed/rules/character"
	"unbowed/rules/journal"
	"unbowed/rules/sheet"
)

// Aim is a member's attack that has not hit yet: its die may be waiting, or be rolled again.
type Aim struct {
	By MemberID `json:"by"`
	At FoeID    `json:"at"`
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

func (t *table) needFoe(id FoeID) error {
	if t.Encounter.Running() && t.Encounter.Foe(id).Left == 0 {
		return errors.New("that foe is out of the encounter")
	}
	return t.needFight()
}

// Strike is a member's attack on a foe.
type Strike struct {
	By     MemberID
	Weapon string
	At     FoeID
}

// Action is the attack as the member makes it.
func (m Strike) Action(e Encounter) action.Attack {
	return action.Attack{Weapon: m.Weapon, ArmorClass: e.Foe(m.At).ArmorClass}
}

func (m Strike) make(t *table) error {
	if err := t.needFoe(m.At); err != nil {
		return err
	}
	t.Encounter.takeAim(Aim{m.By, m.At})
	return t.act(m.By, m.Action(t.Encounter))
}

// land deals the damage of an aimed attack once it hits.
func (t *table) land(by MemberID, attacks []character.Test) {
	aim := t.Encounter.AimOf(by)
	for _, attack := range attacks {
		if !attack.Passes() || t.Encounter.Foe(aim.At).Left == 0 {
			continue
		}
		// The blow has landed, so it is too late to roll it again.
		c := t.character(by)
		c.LastRoll = character.LastRoll{}
		t.Encounter.dropAim(by)
		t.take(by, action.Outcome{Character: c})
		t.wound(aim.At, attack.Dealt, by)
	}
}

func (t *table) wound(id FoeID, amount int, by MemberID) {
	foe := &t.Encounter.Foes[id-1]
	was := foe.Left
	foe.Left = min(max(0, was-amount), foe.HitPoints)
	title, tone := fmt.Sprintf("%s took %d damage", foe.Name, amount), journal.Plain
	if amount < 0 {
		title = fmt.Sprintf("%s healed %d", foe.Name, foe.Left-was)
	} else if foe.Left == 0 {
		title, tone = title+" and fell", journal.Valor
	}
	t.log(journal.FightKind, tone, title, journal.Change("hit points", was, foe.Left))
	if foe.Left == 0 && t.character(by).Valor.System == character.Reserve {
		t.interrupt(by, action.Slay{HitDice: foe.HitDice})
	}
}

// Wound is damage to a foe that the table worked out itself, or with a minus healing.
type Wound struct {
	Foe    FoeID
	Amount int
	// By gets any killing blow, and may be nobody.
	By MemberID
}

func (m Wound) make(t *table) error {
	if m.Amount == 0 {
		return errors.New("type the damage first")
	}
	if err := cmp.Or(t.needFoe(m.Foe), character.CheckRange("damage", m.Amount, -character.MaxAmount, character.MaxAmount)); err != nil {
		return err
	}
	t.wound(m.Foe, m.Amount, m.By)
	return nil
}

// Withdraw takes a foe out of the fight with no killing blow.
type Withdraw struct{ Foe FoeID }

func (m Withdraw) make(t *table) error {
	if err := t.needFoe(m.Foe); err != nil {
		return err
	}
	foe := &t.Encounter.Foes[m.Foe-1]
	foe.Left = 0
	t.log(journal.FightKind, journal.Plain, foe.Name+" left the encounter")
	return nil
}

// Assault is a foe's attack on a member. A hit that they could pay to turn becomes their open question.
type Assault struct {
	Foe    FoeID
	Target MemberID
}

func (m Assault) make(t *table) error {
	if err := t.needFoe(m.Foe); err != nil {
		return err
	}
	return t.act(m.Target, t.Encounter.Foe(m.Foe).attacks())
}

func (f Foe) attacks() action.Attacked {
	return action.Attacked{By: f.Name, Bonus: f.Bonus, Damage: f.Damage}
}

// Attack is the roll that a foe makes on a character.
func (f Foe) Attack(target sheet.Sheet) character.Test { return f.attacks().Test(target) }
