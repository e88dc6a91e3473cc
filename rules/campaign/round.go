package campaign

import (
	"cmp"
	"slices"

	"unbowed/rules/action"
	"unbowed/rules/bestiary"
	"unbowed/rules/fight"
	"unbowed/rules/kit"
	"unbowed/rules/solo"
)

// While moves are on, a fight stops only for the hero: everyone else acts by themselves, and it ends when it is decided.

func (t *table) fightsByMoves() bool {
	return t.tale().On && t.Encounter.Unattended && t.Encounter.Holds(t.hero())
}

// playRound spends the hero's turn on a move, or with none lets it pass. The rest of the round follows.
type playRound struct{ move Move }

func (m playRound) make(t *table) error {
	e := &t.Encounter
	e.Unattended = true
	if e.Turn.Member == t.hero() {
		e.Acted = fight.Acted{Round: e.Round, Member: t.hero()}
	}
	if m.move == nil {
		return nil
	}
	return m.move.make(t)
}

// decidedEnding is nil while the fight goes on.
func (t *table) decidedEnding() Move {
	e, hero := t.Encounter, t.hero()
	resists := func(place fight.Place) bool { return place.Hostile() && t.isUp(place.Fighter) }
	switch {
	case len(e.Foes) > 0 && !slices.ContainsFunc(e.Order, resists):
		return SettleFight{solo.Victory}
	case e.Fleeing && t.stands(hero):
		return SettleFight{solo.Flight}
	case !t.partyStands() && len(t.waysUp(hero)) == 0:
		return SettleFight{solo.Defeat}
	}
	return nil
}

// partyStands counts one who is only charmed, since that will pass.
func (t *table) partyStands() bool {
	return slices.ContainsFunc(t.Encounter.Order, func(place fight.Place) bool {
		return t.isUp(place.Fighter) && (t.Has(place.Member) || !place.Hostile())
	})
}

// waysUp are the uses of Valor that would stand a fallen member up.
func (t *table) waysUp(id MemberID) []action.Answer {
	if t.stands(id) {
		return nil
	}
	s := t.sheet(id)
	return slices.DeleteFunc(action.Offer(s.Rules, s).Answers, func(a action.Answer) bool {
		return !a.Valorous || a.Again || action.Check(s.Rules, s, a.Action) != nil
	})
}

// companionsAnswer is firstAnswer for all but the hero. A real die is still the player's to roll.
func (t *table) companionsAnswer() Move {
	return t.firstAnswer(slices.DeleteFunc(t.atHand(), func(id MemberID) bool { return id == t.hero() || t.character(id).Pending().Needs > 0 }))
}

// membersTurn is what happens next on a character's turn: their action, their animals' attacks, and then the next turn.
func (t *table) membersTurn() Move {
	e := &t.Encounter
	id := e.Turn.Member
	if e.Acted.Round != e.Round || e.Acted.Member != id {
		if id == t.hero() && !t.character(id).Dead {
			return nil
		}
		e.Acted = fight.Acted{Round: e.Round, Member: id}
		if m := t.membersMove(); m != nil {
			return m
		}
	}
	if animals, targets := t.fightingAnimals(id), t.targetsOf(e.Turn); e.Acted.Animals < len(animals) && len(targets) > 0 && t.fights(e.Turn) {
		animal := animals[e.Acted.Animals]
		e.Acted.Animals++
		return AnimalAttack{Owner: id, Animal: animal.ID, Weapon: animal.Attacks[0].Key(), At: targets[0]}
	}
	return NextTurn{}
}

// fightingAnimals are a character's animals and hirelings that can strike a blow.
func (t *table) fightingAnimals(owner MemberID) []bestiary.Animal {
	return slices.DeleteFunc(slices.Clone(t.character(owner).Animals), func(animal bestiary.Animal) bool {
		return animal.Left == 0 || len(animal.Attacks) == 0 || kit.Disabling(animal.Conditions) != ""
	})
}

// atAnimal turns every third turn of a foe on one of its target's animals or hirelings, if there is any.
func (t *table) atAnimal(by fight.FoeID, weapon kit.ID, owner MemberID) Move {
	const every = 3
	animals, turn := t.fightingAnimals(owner), t.Encounter.Round+int(by)
	if !t.fightsByMoves() || len(animals) == 0 || turn%every != 0 {
		return nil
	}
	return AttackOnAnimal{Foe: by, Owner: owner, Animal: animals[turn/every%len(animals)].ID, Weapon: weapon}
}

// shortLived gives a time to a foe's condition that lasts until removed, since no move stands up or cuts free.
func (t *table) shortLived(use kit.Use) kit.Use {
	const rounds = 2
	if use.Condition != nil && t.fightsByMoves() {
		condition := *use.Condition
		condition.Lasts = cmp.Or(condition.Lasts, kit.Duration{Rounds: rounds})
		use.Condition = &condition
	}
	return use
}
