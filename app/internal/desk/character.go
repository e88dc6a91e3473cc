package desk

import (
	"unbowed/app/internal/store"
	"unbowed/rules/action"
	"unbowed/rules/campaign"
	"unbowed/rules/record"
	"unbowed/rules/sheet"
)

// Character is an open character. Every change to it is saved at once.
type Character struct {
	store.Document
	Sheet sheet.Sheet

	desk   *Desk
	keeper *Keeper
	file   *file
	edits  int
	// savedBy is the table whose unwritten step this character shares.
	savedBy *Table
	// typing is the step that further keystrokes in the same field replace.
	typing string
}

// Check says why an action cannot be taken now, or gives nil.
func (c *Character) Check(a action.Action) error { return action.Check(c.Rules, c.Sheet, a) }

// Do takes an action, with the program's dice or the player's own.
func (c *Character) Do(a action.Action) error {
	c.Expect(a)
	// In a fight, what befalls one member can matter to the rest.
	if t := c.desk.Table; t != nil && t.Members[c.MemberID()] == c && t.State().Has(c.MemberID()) && (c.desk.AtTable || t.State().Encounter.Running()) {
		if err := c.Check(a); err != nil {
			return err
		}
		return t.Do(campaign.Act{Member: c.MemberID(), Action: a})
	}
	source := c.desk.source()
	return c.change(func(r *record.Record) error {
		_, err := r.Do(c.Rules, a, source, store.Stamp())
		return err
	})
}

// Type is Do for a field that changes with each key: until StopTyping, or any
// other step, the keys make one step between them.
func (c *Character) Type(edit action.Edit) error {
	return c.change(func(r *record.Record) error {
		if last := len(r.Undo) - 1; last >= 0 && r.Undo[last].ID == c.typing {
			if _, err := r.UndoStep(); err != nil {
				return err
			}
		}
		stamp := store.Stamp()
		_, err := r.Do(c.Rules, edit, c.desk.Random, stamp)
		if err == nil {
			c.typing = stamp.ID
		}
		return err
	})
}

// StopTyping ends the step that Type began.
func (c *Character) StopTyping() { c.typing = "" }

// Jot writes a note in the journal.
func (c *Character) Jot(text string) error {
	return c.change(func(r *record.Record) error { return r.Jot(text, store.Stamp().At) })
}

// EditNote rewrites a note of the journal.
func (c *Character) EditNote(number int, text string) error {
	return c.change(func(r *record.Record) error { return r.EditNote(number, text, store.Stamp()) })
}

// DeleteNote removes a note from the journal.
func (c *Character) DeleteNote(number int) error {
	return c.change(func(r *record.Record) error { return r.DeleteNote(number, store.Stamp()) })
}

func (c *Character) change(apply func(*record.Record) error) error {
	next := c.Record
	if err := apply(&next); err != nil {
		return err
	}
	c.Record = next
	c.edits++
	c.save()
	c.announce()
	return nil
}

func (c *Character) derive() {
	c.FollowRules()
	c.Sheet = sheet.Derive(c.Rules, c.Record.State)
}

func (c *Character) announce() {
	c.derive()
	c.desk.Changed()
}

// Saving reports whether a change is still unwritten, and why if a write failed.
func (c *Character) Saving() (unwritten bool, failure error) {
	if c.savedBy != nil {
		return c.savedBy.Saving()
	}
	return c.keeper.State()
}
