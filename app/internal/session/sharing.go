package session

import (
	"fmt"
	"slices"

	"unbowed/app/internal/format"
	"unbowed/rules/campaign"
	"unbowed/rules/dice"
	"unbowed/rules/journal"
	"unbowed/rules/record"
)

// Readers are those who may read a line of a campaign's journal.
type Readers bool

// The readers.
const (
	GMOnly   Readers = false
	Everyone Readers = true
)

// tableStep is the label of a member's step that their own journal does not explain.
const tableStep = "a step at the table"

// ForPlayers is the campaign as the players may see it now.
func (g *Campaign) ForPlayers() campaign.State { return g.State().ForPlayers(g.party()) }

// AddNote writes a note for everyone to read.
func (g *Campaign) AddNote(text string) error { return g.AddNoteFor(Everyone, text) }

// AddNoteFor writes a note for some readers.
func (g *Campaign) AddNoteFor(readers Readers, text string) error {
	if readers == GMOnly {
		return g.file.AddNote(text)
	}
	return g.finish(g.Book.AddSharedNote(text, format.Stamp()))
}

// RollFor rolls dice into the journal for some readers.
func (g *Campaign) RollFor(readers Readers, expression dice.Expr) error {
	return g.Do(campaign.Roll{Expression: expression, Shared: readers == Everyone})
}

// isSecret takes a member's entry as shared while it is in their file. The campaign's and an NPC's need a mark.
func (g *Campaign) isSecret(news campaign.News) bool {
	if !g.State().Has(news.Of) {
		return !news.Shared
	}
	return indexOfNews(g.State().Withheld, news) >= 0 || !g.Member(news.Of).Record.Shares(news.Entry)
}

func indexOfNews(all []campaign.News, wanted campaign.News) int {
	return slices.IndexFunc(all, func(news campaign.News) bool { return news.Of == wanted.Of && news.Number == wanted.Number })
}

// SetReaders shares a line of the timeline or hides it, as a step.
func (g *Campaign) SetReaders(line Line, readers Readers) error {
	label := "Hid a line"
	if readers == Everyone {
		label = "Shared a line"
	}
	switch c := line.Of; {
	case c == nil:
		return g.finish(g.Book.ShareEntry(line.Number, readers == Everyone, label, format.Stamp()))
	case !g.State().Has(c.MemberID()):
		return c.finish(c.Record.ShareEntry(line.Number, readers == Everyone, label, format.Stamp()))
	case line.Kind == journal.KeptKind:
		return fmt.Errorf("that is something that %s took back, which only they can write again", c.Name())
	}
	return g.withhold(line.Of, line.Number, readers == GMOnly, label)
}

// withhold moves an entry from a member's file to the campaign's, or back, in a step of both.
func (g *Campaign) withhold(c *Character, number int, withheld bool, label string) error {
	state, before := g.State(), g.State().Withheld
	entry, inFile := c.Record.Entry(number)
	at := indexOfNews(before, campaign.News{Of: c.MemberID(), Entry: journal.Entry{Number: number}})
	switch {
	case withheld && inFile && at < 0:
		state.Withheld = append(slices.Clip(before), campaign.News{Of: c.MemberID(), Entry: entry})
	case !withheld && at >= 0:
		state.Withheld = slices.Concat(before[:at], before[at+1:])
	default:
		return record.ErrNoEntry
	}
	ours := format.Stamp()
	theirs := ours
	ours.Members, theirs.Campaign = []string{string(c.MemberID())}, g.ID.String()
	g.Book.Become(state, nil, label, ours)
	c.Record.Become(c.Record.State, nil, tableStep, theirs)
	g.followWithheld(before)
	c.touch()
	return g.finish(nil)
}

// followWithheld keeps each entry in one file after the list has changed. Its members took part in that step, so they are open.
func (g *Campaign) followWithheld(before []campaign.News) {
	now := g.State().Withheld
	for _, news := range before {
		if c := g.Member(news.Of); c != nil && indexOfNews(now, news) < 0 {
			c.Record.PutBack(news.Entry)
		}
	}
	for _, news := range now {
		if c := g.Member(news.Of); c != nil && indexOfNews(before, news) < 0 {
			c.Record.TakeOut(news.Number, tableStep)
		}
	}
}

// withWithheld is a member's journal as the GM reads it.
func (g *Campaign) withWithheld(c *Character) []journal.Entry {
	var withheld []journal.Entry
	for _, news := range g.State().Withheld {
		if news.Of == c.MemberID() {
			withheld = append(withheld, news.Entry)
		}
	}
	whole := c.Record
	if withheld != nil {
		whole.PutBack(withheld...)
	}
	return whole.Journal
}
