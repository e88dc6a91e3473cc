package campaign

import (
	"errors"
	"slices"
	"strings"

	"unbowed/rules/bestiary"
	"unbowed/rules/fight"
	"unbowed/rules/journal"
	"unbowed/rules/kit"
)

// Killer gets a killing blow that the GM credits to nobody else: whoever's turn it is, or a lone hero on a foe's turn.
func (s State) Killer() MemberID {
	if len(s.Members) == 1 && s.Encounter.Turn.Member == "" {
		return s.Members[0].ID
	}
	return s.Encounter.Turn.Member
}

// ChangeSide has anyone fight for the other side from now on.
type ChangeSide struct{ Fighter fight.Fighter }

func (m ChangeSide) make(t *table) error {
	place := t.Encounter.PlaceOf(m.Fighter)
	if place < 0 {
		return errNoFight
	}
	if err := t.needFighter(m.Fighter); err != nil {
		return err
	}
	t.turn(place)
	return nil
}

func (t *table) turn(index int) {
	place := &t.Encounter.Order[index]
	place.Turned = !place.Turned
	title := " now fights for the party"
	if place.Hostile() {
		title = " now fights against the party"
	}
	t.logFighter(place.Fighter, title, journal.Figure{})
}

// followCharm has a fighter change sides as a condition that does so comes or goes.
func (t *table) followCharm(fighter fight.Fighter, before, after []kit.Condition) {
	turned := kit.Turned(after)
	if turned == kit.Turned(before) {
		return
	}
	if place := t.Encounter.PlaceOf(fighter); place >= 0 && t.Encounter.Running() && t.Encounter.Order[place].Turned != turned {
		t.turn(place)
	}
}

// markLate gives a character's conditions back, with those just timed marked if they came after the character's turn.
func (t *table) markLate(id MemberID, conditions []kit.Condition, timed []string) []kit.Condition {
	for _, name := range timed {
		if i := kit.Index(conditions, name); i >= 0 {
			conditions = slices.Clone(conditions)
			conditions[i].Late = conditions[i].Lasts.Rounds > 0 && t.Encounter.HasActed(fight.Fighter{Member: id})
		}
	}
	return conditions
}

// EditFoe gives one foe in the fight another name or stat block. It keeps its wounds, but is not felled by them.
type EditFoe struct {
	Foe  fight.FoeID
	Kind bestiary.Kind
}

func (m EditFoe) make(t *table) error {
	if err := t.needFoe(m.Foe); err != nil {
		return err
	}
	foe, kind := t.foe(m.Foe), m.Kind
	kind.Name, kind.Powers = strings.TrimSpace(kind.Name), slices.Clone(kind.Powers)
	for i, power := range kind.Powers {
		kind.Powers[i].Spent = min(power.Spent, power.Uses)
	}
	if err := kind.Validate(); err != nil {
		return err
	}
	switch {
	case kind.Name == foe.Name:
		t.logEdit("Edited " + foe.ShortName())
	case foe.Unseen:
		// It comes into view under its kind's name.
		t.logEdit(foe.ShortName() + " is now called " + kind.ShortName())
		foe.KindName = kind.ShortName()
	default:
		t.logFoe(m.Foe, journal.Plain, " is now called "+kind.ShortName())
	}
	t.setFoesConditions(m.Foe, kind.Conditions)
	foe.Kind, foe.Left = kind, max(1, foe.Left+kind.HitPoints-foe.HitPoints)
	return nil
}

// RemoveFoe takes out a foe that should never have been there, standing or not. It gives no spoils.
type RemoveFoe struct{ Foe fight.FoeID }

func (m RemoveFoe) make(t *table) error {
	fighter := fight.Fighter{Foe: m.Foe}
	if t.Encounter.PlaceOf(fighter) < 0 {
		return errors.New("that foe is not in the encounter")
	}
	foe := t.foe(m.Foe)
	t.logEdit("Removed " + foe.ShortName())
	*foe = fight.Foe{Kind: foe.Kind, Removed: true}
	foe.Conditions = nil
	return t.stepOut(fighter)
}
