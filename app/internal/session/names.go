package session

import (
	"unbowed/rules/sheet"
	"unbowed/rules/words"
)

// NamesApart names some characters, with namesakes marked as they are on paper.
func NamesApart(characters []*Character) (names []string) {
	marks := marksOf(characters)
	for _, c := range characters {
		mark := marks[c.ID.String()]
		names = append(names, c.Sheet.Character.Name+words.When(mark != "", " ("+mark+")"))
	}
	return names
}

func marksOf(characters []*Character) map[string]string {
	var all []sheet.Named
	for _, c := range characters {
		all = append(all, sheet.Named{ID: c.ID.String(), Rules: c.Rules, Character: c.Sheet.Character})
	}
	return sheet.Marks(all)
}

// The letters that a name has on its own, and in a line with other words.
const longName, shortName = 60, 24

// nameApart tells a member from any namesake in the party.
func (g *Campaign) nameApart(c *Character, most int) string {
	return sheet.Marked(c.Record.State.Name, marksOf(g.Members())[c.ID.String()], most)
}

// PartyName is Name, told from any namesake in the character's party.
func (c *Character) PartyName() string { return c.partyName(longName) }

// ShortPartyName is PartyName for a line with other words.
func (c *Character) ShortPartyName() string { return c.partyName(shortName) }

func (c *Character) partyName(most int) string {
	if g := c.Campaign(); g != nil {
		return g.nameApart(c, most)
	}
	return words.Shorten(c.Record.State.Name, most)
}
