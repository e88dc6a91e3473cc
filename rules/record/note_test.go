package record_test

import (
	"testing"

	"unbowed/rules/action"
)

func TestUndoingAGameStepLeavesAJottedNoteAlone(t *testing.T) {
	r := begin(t)
	do(t, r, action.Damage{Amount: 3})
	must(t, r.Jot("an ambush", stamp.At))
	cross(t, r.UndoStep)
	equal(t, "undone", lines(r), "Made; an ambush")
	must(t, r.Jot("or was it", stamp.At))
	cross(t, r.RedoStep)
	equal(t, "redone", lines(r), "Made; Took 3 damage; an ambush; or was it")
}

func TestWritingEditingAndDeletingANoteAreStepsOfTheirOwn(t *testing.T) {
	r := begin(t)
	must(t, r.AddNote("first", stamp))
	must(t, r.EditNote(2, "second", stamp))
	must(t, r.DeleteNote(2, stamp))
	for _, want := range []string{"Made; second", "Made; first", "Made"} {
		cross(t, r.UndoStep)
		equal(t, "undone", lines(r), want)
	}
	for _, want := range []string{"Made; first", "Made; second", "Made"} {
		cross(t, r.RedoStep)
		equal(t, "redone", lines(r), want)
	}
}

func TestANoteCannotBeBlankAndOnlyNotesCanBeRewritten(t *testing.T) {
	r := begin(t)
	must(t, r.Jot("kept", stamp.At))
	for i, err := range []error{
		r.AddNote(" \n", stamp), r.AddNote("\u200b\x00", stamp), r.EditNote(2, "", stamp),
		r.EditNote(1, "forged", stamp), r.DeleteNote(1, stamp), r.DeleteNote(9, stamp),
	} {
		if err == nil {
			t.Errorf("change %d was accepted", i)
		}
	}
	equal(t, "journal", lines(r), "Made; kept")
}
