package store

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"

	"unbowed/rules/action"
	"unbowed/rules/dice"
)

func TestWriteReplacesTheFileRatherThanRewritingIt(t *testing.T) {
	folder := t.TempDir()
	path, witness := put(t, filepath.Join(folder, "a"), "old"), filepath.Join(t.TempDir(), "witness")
	// A hard link sees any write in place, which a crash could cut short.
	check(t, os.Link(path, witness))
	check(t, WriteFile(path, []byte("new")))
	files, err := os.ReadDir(folder)
	check(t, err)
	if contents(t, path) != "new" || contents(t, witness) != "old" || len(files) != 1 {
		t.Errorf("the file has %q, the old one %q, and the folder %v", contents(t, path), contents(t, witness), files)
	}
}

func TestWriteKeepsLinksAndModes(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no modes, and links need a privilege")
	}
	folder := t.TempDir()
	target, link := put(t, filepath.Join(folder, "target"), "old"), filepath.Join(folder, "link")
	check(t, errors.Join(os.Chmod(target, 0o600), os.Symlink(target, link)))
	check(t, WriteFile(link, []byte("new")))
	info, err := os.Stat(target)
	check(t, err)
	if contents(t, target) != "new" || info.Mode() != 0o600 {
		t.Errorf("the target has %q, with mode %v", contents(t, target), info.Mode())
	}
}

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
	if _, err := l.Commit(&second); !errors.Is(err, ErrConflict) {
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
	if _, err := l.Commit(&doc); !errors.Is(err, ErrConflict) {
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
				_, refusal := doc.Record.Do(doc.Rules, action.Damage{Amount: 1}, dice.ByHand{}, Stamp())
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
	if err := l.Create(path, new(unsaved(t, "Bo")), false); !errors.Is(err, ErrExists) || names(l.List()) != "Ann" {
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
