package desk

import (
	"errors"
	"fmt"
	"slices"

	"unbowed/rules/campaign"
	"unbowed/rules/record"
	"unbowed/rules/words"
)

// direction is undo or redo.
type direction bool

const (
	back    direction = false
	forward direction = true
)

func steps[S any](book record.Book[S], way direction) []record.StepOf[S] {
	if way == forward {
		return book.Redo
	}
	return book.Undo
}

func nextStep[S any](book record.Book[S], way direction) (step record.StepOf[S]) {
	if all := steps(book, way); len(all) > 0 {
		step = all[len(all)-1]
	}
	return step
}

func travel[S any](book *record.Book[S], way direction) (err error) {
	if way == forward {
		_, err = book.RedoStep()
	} else {
		_, err = book.UndoStep()
	}
	return err
}

// Undo takes back the campaign's latest step, for everyone that it touched.
func (t *Table) Undo() error { return t.travel(back) }

// Redo brings back the step last undone.
func (t *Table) Redo() error { return t.travel(forward) }

func (t *Table) travel(way direction) error {
	if t.Waiting != nil {
		t.CancelWaiting()
		return nil
	}
	step := nextStep(t.Book, way)
	for _, id := range step.Members {
		name := t.NameOf(campaign.MemberID(id))
		if c := t.Members[campaign.MemberID(id)]; c == nil {
			return fmt.Errorf("that step also changed %s, whose file is not in the library", name)
		} else if nextStep(c.Record.Book, way).ID != step.ID {
			return fmt.Errorf("%s has changed since that step; undo that on the play screen first", name)
		}
	}
	if err := travel(&t.Book, way); err != nil {
		return err
	}
	t.Touched = nil
	for _, id := range step.Members {
		c := t.Members[campaign.MemberID(id)]
		// The step was just seen to be there.
		_ = travel(&c.Record.Book, way)
		t.Touched = append(t.Touched, c.MemberID())
		t.enlist(c)
	}
	t.changed()
	return nil
}

// Undo takes back the latest step. One taken at a table is taken back there.
func (c *Character) Undo() error { return c.travel(back) }

// Redo brings back the step last undone.
func (c *Character) Redo() error { return c.travel(forward) }

func (c *Character) travel(way direction) error {
	const entriesAhead = 16
	c.StopTyping()
	d, step := c.desk, nextStep(c.Record.Book, way)
	alone := func() error {
		// Undo leaves the journal no room to grow. Copying it once the screen is right spares the next tap.
		defer d.Soon(func() { c.Record.Journal = slices.Grow(c.Record.Journal, entriesAhead) })
		return c.change(func(r *record.Record) error { return travel(&r.Book, way) })
	}
	if step.Campaign == "" {
		return alone()
	}
	if t := d.Table; t != nil && t.ID.String() == step.Campaign {
		switch {
		case t.Members[c.MemberID()] != c || !slices.ContainsFunc(steps(t.Book, way), func(s record.StepOf[campaign.State]) bool { return s.ID == step.ID }):
			// The campaign has forgotten the step, so nothing is left to keep in line.
			return alone()
		case nextStep(t.Book, way).ID != step.ID:
			return errors.New("that step was taken at the table, and " + words.Shorten(t.State().Name, 60) + " has changed since; undo it there")
		}
		return t.travel(way)
	}
	Fetch(d, func() (string, error) { return d.Library.FindCampaign(step.Campaign), nil }, func(path string) {
		if nextStep(c.Record.Book, way).ID != step.ID {
			return
		}
		if path == "" {
			d.Refuse(alone())
		} else {
			d.OpenTable(path, func() { d.Refuse(c.travel(way)) })
		}
	})
	return nil
}
