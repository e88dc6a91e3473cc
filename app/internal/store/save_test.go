package store

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"

	"unbowed/app/internal/disk"
	"unbowed/app/internal/format"
	"unbowed/rules/action"
	"unbowed/rules/action/actiontest"
	"unbowed/rules/dice"
)

func TestFailedSaveCanBeTriedAgain(t *testing.T) {
	l := emptyLibrary(t)
	doc := added(t, l, "Ann")
	path := doc.Origin.Path
	play(t, &doc, action.Damage{Amount: 3})
	check(t, os.Chmod(path, 0o444))
	_, err := l.Commit(&doc)
	wantError(t, err, path, "read-only")
	check(t, os.Chmod(path, 0o644))
	save(t, l, &doc)
	if got := opened(t, path).Record.State.HitPoints; got != 7 {
		t.Errorf("%d hit points, want 7", got)
	}
}

func TestStateThatWouldNotReopenIsNotWritten(t *testing.T) {
	l := emptyLibrary(t)
	doc := added(t, l, "Ann")
	before := contents(t, doc.Origin.Path)
	doc.Record.State.HitPoints = 99
	_, err := l.Commit(&doc)
	wantError(t, err, "hit_points")
	if contents(t, doc.Origin.Path) != before {
		t.Error("the good file was replaced")
	}
}

func TestSecondWriterGetsAConflict(t *testing.T) {
	l := emptyLibrary(t)
	first := added(t, l, "Ann")
	second := opened(t, first.Origin.Path)
	play(t, &first, action.Damage{Amount: 1})
	save(t, l, &first)
	play(t, &second, action.Damage{Amount: 5})
	if _, err := l.Commit(&second); !errors.Is(err, disk.ErrConflict) {
		t.Errorf("got %v, want a conflict", err)
	}
	onDisk := opened(t, first.Origin.Path)
	if onDisk.Record.State.HitPoints != 9 || !onDisk.Origin.Same(first.Origin) {
		t.Error("the first writer's change was lost")
	}
	if !onDisk.Origin.DescendsFrom(second.Origin) || second.Origin.DescendsFrom(onDisk.Origin) {
		t.Error("the later file should descend from the earlier, and not the reverse")
	}
}

func TestEditByHandIsAConflictToo(t *testing.T) {
	l := emptyLibrary(t)
	doc := added(t, l, "Ann")
	put(t, doc.Origin.Path, strings.ReplaceAll(contents(t, doc.Origin.Path), "Ann", "Anna"))
	if _, err := l.Commit(&doc); !errors.Is(err, disk.ErrConflict) {
		t.Errorf("got %v, want a conflict", err)
	}
}

func TestSaveBringsBackAFileThatWasRemoved(t *testing.T) {
	l := emptyLibrary(t)
	doc := added(t, l, "Ann")
	check(t, os.Remove(doc.Origin.Path))
	save(t, l, &doc)
	if got := names(l.List()); got != "Ann" {
		t.Errorf("the library lists %q", got)
	}
}

func TestWritersThatTakeTurnsLoseNothing(t *testing.T) {
	l := emptyLibrary(t)
	path := added(t, l, "Ann").Origin.Path
	var writers sync.WaitGroup
	for range 8 {
		writers.Go(func() {
			err := l.InTurn(path, func() error {
				doc, err := l.Open(path)
				if err != nil {
					return err
				}
				runtime.Gosched()
				refusal := actiontest.Do(&doc.Record, doc.Rules, action.Damage{Amount: 1}, dice.ByHand{}, format.Stamp())
				_, err = l.Commit(&doc)
				return errors.Join(refusal, err)
			})
			if err != nil {
				t.Error(err)
			}
		})
	}
	writers.Wait()
	if r := opened(t, path).Record; r.State.HitPoints != 2 || len(r.Undo) != 8 {
		t.Errorf("%d hit points after %d steps, want 2 after 8", r.State.HitPoints, len(r.Undo))
	}
}

func TestCreateReplacesOnlyByForceAndKeepsTheOldInTheBin(t *testing.T) {
	l := emptyLibrary(t)
	path := added(t, l, "Ann").Origin.Path
	if err := l.Create(path, new(unsaved(t, "Bo")), false); !errors.Is(err, disk.ErrExists) || names(l.List()) != "Ann" {
		t.Fatalf("got %v, and the library lists %q", err, names(l.List()))
	}
	check(t, l.Create(path, new(unsaved(t, "Bo")), true))
	if names(l.List()) != "Bo" || names(l.ListBin()) != "Ann" {
		t.Errorf("the library lists %q and the bin %q", names(l.List()), names(l.ListBin()))
	}
}

func TestSavingWorksWithNoCacheFolderToLockIn(t *testing.T) {
	l, spare := emptyLibrary(t), t.TempDir()
	l.Locks = filepath.Join(put(t, filepath.Join(t.TempDir(), "a file"), ""), "locks")
	t.Setenv("TMPDIR", spare)
	t.Setenv("TMP", spare)
	added(t, l, "Ann")
}
