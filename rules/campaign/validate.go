package campaign

import (
	"cmp"
	"errors"

	"unbowed/rules/character"
	"unbowed/rules/fight"
)

// Validate refuses a state that no play could have led to, naming the field as the file does.
func (s State) Validate() error {
	check := character.CheckRange
	problems := []error{
		character.CheckName("name", s.Name), check("days", s.Days, 0, character.MaxTally),
		check("the number of members", len(s.Members), 0, MaxMembers), check("the number of npcs", len(s.NPCs), 0, MaxNPCs),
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
	return cmp.Or(append(problems, s.validatePrepared(), s.validateNotebook(), s.Secrets.validate(), character.CheckText(s.Handout.Text), s.Stash.Validate(), s.Purse.Validate(),
		s.Encounter.Validate(s.knows), s.validatePending(), s.Solo.Validate())...)
}

func (s State) knows(place fight.Place) bool {
	switch place.Side {
	case "":
		return (s.Encounter.Foe(place.Foe).Name != "") != s.Has(place.Member)
	case fight.Ally, fight.Enemy:
		return place.Foe == 0 && indexOf(s.NPCs, place.Member) >= 0
	}
	return false
}
