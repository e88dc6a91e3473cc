package campaign

import (
	"cmp"
	"errors"

	"unbowed/rules/action"
	"unbowed/rules/fight"
	"unbowed/rules/kit"
)

// An animal has no place in the order of turns. It acts on its owner's turn, and on its owner's side.

// AnimalAttack is an attack by a member's animal.
type AnimalAttack struct {
	Owner          MemberID
	Animal, Weapon kit.ID
	At             fight.Fighter
}

func (m AnimalAttack) make(t *table) error {
	owner := fight.Fighter{Member: m.Owner}
	if err := cmp.Or(t.needFight(), t.needFighter(owner), t.needFighter(m.At)); err != nil {
		return err
	}
	if m.At == owner {
		return errors.New("pick someone else to attack")
	}
	t.Encounter.TakeAim(fight.Aim{By: m.Owner, At: m.At.Foe, On: m.At.Member})
	return t.act(m.Owner, action.AnimalAttack{Animal: m.Animal, Weapon: m.Weapon, ArmorClass: t.armorOf(m.At)})
}

// AttackOnAnimal is a foe's attack on a member's animal.
type AttackOnAnimal struct {
	Foe            fight.FoeID
	Owner          MemberID
	Animal, Weapon kit.ID
}

func (m AttackOnAnimal) make(t *table) error {
	if err := cmp.Or(t.needAbleFoe(m.Foe), t.needFighter(fight.Fighter{Member: m.Owner})); err != nil {
		return err
	}
	test, err := Attack{Weapon: m.Weapon}.foesRoll(*t.foe(m.Foe))
	if err != nil {
		return err
	}
	defer t.comeOut(m.Foe)()
	test.Title = t.Encounter.KnownName(m.Foe)
	return t.act(m.Owner, action.AnimalAttacked{Animal: m.Animal, Roll: test})
}
