package solo

import (
	"cmp"
	"errors"
	"fmt"

	"unbowed/rules/character"
	"unbowed/rules/internal/rows"
	"unbowed/rules/journal"
	"unbowed/rules/words"
)

// Clock counts toward something that happens when it is full.
type Clock struct {
	Name     string `json:"name"`
	Segments int    `json:"segments"`
	Filled   int    `json:"filled,omitempty"`
}

// Full reports that the clock's time has come.
func (c Clock) Full() bool { return c.Filled == c.Segments }

func (c Clock) validate() error {
	return cmp.Or(character.CheckName("clock's name", c.Name),
		character.CheckRange("a clock's segments", c.Segments, MinSegments, MaxSegments),
		character.CheckRange("the filled segments", c.Filled, 0, c.Segments))
}

func (s State) runningClocks() []int {
	return placesWhere(s.Clocks, func(c Clock) bool { return !c.Full() })
}

// AddClock starts an empty clock.
type AddClock struct {
	Name     string
	Segments int
}

func (m AddClock) check(s Game) error {
	return cmp.Or(checkRoom("clocks", len(s.Clocks), maxClocks), Clock{Name: m.Name, Segments: m.Segments}.validate())
}

func (m AddClock) apply(t *turn) {
	name := words.OneLine(m.Name)
	t.Clocks = append(t.Clocks, Clock{Name: name, Segments: m.Segments})
	t.log(journal.Plain, "New clock: "+name, words.Count(m.Segments, "tick"))
}

// TickClock fills segments of the clock at a place in the list, or clears them. It stops at either end.
type TickClock struct{ Clock, By int }

func (m TickClock) check(s Game) error {
	if err := cmp.Or(checkPlace("clock", m.Clock, len(s.Clocks)), character.CheckRange("a tick", m.By, -MaxSegments, MaxSegments)); err != nil {
		return err
	}
	switch clock := s.Clocks[m.Clock]; {
	case m.By == 0:
		return errors.New("a tick must fill or clear a segment")
	case m.By > 0 && clock.Full():
		return errors.New("the clock is full")
	case m.By < 0 && clock.Filled == 0:
		return errors.New("the clock is empty")
	}
	return nil
}

func (m TickClock) apply(t *turn) {
	clock := &t.Clocks[m.Clock]
	before := clock.Filled
	clock.Filled = max(0, min(clock.Segments, before+m.By))
	change := fmt.Sprintf("%s of %d", words.Change(before, clock.Filled), clock.Segments)
	if clock.Full() {
		t.log(journal.Harm, "The clock is full: "+clock.Name, change)
	} else {
		t.log(journal.Plain, "Clock: "+clock.Name, change)
	}
}

// EditClock renames or resizes a clock, which keeps as much progress as fits.
type EditClock struct {
	Clock    int
	Name     string
	Segments int
}

func (m EditClock) check(s Game) error {
	return cmp.Or(checkPlace("clock", m.Clock, len(s.Clocks)), Clock{Name: m.Name, Segments: m.Segments}.validate())
}

func (m EditClock) apply(t *turn) {
	clock := &t.Clocks[m.Clock]
	*clock = Clock{words.OneLine(m.Name), m.Segments, min(clock.Filled, m.Segments)}
	t.log(journal.Plain, "Clock changed: "+clock.Name, fmt.Sprintf("%d of %d", clock.Filled, clock.Segments))
}

// RemoveClock takes a clock off the list.
type RemoveClock struct{ Clock int }

func (m RemoveClock) check(s Game) error { return checkPlace("clock", m.Clock, len(s.Clocks)) }

func (m RemoveClock) apply(t *turn) {
	t.log(journal.Plain, "Clock removed: "+t.Clocks[m.Clock].Name)
	t.Clocks = rows.Drop(t.Clocks, m.Clock)
}
