package campaign

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"unbowed/rules/action"
	"unbowed/rules/bestiary"
	"unbowed/rules/character"
	"unbowed/rules/dice"
	"unbowed/rules/fight"
	"unbowed/rules/journal"
	"unbowed/rules/roll"
	"unbowed/rules/ruleset"
	"unbowed/rules/words"
)

// Engage brings foes into the fight, and begins one if there is none. Each rolls a d20 for initiative.
type Engage struct {
	Foes bestiary.Band `json:"foes"`
	// Together gives the foes of each group one initiative.
	Together bool `json:"together"`
	// Unattended has the foes of a new fight take their turns by themselves.
	Unattended bool `json:"unattended"`
}

func (m Engage) make(t *table) error {
	if !t.Encounter.Running() {
		t.Encounter.Unattended = m.Unattended
	}
	e := &t.Encounter
	if err := cmp.Or(m.Foes.Validate(), character.CheckRange("the number of foes in an encounter", len(e.Foes)+m.Foes.Size(), 1, bestiary.MaxFoes)); err != nil {
		return err
	}
	var squads [][]fight.Place
	for _, group := range m.Foes {
		var squad []fight.Place
		for range group.Count {
			id, err := t.addFoe(group, m.Foes)
			if err != nil {
				return err
			}
			squad = append(squad, fight.Place{Fighter: fight.Fighter{Foe: id}})
		}
		if m.Together {
			squads = append(squads, squad)
		} else {
			squads = slices.AppendSeq(squads, slices.Chunk(squad, 1))
		}
	}
	return t.arrive("More foes arrived", squads)
}

func (t *table) addFoe(group bestiary.Group, band bestiary.Band) (fight.FoeID, error) {
	foe := t.Encounter.NewFoe(group, band)
	if !foe.Rolled.IsZero() {
		result, _, err := t.roll(foe.Rolled, "the hit points of "+foe.Name)
		if err != nil {
			return 0, err
		}
		foe.HitPoints = max(1, result.Total)
	}
	foe.Left = foe.HitPoints
	t.Encounter.Foes = append(t.Encounter.Foes, foe)
	return fight.FoeID(len(t.Encounter.Foes)), nil
}

// arrive gives newcomers their places. If there is no fight, it begins one with all who are present.
func (t *table) arrive(title string, squads [][]fight.Place) error {
	e := &t.Encounter
	if e.Running() {
		return t.rollInitiative(title, squads)
	}
	var party [][]fight.Place
	for _, id := range t.present() {
		party = append(party, []fight.Place{{Fighter: fight.Fighter{Member: id}}})
	}
	e.Round = 1
	const began = "An encounter began"
	first := len(t.news)
	if err := t.rollInitiative(began, append(party, squads...)); err != nil {
		return err
	}
	if opening := &t.news[first]; e.Name != "" && opening.Shared {
		opening.Title, opening.Told = words.Shorten(e.Name, 60)+" began", journal.Wording{Title: began, Detail: opening.Detail}
	}
	e.Turn = e.Order[0].Fighter
	for _, id := range t.present() {
		if err := t.enter(id); err != nil {
			return err
		}
	}
	return nil
}

// rollInitiative rolls one d20 for each squad. What the hidden ones rolled is for the GM only.
func (t *table) rollInitiative(title string, squads [][]fight.Place) error {
	var seen, hidden initiatives
	for _, squad := range squads {
		name := t.fighterName(squad[0].Fighter)
		if len(squad) > 1 {
			name += " to " + t.fighterName(squad[len(squad)-1].Fighter)
		}
		face, err := t.diceOf(squad[0].Member).Roll(roll.D20)
		if err != nil {
			return Waiting{err, "the initiative of " + name}
		}
		for _, place := range squad {
			place.Initiative = face
			t.Encounter.Insert(place)
		}
		if t.Encounter.Foe(squad[0].Foe).Hidden {
			hidden.add(name, face)
		} else {
			seen.add(name, face)
		}
	}
	t.logInitiatives(title, true, seen)
	t.logInitiatives("Foes lie hidden", false, hidden)
	return nil
}

// initiatives are some rolls of a d20, and whose each is.
type initiatives struct {
	dice  []dice.Die
	rolls []initiative
}

type initiative struct {
	name string
	face int
}

func (i *initiatives) add(name string, face int) {
	i.dice = append(i.dice, dice.Die{Sides: roll.D20, Face: face})
	i.rolls = append(i.rolls, initiative{name, face})
}

// describe names only the quickest of a crowd, since the order of turns shows them all.
func (i *initiatives) describe() string {
	const crowd, quickest = 6, 3
	named := i.rolls
	if len(named) > crowd {
		named = slices.SortedStableFunc(slices.Values(named), func(a, b initiative) int { return b.face - a.face })[:quickest]
	}
	var results []string
	for _, roll := range named {
		results = append(results, fmt.Sprintf("%s [%d]", roll.name, roll.face))
	}
	if len(named) < len(i.rolls) {
		results = append(results, fmt.Sprint(len(i.rolls)-len(named), " more"))
	}
	return words.Shorten(words.List(results, "and"), 400)
}

func (t *table) logInitiatives(title string, shared bool, rolled initiatives) {
	if len(rolled.dice) == 0 {
		return
	}
	t.log(journal.FightKind, journal.Harm, title, journal.Remark("Initiative: "+rolled.describe()))
	t.lastNews().Dice, t.lastNews().Shared = rolled.dice, shared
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
	if err := t.reachIfItApplies(id, action.EndScene{IfBegun: true}); err != nil {
		return err
	}
	return t.reachIfItApplies(id, action.StartScene{Scene: ruleset.Combat})
}

// fitEncounter brings a member into a running fight, or out of it.
func (t *table) fitEncounter(id MemberID) error {
	e, fighter := &t.Encounter, fight.Fighter{Member: id}
	switch place, belongs := e.PlaceOf(fighter), slices.Contains(t.present(), id); {
	case !e.Running() || belongs == (place >= 0):
		return nil
	case belongs:
		if err := t.rollInitiative(t.name(id)+" joined the encounter", [][]fight.Place{{{Fighter: fighter}}}); err != nil {
			return err
		}
		return t.enter(id)
	}
	return t.stepOut(fighter)
}

func (t *table) stepOut(fighter fight.Fighter) error {
	if len(t.Encounter.Order) == 1 {
		return errFighting
	}
	t.Encounter.Remove(fighter)
	return nil
}

// Enlist brings an NPC into the fight on one side, and begins one if there is none. Its seat must be in the Party given.
type Enlist struct {
	NPC  MemberID   `json:"npc"`
	Side fight.Side `json:"side"`
}

func (m Enlist) make(t *table) error {
	index := indexOf(t.NPCs, m.NPC)
	_, seated := t.party[m.NPC]
	switch {
	case index < 0 || t.Has(m.NPC):
		return errors.New("that character is not one of the campaign's NPCs")
	case !seated:
		return fmt.Errorf("the file of %s is not in the library", words.Shorten(t.NPCs[index].Name, 60))
	case m.Side != fight.Ally && m.Side != fight.Enemy:
		return errors.New("an NPC fights as an ally or as an enemy")
	case t.character(m.NPC).Dead:
		return fmt.Errorf("%s is dead", t.name(m.NPC))
	case t.Encounter.Holds(m.NPC):
		return fmt.Errorf("%s is already in the encounter", t.name(m.NPC))
	}
	t.NPCs[index].Fought = true
	if err := t.arrive(t.name(m.NPC)+" joined the encounter", [][]fight.Place{{{Fighter: fight.Fighter{Member: m.NPC}, Side: m.Side}}}); err != nil {
		return err
	}
	return character.CheckRange("the number of fighters", len(t.Encounter.Order), 1, fight.MaxFighters)
}

// Retire takes an NPC out of the fight.
type Retire struct{ NPC MemberID }

func (m Retire) make(t *table) error {
	if t.Encounter.SideOf(fight.Fighter{Member: m.NPC}) == "" {
		return errors.New("that is no NPC of this encounter")
	}
	t.announce(journal.FightKind, journal.Plain, t.name(m.NPC)+" left the encounter")
	if err := t.leaveFight(m.NPC); err != nil {
		return err
	}
	return t.stepOut(fight.Fighter{Member: m.NPC})
}
