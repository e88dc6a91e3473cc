package session

import (
	"slices"

	"unbowed/rules/action"
	"unbowed/rules/campaign"
)

// GroupSave is the members who wait to make one save against one thing.
type GroupSave []*Character

// Group is all who must make the save that is asked for, or nil unless there are several.
func (q Question) Group() (group GroupSave) {
	if q.Of == nil || q.Of.Campaign() == nil {
		return nil
	}
	asked := q.Of.Record.State
	for _, c := range q.Of.Campaign().participants() {
		state := c.Record.State
		task := state.Pending()
		if task.IsCalledSave() && len(task.Dice) == 0 && task.Test.Save == asked.Pending().Test.Save && action.Stake(state) == action.Stake(asked) {
			group = append(group, c)
		}
	}
	if len(group) < 2 || !slices.Contains(group, q.Of) {
		return nil
	}
	return group
}

// Answer takes what some of them called, as one step. The program rolls for the rest, or else they go on waiting.
func (group GroupSave) Answer(called map[*Character]action.Action, rollRest bool) error {
	g := group[0].Campaign()
	var together campaign.Together
	for _, c := range group {
		answer := called[c]
		if answer == nil && rollRest {
			face, err := g.session.Random.Roll(c.Record.State.Pending().Needs)
			if err != nil {
				return err
			}
			answer = action.Face{Face: face}
		}
		if answer != nil {
			together = append(together, campaign.Act{Member: c.MemberID(), Action: answer})
		}
	}
	if rollRest {
		return g.play(together, g.session.Random)
	}
	return g.Do(together)
}

// Cancel takes back the save of each who still waits.
func (group GroupSave) Cancel() error {
	for _, c := range group {
		if !c.Record.State.Pending().IsCalledSave() {
			continue
		}
		if err := c.Question().Cancel(); err != nil {
			return err
		}
	}
	return nil
}
