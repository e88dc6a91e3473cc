package store

import (
	"bytes"
	"fmt"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"unbowed/app/internal/format"
	"unbowed/rules/action"
	"unbowed/rules/character"
	"unbowed/rules/kit"
	"unbowed/rules/notebook"
)

func manyThings(count int) string {
	var lines []string
	for i := range count {
		lines = append(lines, fmt.Sprintf("9 trinkets of kind %c%c", 'a'+i/26, 'a'+i%26))
	}
	return strings.Join(lines, "\n")
}

func encoded(t *testing.T, doc format.Document) []byte {
	t.Helper()
	data, err := doc.Encode(nil)
	check(t, err)
	return data
}

func TestAStepStoresOnlyTheRowThatItChanged(t *testing.T) {
	doc := unsaved(t, "Ann")
	play(t, &doc, action.AddItems{Items: kit.Lists{}.ReadItems(manyThings(200))})
	for range 20 {
		play(t, &doc, action.Heal{Amount: 1})
	}
	for range 20 {
		play(t, &doc, action.UseItem{Item: doc.Record.State.Items[81].ID})
		play(t, &doc, action.AddItems{Items: kit.Lists{}.ReadItems("trinkets of kind dd")})
	}
	// The state, and the journal's entry.
	if copies := bytes.Count(encoded(t, doc), []byte("kind ha")); copies > 2 {
		t.Errorf("the file holds an untouched item %d times", copies)
	}
}

func TestUndoAndRedoStatesComeBackWhole(t *testing.T) {
	doc := unsaved(t, "Ann")
	play(t, &doc, action.SetGear{Gear: manyThings(5)})
	trinkets := doc.Record.State.Items
	for _, a := range []action.Action{
		action.Heal{Amount: 1}, action.UseItem{Item: trinkets[2].ID},
		action.SetRow{Row: kit.Power{Name: "Leap", Uses: 2}}, action.UsePower{Power: "leap"},
		action.RemoveRow{Pin: character.Pin{Kind: character.ItemRow, ID: trinkets[1].ID}}, action.SetRow{Row: kit.Condition{Name: "Prone"}},
		action.SetRow{Row: notebook.Page{Title: "Oath"}}, action.SetGear{}, action.SetRow{Row: kit.Skill{Name: "Hop"}},
	} {
		play(t, &doc, a)
	}
	for len(doc.Record.Undo) > 0 {
		read, err := decode(encoded(t, doc))
		check(t, err)
		if !reflect.DeepEqual(read.Record, doc.Record) {
			t.Fatalf("with %d steps undone, the record reads back differently", len(doc.Record.Redo))
		}
		_, err = doc.Record.UndoStep()
		check(t, err)
	}
}

func TestAStepThatPointsOutsideItsListIsRefused(t *testing.T) {
	doc := unsaved(t, "Ann")
	play(t, &doc, action.SetRow{Row: kit.Item{Name: "Rope", Quantity: 1}})
	play(t, &doc, action.SetRow{Row: kit.Item{Name: "Bell", Quantity: 1}})
	_, err := decode(bytes.Replace(encoded(t, doc), []byte(`"drop":1`), []byte(`"drop":7`), 1))
	wantError(t, err, "rows points outside")
}

func TestARemovedPrivateNoteIsNotSharedThroughUndo(t *testing.T) {
	doc := unsaved(t, "Ann")
	play(t, &doc, action.SetRow{Row: notebook.Page{Title: "True name", Text: "Aldous", Private: true}})
	play(t, &doc, action.RemoveRow{Pin: character.PinOf(doc.Record.State.Notebook[0])})
	doc.Record = doc.Record.Shared()
	if data := encoded(t, doc); bytes.Contains(data, []byte("Aldous")) || bytes.Contains(data, []byte("True name")) {
		t.Errorf("the shared file tells the note:\n%s", data)
	}
}

func TestOwnListsKeepAThingAsNewAndNeverOverwriteADamagedFile(t *testing.T) {
	l := emptyLibrary(t)
	check(t, l.KeepRow(kit.Power{Name: "Leap", Uses: 2, Spent: 1}))
	check(t, l.KeepRow(kit.Item{Name: "Bell", Quantity: 3}))
	check(t, l.ForgetRow(character.ItemRow, "bell"))
	own, err := l.OwnLists()
	check(t, err)
	if want := (kit.Lists{Powers: []kit.Power{{Name: "Leap", Uses: 2}}}); !reflect.DeepEqual(own, want) {
		t.Errorf("kept %+v, want %+v", own, want)
	}
	wantError(t, l.ForgetRow(character.ItemRow, "Bell"), "have no item")
	put(t, filepath.Join(l.Folder, "own-lists.json"), "{")
	wantError(t, l.KeepRow(kit.Skill{Name: "Hop"}), "own-lists.json", "cut short")
}
