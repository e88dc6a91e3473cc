package session

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"slices"

	"unbowed/rules/action"
	"unbowed/rules/campaign"
	"unbowed/rules/character"
	"unbowed/rules/dice"
	"unbowed/rules/roll"
)

// Question is what a character or a campaign waits on. With no Kind, it is what is on offer while play goes on.
type Question struct {
	action.Question
	// Of is the character who is asked, or nil for a campaign's own die.
	Of       *Character
	campaign *Campaign
}

// Question is as in Story.
func (c *Character) Question() Question {
	if asked := action.Ask(c.Rules, c.Sheet); asked.Kind != "" {
		return Question{Question: asked, Of: c}
	}
	return Question{Question: action.Offer(c.Rules, c.Sheet), Of: c}
}

// Question is as in Story.
func (g *Campaign) Question() Question { return g.QuestionNear(nil) }

// QuestionNear is the campaign's own die, or else a member's open question, or else an offer to a member whom
// the latest step was about or whose turn it is. A member who is given comes before the others.
func (g *Campaign) QuestionNear(first *Character) Question {
	if pending := g.State().Pending; pending.Waits() {
		pending.Dice = latestRun(pending.Dice, pending.Needs)
		return Question{Question: action.AskDie(pending), campaign: g}
	}
	near := []*Character{first}
	for _, line := range LatestStep(g) {
		near = append(near, line.Of)
	}
	near = append(near, g.Member(g.State().Encounter.Turn.Member))
	near = slices.DeleteFunc(near, func(c *Character) bool { return c == nil })
	for _, c := range slices.Concat(near, g.participants()) {
		if len(c.Sheet.Character.Agenda) > 0 {
			return c.Question()
		}
	}
	for _, c := range near {
		// A fallen NPC's offers would only stand in the way of the fight.
		if offer := c.Question(); len(offer.Answers) > 0 && (g.State().Has(c.MemberID()) || offer.Title == "") {
			return offer
		}
	}
	return Question{campaign: g}
}

// latestRun is the last of a move's dice that have some sides. Those before were for something else, such as a foe's hit points.
func latestRun(rolled []dice.Die, sides int) []dice.Die {
	first := len(rolled)
	for first > 0 && rolled[first-1].Sides == sides {
		first--
	}
	return rolled[first:]
}

// Asks reports a question, or an offer with something to take.
func (q Question) Asks() bool { return q.Kind != "" || len(q.Answers) > 0 }

// IsForOwnAct reports a die for a power, an item or an attack, which the character chose and may think better of.
func (q Question) IsForOwnAct() bool {
	if q.Of == nil || q.Kind != action.AskRoll {
		return false
	}
	task := q.Of.Record.State.Pending()
	checks := task.Using != nil && (task.Kind == character.RollTest || task.Kind == character.RollTrait) && !task.IsCalledSave()
	return checks || task.Kind == character.RollUse || (task.Kind == character.RollTest && task.Test.Kind == roll.AttackTest)
}

var errNotAsked = errors.New("no question is open")

// Check says why an answer would be refused, or gives nil.
func (q Question) Check(a action.Action) error {
	if q.Of != nil {
		return q.Of.Check(a)
	}
	face, isFace := a.(action.Face)
	total, isTotal := a.(action.Total)
	switch {
	case q.Kind == "":
		return errNotAsked
	case isTotal:
		return total.Answers(q.campaign.State().Pending)
	case !isFace:
		return fmt.Errorf("a %s is waiting, so answer with its face", dice.Name(q.Die.Sides))
	}
	return dice.CheckFace(dice.Typed(face.Face, q.Die.Sides), q.Die.Sides)
}

// Answer takes one of the question's answers, or for a die an action.Face or an action.Total.
func (q Question) Answer(a action.Action) error {
	if err := q.Check(a); err != nil {
		return err
	}
	if total, isTotal := a.(action.Total); isTotal && q.Of == nil {
		return q.campaign.Do(campaign.Resume{Total: &total})
	}
	if q.Of == nil {
		return q.campaign.Do(campaign.Resume{Faces: []int{a.(action.Face).Face}})
	}
	_, accepts := a.(action.Accept)
	failed := q.Of.Sheet.Character.Pending()
	if failed.Test.Verdict != "" && !accepts && !q.Of.session.command {
		// A table that settled the save its own way settles the reroll too.
		return q.Of.do(a, dice.ByHand{})
	}
	return q.Of.Do(a)
}

// AnswerFaces gives the waiting die and those after it, as one step. All are taken, or none.
func (q Question) AnswerFaces(faces []int) error {
	first, rest := action.Face{Face: faces[0]}, faces[1:]
	if len(rest) == 0 {
		return q.Answer(first)
	}
	if err := q.Check(first); err != nil {
		return err
	}
	trial, resume := dice.Scripted(rest, dice.ByHand{}), campaign.Resume{Faces: faces[:1]}
	if g := q.campaign; q.Of == nil {
		_, err := campaign.Play(g.State(), g.party(), resume, trial)
		if err := cmp.Or(err, trial.Finish()); err != nil {
			return err
		}
		return g.play(resume, dice.Scripted(rest, g.session.dice()))
	}
	c := q.Of
	_, err := action.Apply(c.Rules, c.Sheet.Character, first, trial)
	// The damage is often thrown with the d20, and goes unused on a miss.
	if err == nil && c.Sheet.Character.Pending().Test.Kind != roll.AttackTest {
		err = trial.Finish()
	}
	if err != nil {
		return err
	}
	return c.do(first, dice.Scripted(rest[:len(trial.Rolled())], c.session.dice()))
}

// RollForMe leaves the waiting die to the program. For a campaign, or a player who would call a total, any after it go too.
func (q Question) RollForMe() error {
	if q.Kind != action.AskRoll {
		return errNotAsked
	}
	if q.Of == nil {
		return q.campaign.play(campaign.Resume{}, q.campaign.session.Random)
	}
	face, err := q.Of.session.Random.Roll(q.Die.Sides)
	if err != nil {
		return err
	}
	if s := q.Of.session; s.PlayersCall {
		return q.Of.do(action.Face{Face: face}, s.Random)
	}
	return q.Answer(action.Face{Face: face})
}

var errMovedOn = errors.New("something else has happened since this roll began, so it can no longer be cancelled")

// Cancel takes back the whole roll under way. Of a save that others have answered, it calls off this member's part.
func (q Question) Cancel() error {
	if q.Kind != action.AskRoll {
		return errNotAsked
	}
	if q.Of == nil {
		return q.campaign.cancelRoll()
	}
	err := q.Of.cancelRoll()
	if g := q.Of.Campaign(); err != nil && g != nil && q.Of.Record.State.Pending().IsCalledSave() && q.Of.Record.LatestChange().Campaign != "" {
		return g.Do(campaign.CallOff{Member: q.Of.MemberID()})
	}
	return err
}

func (c *Character) cancelRoll() error {
	return c.session.undoWhile(func() (bool, historyStep, error) {
		if c.Record.State.Pending().Needs > 0 {
			c.skipNotes()
		}
		now, step := c.Record.State, next(c.Record.Book, Back)
		x, err := c.plan(Back)
		if step.State == nil || reflect.DeepEqual(step.State.Agenda, now.Agenda) {
			err = errMovedOn
		}
		return now.Pending().Needs > 0, x, err
	})
}

// skipNotes spares what was written while a die waited, here and at the table.
func (c *Character) skipNotes() {
	c.Record.SkipNotes()
	if g := c.Campaign(); g != nil && next(c.Record.Book, Back).Campaign == g.ID.String() {
		g.Book.SkipNotes()
	}
}

func (g *Campaign) cancelRoll() error {
	return g.session.undoWhile(func() (bool, historyStep, error) {
		if g.State().Pending.Waits() {
			g.Book.SkipNotes()
		}
		now, step := g.State(), next(g.Book, Back)
		x, err := g.planOwn(Back)
		if step.State == nil || reflect.DeepEqual(step.State.Pending, now.Pending) {
			err = errMovedOn
		}
		return now.Pending.Waits(), x, err
	})
}

// undoWhile undoes steps for as long as a die waits. If one is refused, all is put back as it was.
func (s *Session) undoWhile(plan func() (waits bool, _ historyStep, refusal error)) error {
	var orders []func()
	for _, f := range s.files() {
		orders = append(orders, f.book.KeepOrder())
	}
	var taken []historyStep
	for {
		waits, x, refusal := plan()
		if !waits {
			s.changed()
			return nil
		}
		if refusal == nil {
			x.take()
			taken = append(taken, x)
			continue
		}
		for _, x := range slices.Backward(taken) {
			x.way = Forward
			x.take()
		}
		for _, restore := range orders {
			restore()
		}
		s.save()
		return refusal
	}
}
