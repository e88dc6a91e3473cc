package store

import (
	"path/filepath"
	"strings"
	"testing"

	"unbowed/app/internal/format"
	"unbowed/rules/action"
)

func exported(t *testing.T, l Library, doc format.Document) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), doc.FileName(format.Extension))
	err := l.Export(doc, path)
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

func TestAFileThatAnExportReplacesGoesToTheBin(t *testing.T) {
	l := emptyLibrary(t)
	ann, bo := added(t, l, "Ann"), added(t, l, "Bo")
	check(t, l.Export(ann, bo.Origin.Path))
	if got := names(l.List()) + "/" + names(l.ListBin()); got != "Ann, Ann/Bo" {
		t.Errorf("the library and the bin list %q", got)
	}
}
