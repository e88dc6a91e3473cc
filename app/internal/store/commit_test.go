package store

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"unbowed/rules/action"
)

// threeDaysOn is a campaign, Ann and Bo, with three days passed and not yet saved.
func threeDaysOn(t *testing.T) (l Library, c Campaign, ann, bo Document) {
	t.Helper()
	l = emptyLibrary(t)
	c, err := NewCampaign("The Salt Road", "")
	check(t, err)
	c, err = l.AddCampaign(c)
	check(t, err)
	ann, bo = added(t, l, "Ann"), added(t, l, "Bo")
	for _, doc := range []*Document{&ann, &bo} {
		play(t, doc, action.PassDays{Days: 3})
	}
	return l, c, ann, bo
}

// cutShort leaves their commit as a crash would, with only Bo unwritten.
func cutShort(t *testing.T) (l Library, c Campaign, ann, bo Document) {
	t.Helper()
	l, c, ann, bo = threeDaysOn(t)
	interrupted := &commit{Library: l}
	for _, file := range []File{&c, &ann, &bo} {
		w := &write{origin: file.origin(), revisions: l.nextRevisions(file.origin().revisions)}
		w.data, w.err = file.encodeAs(w.revisions)
		check(t, errors.Join(w.err, interrupted.stage(w)))
		interrupted.writes = append(interrupted.writes, w)
	}
	_, err := interrupted.recordIntent()
	check(t, errors.Join(err, interrupted.finish(interrupted.writes[0]), interrupted.finish(interrupted.writes[1])))
	return l, c, ann, bo
}

func wantDays(t *testing.T, path string, days int) {
	t.Helper()
	if got := opened(t, path).Record.State.Calendar.Days; got != days {
		t.Errorf("%s is at %d days, want %d", filepath.Base(path), got, days)
	}
}

func TestRecoverFinishesACommitEvenAfterTheLibraryMoved(t *testing.T) {
	l, _, ann, bo := cutShort(t)
	wantDays(t, bo.Origin.Path, 0)
	moved := At(filepath.Join(t.TempDir(), "moved"), l.Locks)
	check(t, os.Rename(l.Folder, moved.Folder))
	recovered(t, moved)
	recovered(t, moved)
	for _, doc := range []Document{ann, bo} {
		wantDays(t, filepath.Join(moved.Folder, filepath.Base(doc.Origin.Path)), 3)
	}
	if got := len(moved.List().Entries); got != 2 {
		t.Errorf("there are %d characters, want 2", got)
	}
}

func TestACommitTriedAgainMakesNoConflictWithItself(t *testing.T) {
	l, c, ann, bo := cutShort(t)
	setAside := slices.Concat(save(t, l, &c, &ann, &bo), recovered(t, l))
	wantDays(t, bo.Origin.Path, 3)
	if len(setAside) > 0 || len(l.List().Entries) != 2 {
		t.Errorf("set aside %v, and the library has %s", setAside, names(l.List()))
	}
}

func TestRecoverKeepsBothWhenAFileHasMovedOn(t *testing.T) {
	l, _, _, bo := cutShort(t)
	theirs := opened(t, bo.Origin.Path)
	play(t, &theirs, action.PassDays{Days: 9})
	save(t, l, &theirs)
	recovered(t, l)
	wantDays(t, bo.Origin.Path, 9)
	if got := names(l.List()); !strings.Contains(got, "Bo (conflicted copy)") {
		t.Errorf("the library has %s", got)
	}
}

func TestASaveKeepsWhatAnotherProgramWrote(t *testing.T) {
	l, c, ann, bo := threeDaysOn(t)
	theirs := opened(t, ann.Origin.Path)
	play(t, &theirs, action.PassDays{Days: 9})
	save(t, l, &theirs)
	saved := l.Save(&c, &ann, &bo)
	check(t, errors.Join(saved.Failures...))
	wantDays(t, ann.Origin.Path, 3)
	if len(saved.Notices) != 1 || !strings.Contains(saved.Notices[0], "Ann (conflicted copy)") || names(l.List()) != "Ann, Ann (conflicted copy), Bo" {
		t.Errorf("the player is told %q, and the library has %s", saved.Notices, names(l.List()))
	}
}

func TestACampaignFileThatCannotBeUsedIsRefusedWithTheCause(t *testing.T) {
	l, c, _, _ := threeDaysOn(t)
	whole := contents(t, c.Origin.Path)
	for cause, text := range map[string]string{
		"newer version":           strings.Replace(whole, `"version": 3`, `"version": 4`, 1),
		"days must be":            strings.Replace(whole, `"days": 0`, `"days": -1`, 1),
		"cut short":               whole[:len(whole)/2],
		"not an Unbowed campaign": "{}",
	} {
		_, _, err := l.ImportCampaign(put(t, filepath.Join(t.TempDir(), "c"+CampaignExtension), text))
		wantError(t, err, cause)
	}
}
