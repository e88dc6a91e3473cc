package campaign

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"unbowed/rules/action"
	"unbowed/rules/character"
	"unbowed/rules/journal"
	"unbowed/rules/ruleset"
	"unbowed/rules/sheet"
	"unbowed/rules/words"
)

// Fighter is a character or a foe.
type Fighter struct {
	Member MemberID `json:"member,omitempty"`
	Foe    FoeID    `json:"foe,omitempty"`
}

// Side is for whom an NPC fights.
type Side string

// The sides.
const (
	Ally  Side = "ally"
	Enemy Side = "enemy"
)

// Place is a fighter's place in the order of turns.
type Place struct {
	Fighter
	Initiative int `json:"initiative"`
	// Side is empty for all but an NPC.
	Side Side `json:"side,omitempty"`
}

// Hostile reports one who fights against the party.
func (p Place) Hostile() bool { return p.Foe != 0 || p.Side == Enemy }

// Encounter is a fight. Its zero value is none.
type Encounter struct {
	// Name, Notes and Prize come from the prepared encounter that it began as, if any.
	Name  string  `json:"name,omitempty"`
	Notes string  `json:"notes,omitempty"`
	Prize Spoils  `json:"prize,omitzero"`
	Round int     `json:"round"`
	Foes  []Foe   `json:"foes"`
	Order []Place `json:"order"`
	Turn  Fighter `json:"turn"`
	// Aim is the latest attack that could still land, and EarlierAims are those of other members.
	Aim         Aim   `json:"aim,omitzero"`
	EarlierAims []Aim `json:"earlier_aims,omitempty"`
	// Unattended foes take their turns by themselves, as in solo play.
	Unattended bool  `json:"unattended,omitempty"`
	Acted      Acted `json:"acted,omitzero"`
	// Blow is set only by FoeAttack, and in files of format 1.
	Blow Blow `json:"blow,omitzero"`
}

// Running reports that there is a fight.
func (e Encounter) Running() bool { return e.Round > 0 }

// Foe finds a foe, or gives the zero one.
func (e Encounter) Foe(id FoeID) Foe {
	if id < 1 || int(id) > len(e.Foes) {
		return Foe{}
	}
	return e.Foes[id-1]
}

// Won reports that there were foes, and every one has fallen.
func (e Encounter) Won() bool {
	return len(e.Foes) > 0 && !slices.ContainsFunc(e.Foes, func(foe Foe) bool { return foe.Left > 0 })
}

// Holds reports a character who has a place in the fight.
func (e Encounter) Holds(id MemberID) bool { return e.placeOf(Fighter{Member: id}) >= 0 }

// SideOf is empty for all but an NPC in the fight.
func (e Encounter) SideOf(fighter Fighter) Side {
	if place := e.placeOf(fighter); place >= 0 {
		return e.Order[place].Side
	}
	return ""
}

func (e Encounter) placeOf(fighter Fighter) int {
	return slices.IndexFunc(e.Order, func(p Place) bool { return p.Fighter == fighter })
}

// insert puts characters before foes on a tie, and moves nobody else, since some may have delayed.
func (e *Encounter) insert(place Place) {
	at := slices.IndexFunc(e.Order, func(other Place) bool {
		return cmp.Or(place.Initiative-other.Initiative, int(other.Foe-place.Foe)) > 0
	})
	if at < 0 {
		at = len(e.Order)
	}
	e.Order = slices.Insert(e.Order, at, place)
}

var errNoFight = errors.New("no encounter is running")

func (t *table) needFight() error {
	switch {
	case !t.Encounter.Running():
		return errNoFight
	case t.Encounter.Blow.Waits():
		return errBlowWaits
	}
	return nil
}

func (t *table) fighterName(fighter Fighter) string {
	return cmp.Or(t.Encounter.Foe(fighter.Foe).shortName(), t.name(fighter.Member))
}

func (t *table) logFighter(fighter Fighter, title string, figures ...journal.Figure) {
	if fighter.Foe != 0 {
		t.logFoe(fighter.Foe, journal.Plain, title, figures...)
		return
	}
	t.log(journal.FightKind, journal.Plain, title, figures...)
}

// SetInitiative changes a fighter's place in the order.
type SetInitiative struct {
	Fighter    Fighter
	Initiative int
}

func (m SetInitiative) make(t *table) error {
	e := &t.Encounter
	index := e.placeOf(m.Fighter)
	if index < 0 {
		return errNoFight
	}
	place, opening := e.Order[index], e.Round == 1 && e.Turn == e.Order[0].Fighter
	t.logFighter(m.Fighter, "Initiative of "+t.fighterName(m.Fighter), journal.Change("initiative", place.Initiative, m.Initiative))
	place.Initiative = m.Initiative
	e.Order = without(e.Order, index)
	e.insert(place)
	if opening {
		e.Turn = e.Order[0].Fighter
	}
	return character.CheckRange("initiative", m.Initiative, -character.MaxAmount, character.MaxAmount)
}

// Delay lets the next fighter go first, in this round and those after it.
type Delay struct{}

func (Delay) make(t *table) error {
	if err := t.needFight(); err != nil {
		return err
	}
	e := &t.Encounter
	index := e.placeOf(e.Turn)
	ahead := slices.IndexFunc(e.Order[index+1:], func(p Place) bool { return t.takesTurns(p.Fighter) })
	if ahead < 0 {
		return errors.New("nobody else is left to act in this round")
	}
	place, next := e.Order[index], e.Order[index+1+ahead]
	t.logFighter(place.Fighter, t.fighterName(place.Fighter)+" delayed", journal.Change("initiative", place.Initiative, next.Initiative))
	place.Initiative = next.Initiative
	e.Order = slices.Insert(slices.Delete(e.Order, index, index+1), index+1+ahead, place)
	e.Turn = next.Fighter
	return nil
}

// NextTurn passes to the next fighter who is not out of the fight, ending the round after the last.
type NextTurn struct{}

func (NextTurn) make(t *table) error {
	if err := t.needFight(); err != nil {
		return err
	}
	e := &t.Encounter
	for range e.Order {
		place := e.placeOf(e.Turn) + 1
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
func (t *table) fights(fighter Fighter) bool {
	if fighter.Foe != 0 {
		return t.Encounter.Foe(fighter.Foe).Left > 0
	}
	return slices.Contains(t.atHand(), fighter.Member)
}

// takesTurns passes over an NPC who is down. A member who is down still has saves to make and Valor to spend.
func (t *table) takesTurns(fighter Fighter) bool {
	return t.fights(fighter) && (t.Encounter.SideOf(fighter) == "" || t.stands(fighter.Member))
}

func (t *table) stands(id MemberID) bool { return t.sheet(id).Status == sheet.OK }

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
	t.log(journal.FightKind, journal.Plain, fmt.Sprintf("Round %d began", t.Encounter.Round))
	for i := range t.Encounter.Foes {
		if err := t.endFoesRound(FoeID(i + 1)); err != nil {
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
type EndEncounter struct{}

func (EndEncounter) make(t *table) error {
	if err := t.needFight(); err != nil {
		return err
	}
	rounds, fighters := t.Encounter.Round, t.atHand()
	t.Encounter.Round = 0
	t.log(journal.FightKind, journal.Valor, "The encounter ended", journal.Remark("After "+words.Count(rounds, "round")))
	t.Solo.Scene.Fought = t.Solo.Scene.Open
	for _, id := range fighters {
		if err := t.leaveFight(id); err != nil {
			return err
		}
	}
	t.Encounter = Encounter{}
	return nil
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
