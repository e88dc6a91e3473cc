package session

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"unbowed/rules/campaign"
	"unbowed/rules/record"
)

// Direction is undo or redo.
type Direction bool

// The directions.
const (
	Back    Direction = false
	Forward Direction = true
)

// Done is "Undone" or "Redone".
func (way Direction) Done() string {
	if way == Forward {
		return "Redone"
	}
	return "Undone"
}

func (way Direction) nothing() error {
	if way == Forward {
		return record.ErrNothingToRedo
	}
	return record.ErrNothingToUndo
}

func steps[S any](book record.Book[S], way Direction) []record.StepOf[S] {
	if way == Forward {
		return book.Redo
	}
	return book.Undo
}

// next is the step that lies that way, or the zero one.
func next[S any](book record.Book[S], way Direction) (step record.StepOf[S]) {
	if all := steps(book, way); len(all) > 0 {
		step = all[len(all)-1]
	}
	return step
}

// historyStep is a step to undo or redo, and all who take part in it.
type historyStep struct {
	way        Direction
	label      string
	campaign   *Campaign
	characters []*Character
	// with is the steps of other books that are crossed along with it.
	with []historyStep
}

func (x historyStep) everyone() []*Character {
	all := slices.Clone(x.characters)
	for _, other := range x.with {
		all = append(all, other.characters...)
	}
	return all
}

// cross is for a step that is there, so it cannot fail.
func (f *file) cross(way Direction) {
	if way == Forward {
		_, _ = f.book.RedoStep()
	} else {
		_, _ = f.book.UndoStep()
	}
	f.touch()
}

func (x historyStep) take() {
	for _, c := range x.characters {
		c.StopTyping()
		c.cross(x.way)
	}
	if g := x.campaign; g != nil {
		withheld := g.State().Withheld
		g.cross(x.way)
		g.followWithheld(withheld)
		g.session.deriveAll()
	}
}

func (s *Session) cross(x historyStep, refusal error) error {
	if refusal != nil {
		return refusal
	}
	x.take()
	for _, other := range x.with {
		other.take()
	}
	s.changed()
	// Undo leaves a journal no room to grow. Copying it once the screen is right spares the next tap.
	s.Jobs.Go(func() { s.Return(x.makeRoom) })
	return nil
}

func (x historyStep) makeRoom() {
	const entriesAhead = 16
	for _, c := range x.characters {
		c.Record.Journal = slices.Grow(c.Record.Journal, entriesAhead)
	}
	if g := x.campaign; g != nil {
		g.Book.Journal = slices.Grow(g.Book.Journal, entriesAhead)
	}
}

// Cross undoes or redoes a step. One that is shared with a campaign is crossed for everyone.
func (c *Character) Cross(way Direction) error {
	return c.session.cross(c.session.withReturned(c.plan(way)))
}

// Next is as in Story.
func (c *Character) Next(way Direction) (string, error) {
	x, err := c.session.withReturned(c.plan(way))
	return x.label, err
}

// plan refuses a shared step that any side no longer has next, since what passed between them would be doubled or lost.
func (c *Character) plan(way Direction) (historyStep, error) {
	if len(steps(c.Record.Book, way)) == 0 {
		return historyStep{}, way.nothing()
	}
	step := next(c.Record.Book, way)
	alone := historyStep{way: way, label: step.Label, characters: []*Character{c}}
	if step.Campaign == "" {
		return alone, nil
	}
	at := slices.IndexFunc(c.session.campaigns, func(g *Campaign) bool { return g.ID.String() == step.Campaign })
	if at < 0 {
		return alone, errors.New("that step was taken at the table of a campaign that is not in the library")
	}
	g := c.session.campaigns[at]
	remembered := slices.ContainsFunc(steps(g.Book, way), func(other record.StepOf[campaign.State]) bool { return other.ID == step.ID })
	switch {
	case g.Member(c.MemberID()) != c:
		return alone, fmt.Errorf("that step was taken at the table, and %s plays with another file of %s", g.Name(), c.Name())
	case next(g.Book, way).ID == step.ID:
		x, err := g.planOwn(way)
		x.label = step.Label
		return x, err
	case way == Forward:
		return alone, fmt.Errorf("that step was taken at the table, and %s has changed since", g.Name())
	case remembered:
		return alone, fmt.Errorf("that step was taken at the table, and %s has changed since; undo it there", g.Name())
	}
	return alone, fmt.Errorf("that step was taken at the table, and %s can no longer undo it", g.Name())
}

// Cross undoes the latest step of the campaign or of a member, for everyone that it touched, or redoes one.
func (g *Campaign) Cross(way Direction) error {
	return g.session.cross(g.session.withReturned(g.plan(way)))
}

// Next is as in Story.
func (g *Campaign) Next(way Direction) (string, error) {
	x, err := g.session.withReturned(g.plan(way))
	return x.label, err
}

func (g *Campaign) plan(way Direction) (historyStep, error) {
	c := g.lastToAct()
	if way == Forward {
		c = g.firstToRedo()
	}
	if c == nil {
		return g.planOwn(way)
	}
	x, err := c.plan(way)
	x.label = strings.TrimPrefix(g.speaker(c)+": "+x.label, ": ")
	return x, err
}

// ownStep reports a member's step that is no campaign's, from since this one began.
func (g *Campaign) ownStep(step record.Step) bool {
	return step.ID != "" && step.Campaign == "" && !step.At.Before(g.began())
}

// lastToAct is the member whose own step is later than the campaign's latest, or stands in its way, or else nil.
func (g *Campaign) lastToAct() (last *Character) {
	latest := next(g.Book, Back)
	at := latest.At
	for _, c := range g.participants() {
		step := next(c.Record.Book, Back)
		inTheWay := last == nil && slices.Contains(latest.Members, string(c.MemberID()))
		if g.ownStep(step) && (step.At.After(at) || inTheWay) {
			last, at = c, step.At
		}
	}
	return last
}

// firstToRedo is the member whose own undone step comes before the campaign's next, or else nil.
// A step that was undone before something else happened is left alone.
func (g *Campaign) firstToRedo() (first *Character) {
	done := next(g.Book, Back).At
	if c := g.lastToAct(); c != nil {
		done = next(c.Record.Book, Back).At
	}
	at, rival := next(g.Book, Forward).At, len(g.Book.Redo) > 0
	for _, c := range g.participants() {
		step := next(c.Record.Book, Forward)
		if g.ownStep(step) && !step.At.Before(done) && (!rival || !step.At.After(at)) {
			first, at, rival = c, step.At, true
		}
	}
	return first
}

func (g *Campaign) planOwn(way Direction) (historyStep, error) {
	if len(steps(g.Book, way)) == 0 {
		return historyStep{}, way.nothing()
	}
	step := next(g.Book, way)
	x := historyStep{way: way, label: step.Label, campaign: g}
	for _, member := range step.Members {
		id := campaign.MemberID(member)
		c := g.Member(id)
		if c == nil {
			return x, fmt.Errorf("that step also changed %s, whose file is not in the library", g.NameOf(id))
		}
		if next(c.Record.Book, way).ID != step.ID {
			return x, fmt.Errorf("%s has changed since that step", c.Name())
		}
		x.characters = append(x.characters, c)
	}
	return x, nil
}
