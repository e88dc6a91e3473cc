package session_test

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
	"time"

	"unbowed/app/internal/disk"
	"unbowed/app/internal/session"
	"unbowed/app/internal/store"
	"unbowed/rules/action"
)

func TestABackupThatFailsIsToldOnceAndStopsNoSave(t *testing.T) {
	c := newComputer(t)
	backups := filepath.Join(c.library.State, "backups")
	check(t, os.RemoveAll(backups))
	check(t, os.WriteFile(backups, []byte("a file in the folder's way"), 0o600))
	c.do(ann, action.Damage{Amount: 1})
	c.do(bo, action.Damage{Amount: 2})
	c.toldOnce("no earlier versions are being kept", backups)
	c.restart()
	equal(t, "hit points", c.state(bo).HitPoints, 8)
}

func TestAClashOnScreenIsKeptEvenWithNoBackups(t *testing.T) {
	here, there := diverge(t, ann)
	check(t, os.RemoveAll(here.library.State))
	here.receive(there, ann)
	here.rescan()
	here.keptBoth()
}

func TestAFileThatCannotBeReadJustNowIsNotDamaged(t *testing.T) {
	c := newComputer(t)
	check(t, os.Chmod(c.path(ann), 0))
	if _, err := os.ReadFile(c.path(ann)); err == nil {
		t.Skip("this account may read any file")
	}
	failure, _ := errors.AsType[disk.FileError](c.library.List().Problems[0])
	equal(t, "the file, and whether it is damaged", []any{failure.Path, failure.Damaged()}, []any{c.path(ann), false})
}

func TestASaveDoesNotWaitForAListing(t *testing.T) {
	c := newComputer(t)
	open, jobs, downloaded := c.character(ann), &session.Background{}, make(chan struct{})
	defer close(downloaded)
	posted := make(chan func(), 10)
	c.Jobs, c.Post = jobs, func(then func()) { posted <- then }
	jobs.Go(func() { <-downloaded })
	check(t, open.Do(action.Damage{Amount: 3}))
	select {
	case <-posted:
	case <-time.After(time.Minute):
		t.Fatal("the save waits")
	}
	doc, err := store.Read(c.path(ann))
	check(t, err)
	equal(t, "hit points on disk", doc.Record.State.HitPoints, 7)
}
