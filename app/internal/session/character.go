package session

import (
	"cmp"
	"errors"
	"iter"
	"slices"
	"time"

	"unbowed/app/internal/exchange"
	"unbowed/app/internal/format"
	"unbowed/rules/action"
	"unbowed/rules/campaign"
	"unbowed/rules/dice"
	"unbowed/rules/journal"
	"unbowed/rules/record"
	"unbowed/rules/sheet"
	"unbowed/rules/words"
)

// Character is an open character. Every change to it is saved at once.
type Character struct {
	format.Document
	Sheet sheet.Sheet

	*file
	// typing is the step that further keystrokes in the same field amend.
	typing string
}

// Name is the character's, fit for a message.
func (c *Character) Name() string { return words.Shorten(c.Record.State.Name, 60) }

// Campaign is the one in which the character acts: where it has an attack under way, else where it
// is fighting, else the one played last. It is nil for a character who is in none.
func (c *Character) Campaign() (found *Campaign) {
	id := c.MemberID()
	if c.session.members[id] != c {
		return nil
	}
	for _, g := range c.session.campaigns {
		if g.State().Seats(id) && (found == nil || g.involvement(id).outranks(found.involvement(id))) {
			found = g
		}
	}
	return found
}

// involvement is how much a campaign has to do with a member just now.
type involvement struct {
	degree int
	played time.Time
}

func (g *Campaign) involvement(id campaign.MemberID) (c involvement) {
	switch {
	case g.State().Awaits(id):
		c.degree = 2
	case len(g.Book.Undo) == 0:
		// A conflicted copy has no steps. Its fight counts only once it is played on.
	case g.State().Encounter.Holds(id):
		c.degree = 1
	}
	// A step that leaves a die waiting writes no entry, and a note is no step.
	c.played = next(g.Book, Back).At
	entries := g.Book.Journal
	if len(entries) > 0 && entries[len(entries)-1].At.After(c.played) {
		c.played = entries[len(entries)-1].At
	}
	return c
}

func (c involvement) outranks(other involvement) bool {
	return cmp.Or(c.degree-other.degree, c.played.Compare(other.played)) > 0
}

func (c *Character) derive() {
	c.FollowRules()
	state := c.Record.State
	if g := c.Campaign(); g != nil {
		state = g.State().Asked(c.MemberID(), state)
	}
	c.Sheet = sheet.Derive(c.Rules, state)
}

// Check says why an action cannot be taken now, or gives nil.
func (c *Character) Check(a action.Action) error { return action.Check(c.Rules, c.Sheet, a) }

// Do takes an action, with the program's dice or the player's own.
func (c *Character) Do(a action.Action) error { return c.do(a, c.session.dice()) }

func (c *Character) do(a action.Action, source dice.Source) error {
	if err := c.Check(a); err != nil {
		return err
	}
	// What happens to one member can matter to the rest.
	if g := c.Campaign(); g != nil {
		err := g.play(campaign.Act{Member: c.MemberID(), Action: a}, source)
		if refusal, own := errors.AsType[action.Refusal](err); own {
			return refusal
		}
		return err
	}
	outcome, err := action.Apply(c.Rules, c.Record.State, a, source)
	if err != nil {
		return err
	}
	c.become(campaign.Seat{Rules: outcome.Rules, Character: outcome.Character}, outcome.Entries, record.Label(outcome.Entries), format.Stamp())
	c.session.changed()
	return nil
}

func (c *Character) become(seat campaign.Seat, entries []journal.Entry, label string, stamp record.Stamp) {
	if len(entries) > 0 {
		entries[len(entries)-1].Waits = seat.Character.Pending().Needs > 0
	}
	c.Carry(seat.Rules)
	c.Record.Become(seat.Character, entries, label, stamp)
	c.touch()
}

// Roll rolls dice into the journal.
func (c *Character) Roll(expression dice.Expr) error {
	return c.Do(action.Roll{Expression: expression})
}

// Type is Do for a field that changes with each key: until StopTyping, or any
// other step, the keys make one step between them.
func (c *Character) Type(edit action.Edit) error {
	if c.typing == "" || next(c.Record.Book, Back).ID != c.typing || len(c.Record.Redo) > 0 {
		err := c.Do(edit)
		if err == nil {
			c.typing = next(c.Record.Book, Back).ID
		}
		return err
	}
	outcome, err := action.Apply(c.Rules, c.Record.State, edit, dice.ByHand{})
	if err == nil {
		c.Record.Amend(outcome.Character)
	}
	return c.finish(err)
}

// StopTyping ends the step that Type began.
func (c *Character) StopTyping() { c.typing = "" }

// SetPortrait makes a JPEG the portrait, as one step.
func (c *Character) SetPortrait(jpeg []byte) error { return c.Do(c.AddPortrait(jpeg)) }

// Import takes another copy's state, as one step.
func (c *Character) Import(theirs format.Document) error {
	return c.finish(exchange.UpdateFrom(&c.Document, theirs))
}

// Merge takes in what another copy changed since the two parted, as one step.
func (c *Character) Merge(theirs format.Document, choices map[string]exchange.Choice) error {
	return c.finish(exchange.MergeFrom(&c.Document, theirs, choices))
}

// Timeline is as in Story.
func (c *Character) Timeline() iter.Seq[Line] {
	return func(yield func(Line) bool) {
		for _, entry := range slices.Backward(c.Record.Journal) {
			if !yield(Line{Entry: entry, Of: c, Book: c}) {
				return
			}
		}
	}
}
