package exchange

import (
	"slices"
	"strings"
	"time"

	"unbowed/app/internal/lineage"
	"unbowed/rules/character"
	"unbowed/rules/journal"
	"unbowed/rules/record"
)

// fork is the state in which a copy left what another knows, and when their last common step was taken.
type fork struct {
	state *character.Character
	after time.Time
}

// forkFrom looks through a record's steps for the first after all those that another copy has too.
func forkFrom(r, other record.Record) (found fork) {
	steps, entries := stepsOf(other), identitiesOf(other.Journal)
	shared := make(map[int]bool)
	for _, entry := range r.Journal {
		shared[entry.Number] = entries[identityOf(entry)]
	}
	sharesStart := startIsKnown(r, entries)
	for _, step := range r.Undo {
		switch {
		case steps[step.ID]:
			found, sharesStart = fork{after: step.At}, true
		case len(step.Restore) == 0 && slices.ContainsFunc(step.Remove, func(number int) bool { return shared[number] }):
			// The step took in some of the other's, which no earlier state has.
			found, sharesStart = fork{}, false
		case found.state == nil && sharesStart:
			found.state = step.State
		}
	}
	if found.state == nil && sharesStart && len(r.Undo) > 0 {
		found.state = &r.State
	}
	return found
}

// stepsOf has the id of every step that a record has heard of.
func stepsOf(r record.Record) map[string]bool {
	steps := make(map[string]bool)
	for _, step := range r.Undo {
		steps[step.ID] = true
	}
	for _, entry := range r.Journal {
		steps[entry.Step] = true
	}
	return steps
}

// startIsKnown reports that the last entry from before a record's oldest step is among some others.
func startIsKnown(r record.Record, known map[entryIdentity]bool) (is bool) {
	for _, entry := range r.Journal {
		if len(r.Undo) > 0 && (entry.Step == r.Undo[0].ID || entry.At.After(r.Undo[0].At)) {
			break
		}
		if entry.Tone != journal.Note && !r.Hides(entry) {
			is = known[identityOf(entry)]
		}
	}
	return is
}

// baseInSteps is the latest state that both copies had, if either still has it among its steps to undo. Otherwise it is nil.
func baseInSteps(ours, theirs record.Record) *lineage.Base {
	found, there := forkFrom(ours, theirs), forkFrom(theirs, ours)
	if found.state == nil || (there.state != nil && there.after.After(found.after)) {
		found = there
	}
	if found.state == nil {
		return nil
	}
	state := *found.state
	state.Name = withoutRemark(state.Name, ours.State.Name)
	return lineage.BaseOf(lineage.TallyOf(state))
}

// withoutRemark undoes what a copy that was kept beside a character did to its name.
func withoutRemark(name, original string) string {
	if strings.HasPrefix(name, original+" (") {
		return original
	}
	return name
}
