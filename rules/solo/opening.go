package solo

import (
	"errors"

	"unbowed/rules/lore"
)

// DrawOpening begins the first scene with a situation, a goal, someone who matters and a danger on a clock. It needs no moves.
type DrawOpening struct{}

func (DrawOpening) check(s Game) error {
	if s.Scene.Number > 0 {
		return errors.New("the story has already begun")
	}
	return checkRoom("clocks", len(s.Clocks), maxClocks)
}

func (DrawOpening) apply(t *turn) {
	const ticks = 6
	drawn := lore.Quests()[t.roll(OpeningDie)-1]
	t.openScene(drawn.Scene, "")
	t.write(drawn.Cast().Fill(drawn.Opening))
	AddQuest(drawn.Goal).apply(t)
	AddPerson(drawn.People[0].Name, drawn.People[0].Text).apply(t)
	AddClock{drawn.Danger, ticks}.apply(t)
}

// OpeningDie picks among the first quests, so that a real die can.
const OpeningDie = 8
