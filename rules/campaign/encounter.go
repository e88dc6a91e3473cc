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
	"unbowed/rules/words"
)

// FoeID numbers the foes of one encounter, from 1.
type FoeID int

// Foe is one foe in a fight.
type Foe struct {
	Kind
	// Left is its hit points now. At 0 it has fallen.
	Left int `json:"left"`
}

// Fighter is a member or a foe.
type Fighter struct {
	Member MemberID `json:"member,omitempty"`
	Foe    FoeID    `json:"foe,omitempty"`
}

// Place is a fighter's place in the order of turns.
type Place struct {
	Fighter
	Initiative int `json:"initiative"`
}

// Encounter is a fight. Its zero value is none.
type Encounter struct {
	Round int     `json:"round"`
	Foes  []Foe   `json:"foes"`
	Order []Place `json:"order"`
	Turn  Fighter `json:"turn"`
	// Aim is the latest attack that could still land, and EarlierAims are those of other members.
	Aim         Aim   `json:"aim,omitzero"`
	EarlierAims []Aim `json:"earlier_aims,omitempty"`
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

// Won reports that every foe has fallen.
func (e Encounter) Won() bool {
	return e.Running() && !slices.ContainsFunc(e.Foes, func(foe Foe) bool { return foe.Left > 0 })
}

func (e Encounter) placeOf(fighter Fighter) int {
	return slices.IndexFunc(e.Order, func(p Place) bool { return p.Fighter == fighter })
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
	return cmp.Or(words.Shorten(t.Encounter.Foe(fighter.Foe).Name, 60), t.name(fighter.Member))
}

// AddFoes brings foes into the fight, and begins one if there is none. Each rolls a d20 for initiative.
type AddFoes struct{ Kinds []Kind }

func (m AddFoes) make(t *table) error {
	e := &t.Encounter
	if err := cmp.Or(character.CheckRange("the number of foes added", len(m.Kinds), 1, MaxFoes),
		character.CheckRange("the number of foes in an encounter", len(e.Foes)+len(m.Kinds), 1, MaxFoes)); err != nil {
		return err
	}
	var members []MemberID
	var joining []Fighter
	title := "More foes arrived"
	if !e.Running() {
		members, title = t.present(), "An encounter began"
	}
	for _, id := range members {
		joining = append(joining, Fighter{Member: id})
	}
	for _, kind := range m.Kinds {
		if err := kind.check(); err != nil {
			return err
		}
		foe := Foe{kind, kind.HitPoints}
		foe.Name = t.freeName(kind.Name, m.Kinds)
		e.Foes = append(e.Foes, foe)
		joining = append(joining, Fighter{Foe: FoeID(len(e.Foes))})
	}
	if err := t.rollInitiative(title, joining); err != nil {
		return err
	}
	if !e.Running() {
		e.Round, e.Turn = 1, e.Order[0].Fighter
	}
	for _, id := range members {
		if err := t.enter(id); err != nil {
			return err
		}
	}
	return nil
}

// freeName numbers a foe that has namesakes.
func (t *table) freeName(name string, arriving []Kind) string {
	name = words.Shorten(name, 60)
	taken := func(name string) bool {
		return slices.ContainsFunc(t.Encounter.Foes, func(foe Foe) bool { return foe.Name == name })
	}
	namesakes := len(slices.DeleteFunc(slices.Clone(arriving), func(k Kind) bool { return words.Shorten(k.Name, 60) != name }))
	if namesakes == 1 && !taken(name) && !taken(name+" 1") {
		return name
	}
	for n := 1; ; n++ {
		if numbered := fmt.Sprintf("%s %d", name, n); !taken(numbered) && (n > 1 || !taken(name)) {
			return numbered
		}
	}
}

func (t *table) rollInitiative(title string, fighters []Fighter) error {
	rolled := dice.Scripted(nil, t.source)
	var results []string
	for _, fighter := range fighters {
		face, err := rolled.Roll(character.D20)
		if err != nil {
			return Waiting{err, "the initiative of " + t.fighterName(fighter)}
		}
		t.Encounter.Order = append(t.Encounter.Order, Place{fighter, face})
		results = append(results, fmt.Sprintf("%s [%d]", t.fighterName(fighter), face))
	}
	t.sortOrder()
	t.log(journal.FightKind, journal.Harm, title, journal.Remark("Initiative: "+words.Shorten(words.List(results, "and"), 400)))
	t.news[len(t.news)-1].Dice = rolled.Rolled()
	return nil
}

// sortOrder puts members before foes on a tie.
func (t *table) sortOrder() {
	slices.SortStableFunc(t.Encounter.Order, func(a, b Place) int { return cmp.Or(b.Initiative-a.Initiative, int(a.Foe-b.Foe)) })
}

// enter is what a fight does to a member by beginning.
func (t *table) enter(id MemberID) error {
	c := t.character(id)
	if c.Calendar.Peace+c.Calendar.BedRest > 0 {
		t.take(id, action.FaceDanger(c))
	}
	// What is deferred may yet end the combat that the character is in.
	if !c.HasMomentum() || (c.Momentum.Scene == ruleset.Combat && len(c.Deferred) == 0) {
		return nil
	}
	return cmp.Or(t.reachIfItApplies(id, action.EndScene{}), t.reachIfItApplies(id, action.StartScene{Scene: ruleset.Combat}))
}

// fitEncounter brings a member into a running fight, or out of it.
func (t *table) fitEncounter(id MemberID) error {
	e, fighter := &t.Encounter, Fighter{Member: id}
	switch place, belongs := e.placeOf(fighter), slices.Contains(t.present(), id); {
	case !e.Running() || belongs == (place >= 0):
		return nil
	case e.Blow.Waits():
		return errBlowWaits
	case belongs:
		if err := t.enter(id); err != nil {
			return err
		}
		return t.rollInitiative(t.name(id)+" joined the encounter", []Fighter{fighter})
	default:
		if e.Turn == fighter {
			e.Turn = e.Order[(place+1)%len(e.Order)].Fighter
		}
		e.Order = without(e.Order, place)
		e.dropAim(id)
		return nil
	}
}

// SetInitiative changes a fighter's place in the order.
type SetInitiative struct {
	Fighter    Fighter
	Initiative int
}

func (m SetInitiative) make(t *table) error {
	e := &t.Encounter
	place := e.placeOf(m.Fighter)
	if place < 0 {
		return errNoFight
	}
	opening := e.Round == 1 && e.Turn == e.Order[0].Fighter
	t.log(journal.FightKind, journal.Plain, "Initiative of "+t.fighterName(m.Fighter), journal.Change("initiative", e.Order[place].Initiative, m.Initiative))
	e.Order[place].Initiative = m.Initiative
	t.sortOrder()
	if opening {
		e.Turn = e.Order[0].Fighter
	}
	return character.CheckRange("initiative", m.Initiative, -character.MaxAmount, character.MaxAmount)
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
		if t.fights(e.Turn) {
			return nil
		}
	}
	return errors.New("nobody is left to take a turn")
}

func (t *table) fights(fighter Fighter) bool {
	return t.Encounter.Foe(fighter.Foe).Left > 0 || slices.Contains(t.present(), fighter.Member)
}

func (t *table) endRound() error {
	t.Encounter.Round++
	t.log(journal.FightKind, journal.Plain, fmt.Sprintf("Round %d", t.Encounter.Round))
	return t.each("", func(c character.Character) action.Action {
		if c.RoundDamage > 0 || c.HasMomentum() || c.HasRoundBusiness() || len(c.Agenda) > 0 {
			return action.EndRound{}
		}
		return nil
	})
}

// EndEncounter ends the fight: excess hit points drop, and Momentum Valor is paid.
type EndEncounter struct{}

func (EndEncounter) make(t *table) error {
	if err := t.needFight(); err != nil {
		return err
	}
	t.log(journal.FightKind, journal.Valor, "The encounter ended", journal.Remark("After "+words.Count(t.Encounter.Round, "round")))
	t.Encounter = Encounter{}
	t.Solo.Scene.Fought = t.Solo.Scene.Open
	for _, id := range t.present() {
		if err := t.leaveFight(id); err != nil {
			return err
		}
	}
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
