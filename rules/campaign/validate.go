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
		problems = append(problems, kind.check())
	}
	return cmp.Or(append(problems, s.validateEncounter(), s.validatePending(), s.Solo.Validate())...)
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
		check("the number of encounter.foes", len(e.Foes), 1, MaxFoes), check("the length of encounter.order", len(e.Order), 1, MaxFoes+MaxMembers),
		check("encounter.blow.foe", int(e.Blow.Foe), 0, len(e.Foes)), check("encounter.aim.at", int(e.Aim.At), 0, len(e.Foes)),
	}
	if e.placeOf(e.Turn) < 0 {
		problems = append(problems, errors.New("encounter.turn must be in encounter.order"))
	}
	for _, foe := range e.Foes {
		problems = append(problems, foe.check(), check("encounter.foes.left", foe.Left, 0, foe.HitPoints))
	}
	for _, place := range e.Order {
		if (e.Foe(place.Foe).Name != "") == s.Has(place.Member) {
			problems = append(problems, errors.New("each of encounter.order must be one member or one foe"))
		}
	}
	return cmp.Or(problems...)
}
