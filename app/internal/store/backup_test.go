package store

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"unbowed/app/internal/disk"
	"unbowed/app/internal/format"
	"unbowed/rules/action"
)

func TestADamagedFileGetsBackItsLastSaveAndIsKeptInTheBin(t *testing.T) {
	for _, damage := range []string{"{", "", strings.Repeat("\x00", 4096)} {
		l := emptyLibrary(t)
		doc := added(t, l, "Ann")
		play(t, &doc, action.Damage{Amount: 3})
		save(t, l, &doc)
		path := put(t, doc.Origin.Path, damage)
		check(t, l.RestoreBackup(path, l.Backups(path)[0]))
		if got := opened(t, path).Record.State.HitPoints; got != 7 {
			t.Errorf("hit points are %d, want 7", got)
		}
		if got := contents(t, filepath.Join(l.Bin(), filepath.Base(path)+".damaged")); got != damage {
			t.Errorf("the bin has %q", got)
		}
	}
}

func TestARestoreCanItselfBeGoneBackOnAndIsNoConflict(t *testing.T) {
	l := emptyLibrary(t)
	doc := added(t, l, "Ann")
	play(t, &doc, action.Damage{Amount: 3})
	save(t, l, &doc)
	path := doc.Origin.Path
	backups := l.Backups(path)
	if len(backups) != 2 || !strings.Contains(backups[0].Holds, "7 of 10 hit points") || !strings.Contains(backups[1].Holds, "10 of 10") {
		t.Fatalf("the backups are %+v", backups)
	}
	check(t, l.RestoreBackup(path, backups[1]))
	if restored := opened(t, path); restored.Record.State.HitPoints != 10 || !restored.Origin.DescendsFrom(doc.Origin) {
		t.Errorf("restored %+v", restored.Origin)
	}
	if opened(t, path).Lineage.Copy == doc.Lineage.Copy {
		t.Error("the restored version goes on as the same copy")
	}
	if before := l.Backups(path)[1]; before.Occasion != disk.BeforeRestore || !strings.Contains(before.Holds, "7 of 10") {
		t.Errorf("before the restore there is %+v", before)
	}
}

func TestAChosenFolderThatIsGoneIsReportedAndNeverRemade(t *testing.T) {
	gone := filepath.Join(t.TempDir(), "drive", "characters")
	l := emptyLibrary(t).In(gone)
	_, addErr := l.Add(unsaved(t, "Ann"))
	_, npcErr := l.NPCs().Add(unsaved(t, "Bo"))
	campaignErr := l.AddFile(&format.Campaign{})
	for _, err := range append(l.List().Problems, addErr, npcErr, campaignErr, l.SaveDraft(&Draft{})) {
		wantError(t, err, gone, "plug in its drive")
	}
	if len(l.List().Problems) != 1 || disk.Exists(filepath.Dir(gone)) {
		t.Error("the folder was taken for empty, or made again")
	}
}

func TestUnknownFieldsSurviveAtAnyDepthWhileTheirNeighboursChange(t *testing.T) {
	text := strings.NewReplacer(`"version": 1,`, `"version": 1, "origin": "a",`, `"survivals": 1`, `"survivals": 1, "mood": "b"`,
		`"hit_points": 6,`, `"hit_points": 6, "mentor": "c",`, `{"n":2,`, `{"n":2,"colour":"d",`).Replace(contents(t, versionOne))
	path := put(t, filepath.Join(t.TempDir(), "edited"+format.Extension), text)
	for range 2 {
		doc := opened(t, path)
		play(t, &doc, action.SetValor{Points: 1})
		save(t, emptyLibrary(t), &doc)
	}
	for _, kept := range []string{`"origin": "a"`, `"mood": "b"`, `"mentor": "c"`, `"colour": "d"`} {
		if got := strings.Count(contents(t, path), kept); got != 1 {
			t.Errorf("%s is in the file %d times", kept, got)
		}
	}
}

func TestFilesPastTheLimitsAreRefusedByName(t *testing.T) {
	for limit, value := range map[string]string{
		"limit of 64":        strings.Repeat("[", 100_000) + strings.Repeat("]", 100_000),
		"limit of 4 MB":      `"` + strings.Repeat("x", 5<<20) + `"`,
		"limit of 2 million": "[" + strings.Repeat("{},", 2_000_000) + "{}]",
	} {
		_, err := Read(edited(t, `"journal": [`, `"extra": `+value+`, "journal": [`))
		wantError(t, err, limit)
	}
	huge := edited(t, "{", "{")
	check(t, os.Truncate(huge, format.MaxSize+1))
	_, err := Read(huge)
	wantError(t, err, "limit of 64 MB")
}

func TestUndoStepsGiveWayBeforeAFileGrowsTooLargeToOpen(t *testing.T) {
	l := emptyLibrary(t)
	doc := added(t, l, "Ann")
	// Each of these is six bytes in the file.
	long := strings.Repeat("\x01", 100_000)
	play(t, &doc, action.Edits{action.SetNotes{Notes: long}, action.SetBackground{Background: long}})
	for range 60 {
		play(t, &doc, action.Roll{Expression: doc.Rules.Classes[0].HitDie}, 1)
	}
	save(t, l, &doc)
	if r := opened(t, doc.Origin.Path).Record; r.State.Notes != long || len(r.Undo) != 30 {
		t.Errorf("%d steps were kept", len(r.Undo))
	}
}
