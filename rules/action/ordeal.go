package action

import (
	"unbowed/rules/character"
	"unbowed/rules/journal"
	"unbowed/rules/roll"
)

// AwaitedBeat is the beat of an ordeal that a character's open question leads to, or the zero Beat.
func AwaitedBeat(c character.Character) journal.Beat {
	switch task := c.Pending(); task.Kind {
	case character.MortalWound, character.RollSurvival:
		return journal.Beat{Part: journal.Survival}
	case character.RollTest, character.FailedSave:
		return journal.Beat{Part: partOf(task.Test)}
	case character.RollMaiming:
		return journal.Beat{Part: journal.Maiming, Opens: calledFor(c, task)}
	case character.Choice:
		// An injury that the GM gave names its row.
		if task.Maiming == "" {
			return journal.Beat{Part: journal.Maiming}
		}
	}
	return journal.Beat{}
}

// calledFor reports the first die of a roll on the Maiming table that no survival led to.
func calledFor(c character.Character, task character.Task) bool {
	return !task.Refund && len(c.LastMaiming) == 0
}

func partOf(test roll.Test) journal.Part {
	switch {
	case test.Survival:
		return journal.SurvivalSave
	case test.Kind == roll.DeathSaveTest:
		return journal.DeathSave
	}
	return ""
}

// markBeat makes the latest entry a beat of an ordeal. With no part, or no entry, it does nothing.
func (t *turn) markBeat(part journal.Part, headline string) {
	if part != "" && len(t.entries) > 0 {
		t.lastEntry().Beat = journal.Beat{Part: part, Headline: headline, Opens: part == journal.Fall}
	}
}

// markTest is markBeat for a test that has been rolled.
func (t *turn) markTest(test roll.Test) {
	switch {
	case !test.Passes():
		t.markBeat(partOf(test), "Failed")
	case test.Survival:
		t.markBeat(journal.SurvivalSave, "No maiming")
	default:
		t.markBeat(partOf(test), "Still holding on")
	}
}
