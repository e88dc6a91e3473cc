package solo

import "unbowed/rules/journal"

// TwistDie is rolled after an answer. A face no higher than the calm brings a
// twist, so the longer a story runs straight, the sooner it bends.
const TwistDie = 20

// TwistChance is the exact chance that the next question brings a twist.
func (s State) TwistChance() float64 { return float64(s.twistFaces()) / TwistDie }

func (s State) twistFaces() int { return min(TwistDie, s.Calm+s.Level().Twist) }

// twist draws on the player's own lists. One that is empty gives a complication instead.
func (t *turn) twist() {
	t.Calm = 0
	quests, people, clocks := t.Quests(), t.People(), t.runningClocks()
	var title, idea string
	kind := t.roll(6)
	switch {
	case kind == 1 && len(clocks) > 0:
		clock := t.pick(clocks)
		t.log(journal.Harm, "Twist: time runs on", t.working())
		TickClock{Clock: clock, By: 1}.apply(t)
		return
	case kind == 2 && len(quests) > 0:
		title, idea = "a thread pulls tight", t.pickPage(quests).Title+": "+t.spark()
	case kind == 3 && len(people) > 0:
		title, idea = "someone makes a move", t.pickPage(people).Title+": "+t.spark()
	case kind == 4:
		title, idea = "a stranger steps in", t.draw(Stranger)
	case kind == 5:
		title, idea = "a stroke of luck", t.spark()
	default:
		title, idea = "trouble", t.draw(Complication)
	}
	t.log(journal.Harm, "Twist: "+title, idea, t.working())
}
