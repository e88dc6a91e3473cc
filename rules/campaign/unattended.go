package campaign

import (
	"cmp"
	"errors"
	"maps"
	"slices"

	"unbowed/rules/bestiary"
	"unbowed/rules/dice"
	"unbowed/rules/fight"
	"unbowed/rules/journal"
	"unbowed/rules/kit"
	"unbowed/rules/roll"
	"unbowed/rules/sheet"
)

// LetFoesAct has the foes of the running fight take their turns by themselves, or leaves them to the player again.
type LetFoesAct struct{ On bool }

func (m LetFoesAct) make(t *table) error {
	if err := t.needFight(); err != nil {
		return err
	}
	t.Encounter.Unattended = m.On
	if m.On {
		t.announce(journal.FightKind, journal.Plain, "The foes act by themselves")
	} else {
		t.announce(journal.FightKind, journal.Plain, "The foes wait to be played")
	}
	return nil
}

// playOn carries an outcome on through what needs nobody's word, so that one undo takes back a move and all that followed it.
func playOn(outcome Outcome, source dice.Source) (Outcome, error) {
	// The fight never runs on past a whole round.
	for passes := 0; (passes <= len(outcome.State.Encounter.Order) || !outcome.State.Encounter.Running()) && !outcome.State.Pending.Waits(); {
		// Choosing changes no list in place, so it needs no copies.
		t := &table{State: outcome.State, party: outcome.Party}
		m := t.followingMove()
		outcome.State = t.State
		if m == nil {
			break
		}
		if _, is := m.(NextTurn); is {
			passes++
		}
		next, err := playOne(t.State, t.party, m, source)
		if err != nil {
			return Outcome{}, err
		}
		maps.Copy(outcome.Changed, next.Changed)
		outcome.State, outcome.Party, outcome.News = next.State, next.Party, append(outcome.News, next.News...)
	}
	for place := range outcome.News {
		outcome.News[place].Place = place
	}
	return outcome, nil
}

// followingMove is nil while a player has something to decide.
func (t *table) followingMove() Move {
	e := &t.Encounter
	if !e.Running() {
		return t.afterFall()
	}
	if e.Vacated {
		e.Vacated = false
		if slices.ContainsFunc(e.Order, func(place fight.Place) bool { return t.takesTurns(place.Fighter) }) {
			return NextTurn{}
		}
	}
	if blow := t.nextBlow(); blow != nil {
		return blow
	}
	if t.fightsByMoves() {
		if answer := t.companionsAnswer(); answer != nil || t.needsAnswer() {
			return answer
		}
		if ending := t.decidedEnding(); ending != nil {
			return ending
		}
	}
	switch {
	case t.rechargeDue():
		return Recharge{}
	case !e.Unattended || e.Won() || len(t.present()) == 0 || slices.ContainsFunc(t.atHand(), t.asked):
		return nil
	case e.MoraleDue():
		return TestMorale{}
	case e.Turn.Foe != 0:
		return t.foesMove()
	case t.fightsByMoves():
		return t.membersTurn()
	}
	return nil
}

// foesMove is what the foe whose turn it is does next.
func (t *table) foesMove() Move {
	e := &t.Encounter
	id, foe := e.Turn.Foe, e.Foe(e.Turn.Foe)
	if e.Acted.Round == e.Round && e.Acted.Foe == id {
		// One who has just been felled may yet spend Valor to stand. With moves on, that is offered on their turn.
		if !t.fightsByMoves() && slices.Contains(t.present(), e.Acted.Target) && !t.stands(e.Acted.Target) {
			return nil
		}
		return NextTurn{}
	}
	targets := t.opponentsOf(e.Turn)
	if len(targets) == 0 || !foe.CanAct() {
		return NextTurn{}
	}
	aim := (e.Round + int(id)) % len(targets)
	target := targets[aim]
	e.Acted = fight.Acted{Round: e.Round, Foe: id, Target: target.Member}
	for _, power := range foe.Powers {
		// A power that comes back is used when it can be, and the others every second round.
		if on, worth := t.aimPower(power.Use, target); worth && !roll.UsedUp(power) && (power.Recharge > 0 || e.Round%2 == 0) {
			picked := fight.Picked{on}
			if on == target {
				picked = caughtBy(power.Use, targets, aim)
			}
			return UsePower{Foe: id, Name: power.Name, Picked: picked}
		}
	}
	best := slices.MaxFunc(foe.Routines(), func(a, b bestiary.Routine) int { return cmp.Compare(a.Damage(), b.Damage()) })
	if attack := t.atAnimal(id, best[0].Key(), target.Member); attack != nil {
		return attack
	}
	return Routine{Foe: id, Weapon: best[0].Key(), Picked: fight.Picked{target}}
}

// caughtBy is the target aimed at. A use with a save for half is taken to cover some ground, and so catches the next one too.
func caughtBy(use kit.Use, targets fight.Picked, aim int) fight.Picked {
	if use.Half && len(targets) > 1 {
		return fight.Picked{targets[aim], targets[(aim+1)%len(targets)]}
	}
	return fight.Picked{targets[aim]}
}

// opponentsOf lists those on the other side who are up.
func (t *table) opponentsOf(fighter fight.Fighter) (others fight.Picked) {
	hostile := t.Encounter.Hostile(fighter)
	for _, place := range t.Encounter.Order {
		if place.Hostile() != hostile && t.isUp(place.Fighter) {
			others = append(others, place.Fighter)
		}
	}
	return others
}

// aimPower says on whom the foe whose turn it is would use a power, and whether that would change anything.
func (t *table) aimPower(use kit.Use, target fight.Fighter) (on fight.Fighter, worth bool) {
	self, condition := t.Encounter.Turn, use.Condition
	foe := t.Encounter.Foe(self.Foe)
	switch {
	case !use.Damage.IsZero():
		return target, true
	case condition == nil:
		return self, !use.Heal.IsZero() && 2*foe.Left <= foe.HitPoints
	case use.Save == "" && !condition.Harms():
		return self, kit.Index(foe.Conditions, condition.Name) < 0
	}
	return target, kit.Index(t.conditionsOf(target), condition.Name) < 0
}

func (t *table) conditionsOf(fighter fight.Fighter) []kit.Condition {
	if fighter.Foe != 0 {
		return t.foe(fighter.Foe).Conditions
	}
	return t.character(fighter.Member).Conditions
}

// FairFight brings in foes from our bestiary who are a fair match for those present as they now are, and who act by themselves.
type FairFight struct{}

func (FairFight) make(t *table) error {
	var party []sheet.Sheet
	for _, id := range t.present() {
		if t.stands(id) {
			party = append(party, t.sheet(id))
		}
	}
	if party == nil {
		return errors.New("nobody is fit to fight")
	}
	bands, face := fight.FairBands(party), 1
	if len(bands) > 1 {
		var err error
		face, err = t.source.Roll(len(bands))
		if err != nil {
			return Waiting{err, "the kind of foe"}
		}
	}
	return Engage{Foes: bands[face-1], Together: true, Unattended: true}.make(t)
}
