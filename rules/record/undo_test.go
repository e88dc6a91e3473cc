package record_test

import (
	"testing"
	"time"

	"unbowed/rules/action"
	"unbowed/rules/action/actiontest"
	"unbowed/rules/dice"
	"unbowed/rules/internal/pregen"
	"unbowed/rules/journal"
	"unbowed/rules/kit"
	"unbowed/rules/record"
	"unbowed/rules/rulesfile"
)

func TestUndoTakesBackTheStateAndItsJournalLines(t *testing.T) {
	r := begin(t)
	do(t, r, action.UseAbility{Name: "Leap"})
	do(t, r, action.UseAbility{Name: "Smite"})
	equal(t, "label", cross(t, r.UndoStep), "Used Smite")
	equal(t, "Valor", r.State.Valor.Points, 1)
	equal(t, "journal", lines(r), "Made; Used Leap")
}

func TestRedoBringsBackTheSameDice(t *testing.T) {
	r := begin(t)
	do(t, r, action.Maim{}, 10, 3, 2, 7)
	before := encode(t, r)
	cross(t, r.UndoStep)
	equal(t, "injuries", len(r.State.Injuries), 0)
	cross(t, r.RedoStep)
	equal(t, "record", encode(t, r), before)
}

func TestTheLatest100StepsCanBeUndoneAndRedone(t *testing.T) {
	r := begin(t)
	for range 105 {
		do(t, r, action.PassDays{Days: 1})
	}
	for range 100 {
		cross(t, r.UndoStep)
	}
	_, err := r.UndoStep()
	equal(t, "one too many", err, record.ErrNothingToUndo)
	equal(t, "days", r.State.Calendar.Days, 5)
	for range 100 {
		cross(t, r.RedoStep)
	}
	equal(t, "days", r.State.Calendar.Days, 105)
}

func TestANewStepEndsRedoAndNeverReusesANumber(t *testing.T) {
	r := begin(t)
	do(t, r, action.Damage{Amount: 1})
	cross(t, r.UndoStep)
	do(t, r, action.Damage{Amount: 2})
	_, err := r.RedoStep()
	equal(t, "redo", err, record.ErrNothingToRedo)
	equal(t, "number", r.Journal[1].Number, 3)
}

func TestARefusedActionIsNoStep(t *testing.T) {
	r := begin(t)
	if err := actiontest.Do(r, standard, action.Damage{}, dice.ByHand{}, stamp); err == nil {
		t.Error("no damage was accepted")
	}
	equal(t, "record", r, begin(t))
}

func TestACopyIsASnapshotThatLaterStepsLeaveAlone(t *testing.T) {
	r := begin(t)
	must(t, r.AddNote("first", stamp))
	do(t, r, action.Maim{}, 2)
	do(t, r, action.Maim{}, 7)
	cross(t, r.UndoStep)
	snapshot, before := *r, encode(t, r)
	cross(t, r.RedoStep)
	cross(t, r.UndoStep)
	cross(t, r.UndoStep)
	must(t, r.EditNote(2, "second", stamp))
	do(t, r, action.SetAttribute{Attribute: kit.Faith, Score: 3})
	equal(t, "snapshot", encode(t, snapshot), before)
}

func TestWhatAPersonWroteIsKeptWhenItsRedoIsDropped(t *testing.T) {
	rs := rulesfile.Standard()
	r := record.Begin(pregen.Finish(t, rs, pregen.Paladin()), nil, time.Time{})
	do := func(a action.Action) {
		t.Helper()
		err := actiontest.Do(&r, rs, a, dice.ByHand{}, record.Stamp{})
		equal(t, "the refusal", err, nil)
	}
	do(action.SetNotes{Notes: "The key is under the well."})
	do(action.SetPortrait{Portrait: "a1"})
	equal(t, "the refusal", r.AddNote("Trust nobody.", record.Stamp{}), nil)
	for range 3 {
		_, err := r.UndoStep()
		equal(t, "the refusal", err, nil)
	}
	do(action.Damage{Amount: 1})
	_, err := r.UndoStep()
	equal(t, "the refusal", err, nil)
	do(action.Heal{Amount: 1})
	var kept []string
	for _, entry := range r.Journal {
		if entry.Kind == journal.KeptKind {
			kept = append(kept, entry.Detail+entry.Picture)
		}
	}
	equal(t, "what is kept", kept, []string{"The key is under the well.", "a1", "Trust nobody."})
}
