// Package fight is an encounter as it stands: its foes, its order of turns and the attacks under way.
// The moves that change it are in package campaign, since they reach the party too.
package fight

import (
	"cmp"
	"errors"
	"slices"

	"unbowed/rules/bestiary"
	"unbowed/rules/character"
	"unbowed/rules/kit"
)

// MaxFighters is the longest order of turns.
const MaxFighters = 2 * bestiary.MaxFoes

// Encounter is a fight. Its zero value is none.
type Encounter struct {
	// Name, Notes and Prize come from the prepared encounter that it began as, if any.
	Name  string          `json:"name,omitempty"`
	Notes string          `json:"notes,omitempty"`
	Prize bestiary.Spoils `json:"prize,omitzero"`
	Round int             `json:"round"`
	Foes  []Foe           `json:"foes"`
	Order []Place         `json:"order"`
	Turn  Fighter         `json:"turn"`
	// Aims are the attacks that could still land, at most one for each member.
	Aims []Aim `json:"aims,omitempty"`
	// Blows are the attacks of a foe's routine that are still to come. The list is replaced, never changed in place.
	Blows []Blow `json:"blows,omitempty"`
	// Underway is set by the first attack or wound, which ends the sorting of initiative.
	Underway bool `json:"underway,omitempty"`
	// Vacated is set when the one whose turn it was has left, and the turn is yet to pass.
	Vacated bool `json:"vacated,omitempty"`
	// Tested is the worst strain for which the enemies' morale has been tested.
	Tested Strain `json:"tested,omitempty"`
	// Unattended foes take their turns by themselves, as in solo play.
	Unattended bool  `json:"unattended,omitempty"`
	Acted      Acted `json:"acted,omitzero"`
	// Fleeing marks a party that is gone once the foes' parting blows have fallen, and Parleyed one that has tried talk.
	Fleeing  bool `json:"fleeing,omitempty"`
	Parleyed bool `json:"parleyed,omitempty"`
	// Tolls are those of the characters who have fallen or been maimed. The list is replaced, never changed in place.
	Tolls []Toll `json:"tolls,omitempty"`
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

// Won reports that there were foes, and that none still fights the party.
func (e Encounter) Won() bool {
	fights := func(place Place) bool { return place.Hostile() && e.Foe(place.Foe).Left > 0 }
	return len(e.Foes) > 0 && !slices.ContainsFunc(e.Order, fights)
}

// Blow is one attack of a routine.
type Blow struct {
	By     FoeID   `json:"by"`
	At     Fighter `json:"at"`
	Weapon kit.ID  `json:"weapon"`
}

// Acted is the last turn that was taken by itself, or by one move of solo play.
type Acted struct {
	Round  int      `json:"round"`
	Foe    FoeID    `json:"foe"`
	Target MemberID `json:"target,omitempty"`
	// Member is whose it was, if no foe's, and Animals counts those of theirs that have attacked.
	Member  MemberID `json:"member,omitempty"`
	Animals int      `json:"animals,omitempty"`
}

// Spoils are those prepared, the experience of every foe that is out of the fight or won over, and the loot of those that fell.
func (e Encounter) Spoils() bestiary.Spoils {
	spoils := e.Prize
	for i, foe := range e.Foes {
		switch {
		case foe.Removed:
		case foe.Fled, foe.Left > 0 && !e.Hostile(Fighter{Foe: FoeID(i + 1)}):
			spoils.Experience += foe.Spoils.Experience
		case foe.Left == 0:
			spoils = spoils.Plus(foe.Spoils)
		}
	}
	return spoils
}

// Clone copies the encounter, so that changing one leaves the other alone.
func (e Encounter) Clone() Encounter {
	e.Foes, e.Order, e.Aims = slices.Clone(e.Foes), slices.Clone(e.Order), slices.Clone(e.Aims)
	return e
}

// Validate refuses an encounter that no play could have led to. It asks whether the campaign knows who has each place.
func (e Encounter) Validate(knows func(Place) bool) error {
	check := character.CheckRange
	if !e.Running() {
		if e.Round < 0 || len(e.Foes)+len(e.Order) > 0 {
			return errors.New("encounter.round must be at least 1")
		}
		return nil
	}
	problems := []error{
		check("the number of encounter.foes", len(e.Foes), 0, MaxFighters), check("the length of encounter.order", len(e.Order), 1, MaxFighters),
		character.CheckText(e.Name), character.CheckText(e.Notes), e.Prize.Validate(),
	}
	if e.PlaceOf(e.Turn) < 0 {
		problems = append(problems, errors.New("encounter.turn must be in encounter.order"))
	}
	for _, foe := range e.Foes {
		problems = append(problems, foe.Validate(), check("encounter.foes.left", foe.Left, 0, foe.HitPoints))
	}
	for _, aim := range e.Aims {
		problems = append(problems, check("encounter.aims.at", int(aim.At), 0, len(e.Foes)))
	}
	for _, place := range e.Order {
		if !knows(place) {
			problems = append(problems, errors.New("each of encounter.order must be one member, one NPC with a side or one foe"))
		}
	}
	return cmp.Or(problems...)
}
