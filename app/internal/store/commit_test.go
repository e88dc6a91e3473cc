package store

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"unbowed/rules/action"
)

// cutShort leaves a commit of a campaign, Ann and Bo with only Bo unwritten.
func cutShort(t *testing.T) (l Library, c Campaign, ann, bo Document) {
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
	check(t, os.Chmod(bo.Origin.Path, 0o400))
	_, err = l.Commit(&c, []*Document{&ann, &bo})
	wantError(t, err, "read-only")
	check(t, os.Chmod(bo.Origin.Path, 0o600))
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
	check(t, moved.Recover())
	check(t, moved.Recover())
	for _, doc := range []Document{ann, bo} {
		wantDays(t, filepath.Join(moved.Folder, filepath.Base(doc.Origin.Path)), 3)
	}
	if got := len(moved.List().Entries); got != 2 {
		t.Errorf("there are %d characters, want 2", got)
	}
}

func TestACommitTriedAgainMakesNoConflictWithItself(t *testing.T) {
	l, c, ann, bo := cutShort(t)
	setAside, err := l.Commit(&c, []*Document{&ann, &bo})
	check(t, err)
	check(t, l.Recover())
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
	check(t, l.Recover())
	wantDays(t, bo.Origin.Path, 9)
	if got := names(l.List()); !strings.Contains(got, "Bo (conflicted copy)") {
		t.Errorf("the library has %s", got)
	}
}

func TestACommitKeepsWhatAnotherProgramWrote(t *testing.T) {
	l, c, ann, bo := cutShort(t)
	theirs := opened(t, ann.Origin.Path)
	play(t, &theirs, action.PassDays{Days: 9})
	save(t, l, &theirs)
	setAside, err := l.Commit(&c, []*Document{&ann, &bo})
	check(t, err)
	wantDays(t, ann.Origin.Path, 3)
	if len(setAside) != 1 || setAside[0] != "Ann (conflicted copy)" {
		t.Errorf("set aside %v", setAside)
	}
}

func TestACampaignFileThatCannotBeUsedIsRefusedWithTheCause(t *testing.T) {
	l, c, _, _ := cutShort(t)
	whole := contents(t, c.Origin.Path)
	for cause, text := range map[string]string{
		"newer version":           strings.Replace(whole, `"version": 1`, `"version": 2`, 1),
		"days must be":            strings.Replace(whole, `"days": 0`, `"days": -1`, 1),
		"cut short":               whole[:len(whole)/2],
		"not an Unbowed campaign": "{}",
	} {
		_, _, err := l.ImportCampaign(put(t, filepath.Join(t.TempDir(), "c"+CampaignExtension), text))
		wantError(t, err, cause)
	}
}
