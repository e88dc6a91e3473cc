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
	"unbowed/rules/roll"
	"unbowed/rules/ruleset"
	"unbowed/rules/sheet"
	"unbowed/rules/words"
)

var errNoFight = errors.New("no encounter is running")

func (t *table) needFight() error {
	if !t.Encounter.Running() {
		return errNoFight
	}
	return nil
}

func (t *table) fighterName(fighter fight.Fighter) string {
	return cmp.Or(t.Encounter.Foe(fighter.Foe).ShortName(), t.name(fighter.Member))
}

// logFighter writes of a change to the order, which the players see unless it is a hidden foe's.
func (t *table) logFighter(fighter fight.Fighter, title string, change journal.Figure) {
	if fighter.Foe != 0 {
		t.logFoe(fighter.Foe, journal.Plain, title, change)
		return
	}
	t.announce(journal.FightKind, journal.Plain, t.name(fighter.Member)+title, change)
}

// SetInitiative changes a fighter's place in the order.
type SetInitiative struct {
	Fighter    fight.Fighter
	Initiative int
}

func (m SetInitiative) make(t *table) error {
	index := t.Encounter.PlaceOf(m.Fighter)
	if index < 0 {
		return errNoFight
	}
	change := journal.Change("initiative", t.Encounter.Order[index].Initiative, m.Initiative)
	t.Encounter.SetInitiative(m.Fighter, m.Initiative)
	waits := t.Encounter.HasActed(m.Fighter) && t.Encounter.Order[index].Moved
	t.logFighter(m.Fighter, "'s initiative changed"+words.When(waits, ", from the next round"), change)
	return character.CheckRange("initiative", m.Initiative, -character.MaxAmount, character.MaxAmount)
}

// Delay lets the next fighter go first, in this round and those after it.
type Delay struct{}

func (Delay) make(t *table) error {
	if err := t.needFight(); err != nil {
		return err
	}
	e := &t.Encounter
	index := e.PlaceOf(e.Turn)
	ahead := slices.IndexFunc(e.Order[index+1:], func(p fight.Place) bool { return t.takesTurns(p.Fighter) })
	if ahead < 0 {
		return errors.New("nobody else is left to act in this round")
	}
	place, next := e.Order[index], e.Order[index+1+ahead]
	t.logFighter(place.Fighter, " delayed", journal.Change("initiative", place.Initiative, next.Initiative))
	e.DelayPast(index + 1 + ahead)
	return nil
}

// NextTurn passes to the next fighter who is not out of the fight, ending the round after the last.
type NextTurn struct{}

func (NextTurn) make(t *table) error {
	if err := t.needFight(); err != nil {
		return err
	}
	e := &t.Encounter
	// The rest of this round, and all of the next, whose order may differ.
	for range 2 * len(e.Order) {
		place := e.PlaceOf(e.Turn) + 1
		if place == len(e.Order) {
			if err := t.endRound(); err != nil {
				return err
			}
		}
		e.Turn = e.Order[place%len(e.Order)].Fighter
		if t.takesTurns(e.Turn) {
			return nil
		}
	}
	return errors.New("nobody is left to take a turn")
}

// fights reports a foe that stands, or a living character who is at hand.
func (t *table) fights(fighter fight.Fighter) bool {
	if fighter.Foe != 0 {
		return t.Encounter.Foe(fighter.Foe).Left > 0
	}
	return slices.Contains(t.atHand(), fighter.Member)
}

// takesTurns passes over a helpless foe and an NPC who is down. A member who is down still has saves to make and Valor to spend.
func (t *table) takesTurns(fighter fight.Fighter) bool {
	if fighter.Foe != 0 {
		return t.Encounter.Foe(fighter.Foe).CanAct()
	}
	return t.fights(fighter) && (t.Encounter.SideOf(fighter) == "" || t.stands(fighter.Member))
}

func (t *table) stands(id MemberID) bool { return sheet.StatusOf(t.character(id)) == sheet.OK }

// atHand lists the members present, and then the living NPCs in the fight.
func (t *table) atHand() []MemberID {
	ids := t.present()
	for _, place := range t.Encounter.Order {
		if seat, seated := t.party[place.Member]; seated && place.Side != "" && !seat.Character.Dead {
			ids = append(ids, place.Member)
		}
	}
	return ids
}

// endRound takes the foes first: a move's own dice must all come before any that a member may be asked for.
func (t *table) endRound() error {
	t.Encounter.Round++
	t.Encounter.Reorder()
	t.announce(journal.FightKind, journal.Plain, fmt.Sprintf("Round %d began", t.Encounter.Round))
	t.lastNews().About = journal.NewRound
	for i := range t.Encounter.Foes {
		if err := t.endFoesRound(fight.FoeID(i + 1)); err != nil {
			return err
		}
	}
	for _, id := range t.atHand() {
		if c := t.character(id); c.RoundDamage == 0 && !c.HasMomentum() && !c.HasRoundBusiness() && len(c.Agenda) == 0 {
			continue
		}
		if err := t.reach(id, action.EndRound{}); err != nil {
			return err
		}
	}
	return nil
}

// EndEncounter ends the fight: excess hit points drop, and Momentum Valor is paid.
type EndEncounter struct {
	// Keep leaves on the conditions that are counted in rounds.
	Keep bool
}

func (m EndEncounter) make(t *table) error {
	if err := t.needFight(); err != nil {
		return err
	}
	return t.endFight("Fought", m.Keep)
}

// endFight is given the verb of the fight's one line.
func (t *table) endFight(verb string, keep bool) error {
	rounds, fighters, line := t.Encounter.Round, t.atHand(), t.fightLine(verb)
	t.Encounter.Round = 0
	t.announce(journal.FightKind, journal.Valor, "The encounter ended", journal.Remark("After "+words.Count(rounds, "round")), journal.Remark(line.Detail))
	t.lastNews().Summary = line
	t.Solo.Scene.Fought = t.Solo.Scene.Open
	for _, id := range fighters {
		if !keep {
			t.endRoundConditions(id)
		}
		if err := t.leaveFight(id); err != nil {
			return err
		}
	}
	t.Encounter = fight.Encounter{}
	return nil
}

func (t *table) endRoundConditions(id MemberID) {
	c := t.character(id)
	_, ended := roll.Age(c.Conditions, roll.AfterFight)
	for _, condition := range ended {
		t.interrupt(id, action.RemoveRow{Pin: character.PinOf(condition)})
	}
	for _, animal := range c.Animals {
		if animal.Conditions, ended = roll.Age(animal.Conditions, roll.AfterFight); len(ended) > 0 {
			t.interrupt(id, action.SetRow{Replaces: animal.ID, Row: animal})
		}
	}
}

func (t *table) leaveFight(id MemberID) error {
	switch c := t.character(id); {
	case c.Momentum.Scene == ruleset.Combat || (c.HasMomentum() && t.asked(id)):
		return t.reachIfItApplies(id, action.EndScene{})
	case c.InDanger || c.RoundDamage > 0 || c.HasSceneBusiness() || t.asked(id):
		return t.reachIfItApplies(id, action.EndDanger{})
	}
	return nil
}
