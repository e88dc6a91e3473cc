package solo

import (
	"cmp"
	"errors"
	"sync"

	"unbowed/rules/character"
)

// opening is all that a story needs to start.
type opening struct {
	Scene, Situation, Goal, Danger string
	Person                         character.Note
}

var openings = sync.OnceValue(func() []opening { return load[struct{ Openings []opening }]("openings").Openings })

// DrawOpening begins the first scene with a situation, a goal, someone who matters and a danger on a clock.
type DrawOpening struct{}

func (DrawOpening) check(s Game) error {
	if s.Scene.Number > 0 {
		return errors.New("the story has already begun")
	}
	return cmp.Or(checkRoom("threads", len(s.Threads), maxThreads), checkRoom("clocks", len(s.Clocks), maxClocks))
}

func (DrawOpening) apply(t *turn) {
	const ticks = 6
	drawn := openings()[t.roll(len(openings()))-1]
	t.openScene(drawn.Scene, "")
	t.write(drawn.Situation)
	AddThread{drawn.Goal}.apply(t)
	AddPerson{drawn.Person}.apply(t)
	AddClock{drawn.Danger, ticks}.apply(t)
}
