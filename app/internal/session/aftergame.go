package session

import (
	"fmt"

	"unbowed/rules/action"
	"unbowed/rules/campaign"
	"unbowed/rules/dice"
	"unbowed/rules/sheet"
)

// ReturnedSheet is a character's sheet, back from a game.
type ReturnedSheet struct {
	Character *Character
	Sheet     action.AfterGame
}

// AfterGame applies what is new on some sheets, as one step for all who play in one campaign. If any is refused, none is applied.
func (s *Session) AfterGame(sheets []ReturnedSheet) error {
	var loners []ReturnedSheet
	parties := make(map[*Campaign]campaign.Together)
	// Each is tried first, on what any earlier sheet of the same character would leave.
	tried := make(map[*Character]sheet.Sheet)
	for _, back := range sheets {
		c := back.Character
		before, again := tried[c]
		if !again {
			before = c.Sheet
		}
		if back.Sheet.IsSpent(before) {
			continue
		}
		outcome, err := action.Apply(c.Rules, before.Character, back.Sheet, dice.Seeded(0))
		if err != nil {
			return fmt.Errorf("for %s, %w", c.Name(), err)
		}
		tried[c] = sheet.Derive(c.Rules, outcome.Character)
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
