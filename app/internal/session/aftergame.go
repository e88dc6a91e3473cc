package session

import (
	"fmt"
	"slices"

	"unbowed/rules/action"
	"unbowed/rules/campaign"
	"unbowed/rules/dice"
	"unbowed/rules/sheet"
	"unbowed/rules/words"
)

// ReturnedSheet is a character's sheet, back from a game.
type ReturnedSheet struct {
	Character *Character
	Sheet     action.AfterGame
}

// SheetNames says whose each sheet is.
func SheetNames(sheets []ReturnedSheet) []string {
	var owners []*Character
	for _, back := range sheets {
		owners = append(owners, back.Character)
	}
	return NamesApart(owners)
}

// AfterGame applies what is new on some sheets, as one step to undo. If any is refused, none is applied.
func (s *Session) AfterGame(sheets []ReturnedSheet) error {
	var loners []ReturnedSheet
	parties := make(map[*Campaign]campaign.Together)
	// Each is tried first, on what any earlier sheet of the same character would leave.
	tried := make(map[*Character]sheet.Sheet)
	for i, back := range sheets {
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
			return fmt.Errorf("for %s, %w", SheetNames(sheets)[i], err)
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
	s.returned = nil
	for _, back := range sheets {
		if _, applied := tried[back.Character]; applied {
			s.returned = append(s.returned, returnedStep{back.Character, next(back.Character.Record.Book, Back).ID})
		}
	}
	return nil
}

// returnedStep is the step in which a character took in a sheet.
type returnedStep struct {
	character *Character
	id        string
}

// Returned lists those whose next step that way is their sheet, of the sheets that last came back together.
func (s *Session) Returned(way Direction) (all []*Character) {
	for _, step := range s.returned {
		if c := step.character; s.IsOpen(c) && next(c.Record.Book, way).ID == step.id && !slices.Contains(all, c) {
			all = append(all, c)
		}
	}
	return all
}

// withReturned widens the step of one sheet to all that came back with it, even for other campaigns or for none.
func (s *Session) withReturned(x historyStep, refusal error) (historyStep, error) {
	returned := s.Returned(x.way)
	crossed := func(c *Character) bool { return slices.Contains(x.everyone(), c) }
	if refusal != nil || len(returned) < 2 || !slices.ContainsFunc(returned, crossed) {
		return x, refusal
	}
	for _, c := range returned {
		// One whose campaign has gone on since keeps the sheet, and is not named.
		if other, err := c.plan(x.way); err == nil && !crossed(c) {
			x.with = append(x.with, other)
		}
	}
	x.label = sheetsLabel(slices.DeleteFunc(returned, func(c *Character) bool { return !crossed(c) }))
	return x, nil
}

func sheetsLabel(characters []*Character) string {
	return "After the game, for " + words.List(NamesApart(characters), "and")
}

// sheetsLabel names the step of several members' sheets, and is empty for any other move.
func (g *Campaign) sheetsLabel(m campaign.Move) string {
	acts, _ := m.(campaign.Together)
	var members []*Character
	for _, act := range acts {
		if _, isSheet := act.Action.(action.AfterGame); isSheet && !slices.Contains(members, g.Member(act.Member)) {
			members = append(members, g.Member(act.Member))
		}
	}
	return words.When(len(members) > 1, sheetsLabel(members))
}
