package session

import (
	"slices"

	"unbowed/rules/journal"
)

// HeadOf picks the line that a step is known by: the campaign's own account of it, or else its last injury, its first
// roll or its first line. The lines are in order, and there is at least one.
func HeadOf(step []Line) (head Line, rest []Line) {
	at := 0
	if step[0].Of != nil {
		at = max(0, slices.IndexFunc(step, func(line Line) bool { return len(line.Dice) > 0 || line.Kind == journal.RollKind }))
		// An injury that was copied from paper is no news.
		copied := step[0].Kind == journal.EditKind
		for i, line := range step {
			if line.Kind == journal.InjuryKind && line.Of == step[0].Of && !copied {
				at = i
			}
		}
	}
	return step[at], slices.Concat(step[:at], step[at+1:])
}
