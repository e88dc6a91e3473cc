package session

import (
	"fmt"

	"unbowed/rules/action"
	"unbowed/rules/campaign"
)

// Returned is a character's sheet, back from a game.
type Returned struct {
	Character *Character
	Sheet     action.AfterGame
}

// AfterGame applies what is new on some sheets, as one step for all who play in one campaign. If any is refused, none is applied.
func (s *Session) AfterGame(sheets []Returned) error {
	var loners []Returned
	parties := make(map[*Campaign]campaign.Together)
	for _, back := range sheets {
		c := back.Character
		if back.Sheet.IsSpent(c.Sheet) {
			continue
		}
		if err := c.Check(back.Sheet); err != nil {
			return fmt.Errorf("for %s, %w", c.Name(), err)
		}
		if g := c.Campaign(); g != nil {
			parties[g] = append(parties[g], campaign.Act{Member: c.MemberID(), Action: back.Sheet})
		} else {
			loners = append(loners, back)
		}
	}
	for g, acts := range parties {
		if err := g.Do(acts); err != nil {
			return err
		}
	}
	for _, back := range loners {
		if err := back.Character.Do(back.Sheet); err != nil {
			return err
		}
	}
	return nil
}
