package campaign

import (
	"cmp"
	"errors"

	"unbowed/rules/character"
)

// Validate refuses a state that no play could have led to, naming the field as the file does.
func (s State) Validate() error {
	check := character.CheckRange
	problems := []error{
		character.CheckName("name", s.Name), check("days", s.Days, 0, character.MaxTally),
		check("the number of members", len(s.Members), 0, MaxMembers), check("the number of npcs", len(s.NPCs), 0, MaxNPCs),
		check("the size of the bestiary", len(s.Bestiary), 0, maxKinds),
	}
	if err := cmp.Or(problems...); err != nil {
		return err
	}
	for _, members := range [][]Member{s.Members, s.NPCs} {
		for i, member := range members {
			if member.ID == "" || indexOf(members, member.ID) != i {
				problems = append(problems, errors.New("each of members and npcs needs an id of its own"))
			}
		}
	}
	for _, kind := range s.Bestiary {
		problems = append(problems, kind.Validate())
	}
	return cmp.Or(append(problems, s.validatePrepared(), s.validateNotes(), checkItems(s.Stash), s.Purse.Validate(),
		s.validateEncounter(), s.validatePending(), s.Solo.Validate())...)
}

func (s State) validateEncounter() error {
	e, check := s.Encounter, character.CheckRange
	if !e.Running() {
		if e.Round < 0 || len(e.Foes)+len(e.Order) > 0 || e.Blow.Waits() {
			return errors.New("encounter.round must be at least 1")
		}
		return nil
	}
	problems := []error{
		check("the number of encounter.foes", len(e.Foes), 0, MaxFoes), check("the length of encounter.order", len(e.Order), 1, maxFighters),
		character.CheckText(e.Name), character.CheckText(e.Notes), e.Prize.Validate(),
		check("encounter.blow.foe", int(e.Blow.Foe), 0, len(e.Foes)), check("encounter.aim.at", int(e.Aim.At), 0, len(e.Foes)),
	}
	if e.placeOf(e.Turn) < 0 {
		problems = append(problems, errors.New("encounter.turn must be in encounter.order"))
	}
	for _, foe := range e.Foes {
		problems = append(problems, foe.Validate(), check("encounter.foes.left", foe.Left, 0, foe.HitPoints))
	}
	for _, place := range e.Order {
		if !s.knows(place) {
			problems = append(problems, errors.New("each of encounter.order must be one member, one NPC with a side or one foe"))
		}
	}
	return cmp.Or(problems...)
}

func (s State) knows(place Place) bool {
	switch place.Side {
	case "":
		return (s.Encounter.Foe(place.Foe).Name != "") != s.Has(place.Member)
	case Ally, Enemy:
		return place.Foe == 0 && indexOf(s.NPCs, place.Member) >= 0
	}
	return false
}
