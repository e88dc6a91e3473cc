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
	"unbowed/rules/roll"
	"unbowed/rules/ruleset"
	"unbowed/rules/words"
)

// Group is some foes of one kind.
type Group struct {
	Kind   Kind `json:"kind"`
	Count  int  `json:"count"`
	Hidden bool `json:"hidden,omitempty"`
}

// Label is its kind's name.
func (g Group) Label() string { return g.Kind.Name }

// Band is foes that come together.
type Band []Group

// Size counts the foes.
func (b Band) Size() (size int) {
	for _, group := range b {
		size += group.Count
	}
	return size
}

// Describe is "3 × Gutter Imp, Bridge Ogre".
func (b Band) Describe() string {
	var groups []string
	for _, group := range b {
		name := words.Shorten(group.Kind.Name, 60)
		if group.Count > 1 {
			name = fmt.Sprintf("%d × %s", group.Count, name)
		}
		groups = append(groups, name)
	}
	return words.List(groups, "and")
}

func (b Band) validate() error {
	for _, group := range b {
		if err := cmp.Or(character.CheckRange("the number of foes of a kind", group.Count, 1, MaxFoes), group.Kind.Validate()); err != nil {
			return err
		}
	}
	return character.CheckRange("the number of foes added", b.Size(), 1, MaxFoes)
}

// AddFoes brings foes into the fight, and begins one if there is none. Each rolls a d20 for initiative.
type AddFoes struct{ Kinds []Kind }

func (m AddFoes) make(t *table) error {
	var band Band
	for _, kind := range m.Kinds {
		band = append(band, Group{Kind: kind, Count: 1})
	}
	return Engage{Foes: band}.make(t)
}

// Engage is AddFoes for foes by the group.
type Engage struct {
	Foes Band
	// Together gives the foes of each group one initiative.
	Together bool
	// Unattended has the foes of a new fight take their turns by themselves.
	Unattended bool `json:",omitempty"`
}

func (m Engage) make(t *table) error {
	if !t.Encounter.Running() {
		t.Encounter.Unattended = m.Unattended
	}
	e := &t.Encounter
	if err := cmp.Or(m.Foes.validate(), character.CheckRange("the number of foes in an encounter", len(e.Foes)+m.Foes.Size(), 1, MaxFoes)); err != nil {
		return err
	}
	var squads [][]Place
	for _, group := range m.Foes {
		var squad []Place
		for range group.Count {
			id, err := t.addFoe(group, m.Foes)
			if err != nil {
				return err
			}
			squad = append(squad, Place{Fighter: Fighter{Foe: id}})
		}
		if m.Together {
			squads = append(squads, squad)
		} else {
			squads = slices.AppendSeq(squads, slices.Chunk(squad, 1))
		}
	}
	return t.arrive("More foes arrived", squads)
}

func (t *table) addFoe(group Group, band Band) (FoeID, error) {
	foe := Foe{Kind: group.Kind, Hidden: group.Hidden}
	foe.Name = t.freeName(foe.Name, band)
	if !foe.Rolled.IsZero() {
		result, _, err := t.roll(foe.Rolled, "the hit points of "+foe.Name)
		if err != nil {
			return 0, err
		}
		foe.HitPoints = max(1, result.Total)
	}
	foe.Left = foe.HitPoints
	t.Encounter.Foes = append(t.Encounter.Foes, foe)
	return FoeID(len(t.Encounter.Foes)), nil
}

// freeName numbers a foe that has namesakes.
func (t *table) freeName(name string, arriving Band) string {
	name = words.Shorten(name, 60)
	taken := func(name string) bool {
		return slices.ContainsFunc(t.Encounter.Foes, func(foe Foe) bool { return foe.Name == name })
	}
	namesakes := slices.DeleteFunc(slices.Clone(arriving), func(g Group) bool { return words.Shorten(g.Kind.Name, 60) != name }).Size()
	if namesakes == 1 && !taken(name) && !taken(name+" 1") {
		return name
	}
	for n := 1; ; n++ {
		if numbered := fmt.Sprintf("%s %d", name, n); !taken(numbered) && (n > 1 || !taken(name)) {
			return numbered
		}
	}
}

// arrive gives newcomers their places. If there is no fight, it begins one with all who are present.
func (t *table) arrive(title string, squads [][]Place) error {
	e := &t.Encounter
	if e.Running() {
		return t.rollInitiative(title, squads)
	}
	var party [][]Place
	for _, id := range t.present() {
		party = append(party, []Place{{Fighter: Fighter{Member: id}}})
	}
	e.Round = 1
	if err := t.rollInitiative(cmp.Or(words.Shorten(e.Name, 60), "An encounter")+" began", append(party, squads...)); err != nil {
		return err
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
func (t *table) rollInitiative(title string, squads [][]Place) error {
	var seen, hidden initiatives
	for _, squad := range squads {
		name := t.fighterName(squad[0].Fighter)
		if len(squad) > 1 {
			name += " to " + t.fighterName(squad[len(squad)-1].Fighter)
		}
		face, err := t.source.Roll(roll.D20)
		if err != nil {
			return Waiting{err, "the initiative of " + name}
		}
		for _, place := range squad {
			place.Initiative = face
			t.Encounter.insert(place)
		}
		if t.Encounter.Foe(squad[0].Foe).Hidden {
			hidden.add(name, face)
		} else {
			seen.add(name, face)
		}
	}
	t.logInitiatives(title, "", seen)
	t.logInitiatives("Foes lie hidden", journal.ForGM, hidden)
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

func (t *table) logInitiatives(title string, about journal.Subject, rolled initiatives) {
	if len(rolled.dice) == 0 {
		return
	}
	t.log(journal.FightKind, journal.Harm, title, journal.Remark("Initiative: "+rolled.describe()))
	t.lastNews().Dice, t.lastNews().About = rolled.dice, about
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
		if err := t.rollInitiative(t.name(id)+" joined the encounter", [][]Place{{{Fighter: fighter}}}); err != nil {
			return err
		}
		return t.enter(id)
	}
	return t.stepOut(id)
}

func (t *table) stepOut(id MemberID) error {
	e, fighter := &t.Encounter, Fighter{Member: id}
	place := e.placeOf(fighter)
	if len(e.Order) == 1 {
		return errFighting
	}
	if e.Turn == fighter {
		e.Turn = e.Order[(place+1)%len(e.Order)].Fighter
	}
	e.Order = without(e.Order, place)
	e.dropAim(id)
	return nil
}

// Enlist brings an NPC into the fight on one side, and begins one if there is none. Its seat must be in the Party given.
type Enlist struct {
	NPC  MemberID
	Side Side
}

func (m Enlist) make(t *table) error {
	index := indexOf(t.NPCs, m.NPC)
	_, seated := t.party[m.NPC]
	switch {
	case index < 0 || t.Has(m.NPC):
		return errors.New("that character is not one of the campaign's NPCs")
	case !seated:
		return fmt.Errorf("the file of %s is not in the library", words.Shorten(t.NPCs[index].Name, 60))
	case m.Side != Ally && m.Side != Enemy:
		return errors.New("an NPC fights as an ally or as an enemy")
	case t.character(m.NPC).Dead:
		return fmt.Errorf("%s is dead", t.name(m.NPC))
	case t.Encounter.Holds(m.NPC):
		return fmt.Errorf("%s is already in the encounter", t.name(m.NPC))
	}
	t.NPCs[index].Fought = true
	if err := t.arrive(t.name(m.NPC)+" joined the encounter", [][]Place{{{Fighter: Fighter{Member: m.NPC}, Side: m.Side}}}); err != nil {
		return err
	}
	return character.CheckRange("the number of fighters", len(t.Encounter.Order), 1, maxFighters)
}

// Retire takes an NPC out of the fight.
type Retire struct{ NPC MemberID }

func (m Retire) make(t *table) error {
	if t.Encounter.SideOf(Fighter{Member: m.NPC}) == "" {
		return errors.New("that is no NPC of this encounter")
	}
	t.log(journal.FightKind, journal.Plain, t.name(m.NPC)+" left the encounter")
	return cmp.Or(t.leaveFight(m.NPC), t.stepOut(m.NPC))
}
