// Package fight is an encounter as it stands: its foes, its order of turns and the attacks under way.
// The moves that change it are in package campaign, since they reach the party too.
package fight

import (
	"cmp"
	"errors"
	"slices"

	"unbowed/rules/bestiary"
	"unbowed/rules/character"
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
	// Unattended foes take their turns by themselves, as in solo play.
	Unattended bool  `json:"unattended,omitempty"`
	Acted      Acted `json:"acted,omitzero"`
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

// Acted is the last turn that a foe took by itself.
type Acted struct {
	Round  int      `json:"round"`
	Foe    FoeID    `json:"foe"`
	Target MemberID `json:"target,omitempty"`
}

// Spoils are those prepared, the experience of every foe that is out of the fight, and the loot of those that fell.
func (e Encounter) Spoils() bestiary.Spoils {
	spoils := e.Prize
	for _, foe := range e.Foes {
		switch {
		case foe.Fled:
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
