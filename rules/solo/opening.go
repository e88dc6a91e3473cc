package solo

import (
	"errors"
	"sync"

	"unbowed/rules/notebook"
)

// opening is all that a story needs to start.
type opening struct {
	Scene, Situation, Goal, Danger string
	Person                         notebook.Page
}

var openings = sync.OnceValue(func() []opening { return load[struct{ Openings []opening }]("openings").Openings })

// DrawOpening begins the first scene with a situation, a goal, someone who matters and a danger on a clock.
type DrawOpening struct{}

func (DrawOpening) check(s Game) error {
	if s.Scene.Number > 0 {
		return errors.New("the story has already begun")
	}
	return checkRoom("clocks", len(s.Clocks), maxClocks)
}

func (DrawOpening) apply(t *turn) {
	const ticks = 6
	drawn := openings()[t.roll(len(openings()))-1]
	t.openScene(drawn.Scene, "")
	t.write(drawn.Situation)
	AddQuest(drawn.Goal).apply(t)
	AddPerson(drawn.Person.Title, drawn.Person.Text).apply(t)
	AddClock{drawn.Danger, ticks}.apply(t)
}
