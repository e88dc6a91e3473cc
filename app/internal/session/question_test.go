package session_test

import (
	"testing"

	"unbowed/app/internal/session"
	"unbowed/rules/action"
	"unbowed/rules/campaign"
	"unbowed/rules/dice"
	"unbowed/rules/fight"
	"unbowed/rules/kit"
)

// answerers give an answer with nothing but that file asked for.
var answerers = map[string]func(c *computer, file string, a action.Action, faces ...int){
	"after a restart": func(c *computer, file string, a action.Action, faces ...int) {
		c.restart()
		c.answer(file, a, faces...)
	},
	"by a command": func(c *computer, file string, a action.Action, faces ...int) {
		source := dice.Scripted(faces, dice.ByHand{})
		check(c.t, c.command(file, source, func(story session.Story) error { return story.Question().Answer(a) }))
		c.rescan()
	},
}

func TestAWaitingAttackReachesItsFoe(t *testing.T) {
	for how, answer := range answerers {
		t.Run(how, func(t *testing.T) {
			c := newComputer(t)
			c.fight()
			c.move(strike(c.id(ann)))
			c.move(strike(c.id(bo)))
			answer(c, ann, action.Face{Face: 15})
			answer(c, bo, action.Face{Face: 15}, 2)
			answer(c, ann, action.Face{Face: 4})
			equal(t, "the ogre's hit points", c.ogreLeft(), 20-2-4)
		})
	}
}

func TestAnAcceptedDeathGivesTheOthersValor(t *testing.T) {
	for how, answer := range answerers {
		t.Run(how, func(t *testing.T) {
			c := newComputer(t)
			c.do(ann, action.Damage{Amount: 30})
			answer(c, ann, action.Accept{})
			equal(t, "Ann is dead", c.state(ann).Dead, true)
			equal(t, "Bo's Valor", c.state(bo).Valor.Points, 2)
			c.cross(ann, session.Back)
			equal(t, "Bo's Valor after undo", c.state(bo).Valor.Points, 1)
		})
	}
}

func TestACampaignsOwnDieWaitsUntilItIsAnswered(t *testing.T) {
	for how, answer := range answerers {
		t.Run(how, func(t *testing.T) {
			c := newComputer(t)
			c.move(meetOgre, 3)
			refused(t, c.campaign().Question().Answer(action.Face{Face: 21}), "no face 21")
			answer(c, tale, action.Face{Face: 19}, 5, 1)
			equal(t, "whose turn it is", c.campaign().State().Encounter.Turn.Member, c.id(bo))
			equal(t, "a question is open", c.campaign().Question().Asks(), false)
		})
	}
}

func TestAHeldBlowWaitsUntilItIsAnswered(t *testing.T) {
	for how, answer := range answerers {
		t.Run(how, func(t *testing.T) {
			c := newComputer(t)
			c.fight()
			c.do(mo, action.SetValor{Points: 9})
			c.move(campaign.Attack{By: fight.Fighter{Foe: 1}, At: fight.Fighter{Member: c.id(mo)}}, 15)
			equal(t, "the question", c.campaign().Question().Kind, action.AskBlow)
			answer(c, mo, action.Accept{}, 5)
			equal(t, "Mo's Vitality", c.state(mo).HitPoints, 5)
		})
	}
}

func TestCancelAfterARestartTakesBackTheWholeRoll(t *testing.T) {
	for _, file := range []string{ann, tale} {
		t.Run(file, func(t *testing.T) {
			c := newComputer(t)
			c.fight()
			before, fight := c.state(ann), c.campaign().State()
			c.move(strike(c.id(ann)))
			c.answer(ann, action.Face{Face: 15})
			c.restart()
			c.done(c.story(file).Question().Cancel())
			equal(t, "Ann", c.state(ann), before)
			equal(t, "the campaign", c.campaign().State(), fight)
		})
	}
}

func TestCancelOfACampaignsOwnDieTakesBackEveryFace(t *testing.T) {
	c := newComputer(t)
	before := c.campaign().State()
	c.move(meetOgre)
	c.answer(tale, action.Face{Face: 12})
	c.restart()
	c.done(c.campaign().Question().Cancel())
	equal(t, "the campaign", c.campaign().State(), before)
}

func TestCancelThatCannotGoAllTheWayChangesNothing(t *testing.T) {
	c := newComputer(t)
	c.fight()
	c.move(strike(c.id(ann)))
	c.answer(ann, action.Face{Face: 15})
	c.move(campaign.Affect{Picked: fight.Picked{{Foe: 1}}, Use: kit.Use{Damage: three}})
	c.restart()
	before := c.state(ann)
	refused(t, c.character(ann).Question().Cancel(), "Tale has changed since")
	equal(t, "Ann", c.state(ann), before)
	c.answer(ann, action.Face{Face: 4})
	equal(t, "the ogre's hit points", c.ogreLeft(), 20-3-4)
}

func TestARefusedCancelLeavesNotesNextToUndo(t *testing.T) {
	for _, file := range []string{ann, tale} {
		c := newComputer(t)
		c.fight()
		c.move(strike(c.id(ann)))
		c.answer(ann, action.Face{Face: 15})
		c.move(campaign.Affect{Picked: fight.Picked{{Foe: 1}}, Use: kit.Use{Damage: three}})
		c.done(c.story(file).AddNote("Meanwhile"))
		refused(t, c.character(ann).Question().Cancel(), "Tale has changed since")
		label, err := c.story(file).Next(session.Back)
		check(t, err)
		equal(t, "the step to undo in "+file, label, "Wrote a note")
	}
}

func TestAnOpenQuestionHoldsUpThatMemberOnly(t *testing.T) {
	c := newComputer(t)
	c.do(bo, action.Damage{Amount: 30})
	refused(t, c.character(bo).Do(action.Heal{Amount: 1}), "settle the open question first")
	c.do(ann, action.Damage{Amount: 1})
	c.move(campaign.Rest{Days: 2})
	c.restart()
	equal(t, "days before the answer", c.days(), []int{2, 2, 0, 2})
	equal(t, "who is asked", c.campaign().Question().Of, c.character(bo))
	c.answer(bo, action.Survive{}, 4, 20)
	equal(t, "days after it", c.days(), []int{2, 2, 2, 2})

	c.cross(tale, session.Back)
	c.cross(tale, session.Back)
	c.answer(bo, action.Survive{}, 4, 20)
	equal(t, "days that were undone before the answer", c.days(), []int{0, 0, 0, 0})
}
