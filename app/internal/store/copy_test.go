package store

import (
	"strings"
	"testing"

	"unbowed/rules/action"
)

func exported(t *testing.T, l Library, doc Document) string {
	t.Helper()
	path, err := l.Export(doc, t.TempDir())
	check(t, err)
	return path
}

func TestDuplicateIsANewCharacterEvenAfterUndo(t *testing.T) {
	l := emptyLibrary(t)
	doc := added(t, l, "Ann")
	play(t, &doc, action.Damage{Amount: 3})
	save(t, l, &doc)
	twin, err := l.Duplicate(doc.Origin.Path)
	check(t, err)
	if twin.ID == doc.ID || twin.Record.State.HitPoints != 7 || names(l.List()) != "Ann, Ann (copy)" {
		t.Errorf("the library lists %+v", l.List().Entries)
	}
	_, err = twin.Record.UndoStep()
	check(t, err)
	if c := twin.Record.State; c.Name != "Ann (copy)" || c.HitPoints != 10 {
		t.Errorf("undo gives %s with %d hit points", c.Name, c.HitPoints)
	}
}

func TestExportLeavesOutAPrivateOrientationWithItsDieAndHistory(t *testing.T) {
	l := emptyLibrary(t)
	doc := added(t, l, "Ann")
	play(t, &doc, action.Damage{Amount: 3})
	open := contents(t, exported(t, l, doc))
	play(t, &doc, action.SetPrivateOrientation{Private: true})
	save(t, l, &doc)
	path := exported(t, l, doc)
	for _, secret := range []string{"bisexual", `{"d":100,"face":7}`} {
		if !strings.Contains(open, secret) || !strings.Contains(contents(t, doc.Origin.Path), secret) {
			t.Errorf("%s is missing where it is not private", secret)
		}
		if strings.Contains(contents(t, path), secret) {
			t.Errorf("the export tells %s", secret)
		}
	}
	if got := opened(t, path); got.ID != doc.ID || got.Record.State.HitPoints != 7 {
		t.Error("the export is not the same character")
	}
}

func TestSecondExportDoesNotReplaceTheFirst(t *testing.T) {
	l, folder := emptyLibrary(t), t.TempDir()
	doc := added(t, l, "Ann")
	for range 2 {
		_, err := l.Export(doc, folder)
		check(t, err)
	}
	if got := names(ListFolder(folder)); got != "Ann, Ann" {
		t.Errorf("the folder lists %q", got)
	}
}
