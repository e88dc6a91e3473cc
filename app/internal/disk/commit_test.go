package disk

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"unbowed/app/internal/format"
	"unbowed/rules/action"
	"unbowed/rules/action/actiontest"
	"unbowed/rules/creation"
	"unbowed/rules/dice"
	"unbowed/rules/rulesfile"
)

// threeDaysOn is a campaign, Ann and Bo, with three days passed and not yet saved.
func threeDaysOn(t *testing.T) (f Folders, c format.Campaign, ann, bo format.Document) {
	t.Helper()
	f = emptyFolders(t)
	c, err := format.NewCampaign("The Salt Road", "")
	check(t, err)
	check(t, f.AddFile(&c))
	ann, bo = added(t, f, "Ann"), added(t, f, "Bo")
	for _, doc := range []*format.Document{&ann, &bo} {
		play(t, doc, action.PassDays{Days: 3})
	}
	return f, c, ann, bo
}

// cutShort leaves their commit as a crash would, with only Bo unwritten.
func cutShort(t *testing.T) (f Folders, c format.Campaign, ann, bo format.Document) {
	t.Helper()
	f, c, ann, bo = threeDaysOn(t)
	interrupted := &commit{Folders: f}
	for _, file := range []format.File{&c, &ann, &bo} {
		w := &write{origin: &file.Info().Origin, revisions: f.NextRevisions(file.Info().Origin.Revisions)}
		w.data, w.err = file.Encode(w.revisions)
		check(t, errors.Join(w.err, interrupted.stage(w)))
		interrupted.writes = append(interrupted.writes, w)
	}
	_, err := interrupted.recordIntent()
	check(t, errors.Join(err, interrupted.finish(interrupted.writes[0]), interrupted.finish(interrupted.writes[1])))
	return f, c, ann, bo
}

func wantDays(t *testing.T, path string, days int) {
	t.Helper()
	if got := opened(t, path).Record.State.Calendar.Days; got != days {
		t.Errorf("%s is at %d days, want %d", filepath.Base(path), got, days)
	}
}

func TestRecoverFinishesACommitEvenAfterTheLibraryMoved(t *testing.T) {
	f, _, ann, bo := cutShort(t)
	wantDays(t, bo.Origin.Path, 0)
	moved := emptyFolders(t)
	check(t, os.Rename(f.Folder, moved.Folder))
	recovered(t, moved)
	recovered(t, moved)
	for _, doc := range []format.Document{ann, bo} {
		wantDays(t, filepath.Join(moved.Folder, filepath.Base(doc.Origin.Path)), 3)
	}
	if got := names(t, moved); got != "Ann, Bo" {
		t.Errorf("the library has %s", got)
	}
}

func TestACommitTriedAgainMakesNoConflictWithItself(t *testing.T) {
	f, c, ann, bo := cutShort(t)
	setAside := slices.Concat(save(t, f, &c, &ann, &bo), recovered(t, f))
	wantDays(t, bo.Origin.Path, 3)
	if len(setAside) > 0 || names(t, f) != "Ann, Bo" {
		t.Errorf("set aside %v, and the library has %s", setAside, names(t, f))
	}
}

func TestRecoverKeepsBothWhenAFileHasMovedOn(t *testing.T) {
	f, _, _, bo := cutShort(t)
	theirs := opened(t, bo.Origin.Path)
	play(t, &theirs, action.PassDays{Days: 9})
	save(t, f, &theirs)
	recovered(t, f)
	wantDays(t, bo.Origin.Path, 9)
	if got := names(t, f); !strings.Contains(got, "Bo (conflicted copy)") {
		t.Errorf("the library has %s", got)
	}
}

func TestASaveKeepsWhatAnotherProgramWrote(t *testing.T) {
	f, c, ann, bo := threeDaysOn(t)
	theirs := opened(t, ann.Origin.Path)
	play(t, &theirs, action.PassDays{Days: 9})
	save(t, f, &theirs)
	saved := f.Save(&c, &ann, &bo)
	check(t, errors.Join(saved.Failures...))
	wantDays(t, ann.Origin.Path, 3)
	if len(saved.Clashes) != 1 || !strings.Contains(saved.Clashes[0].String(), "Ann (conflicted copy)") || names(t, f) != "Ann, Ann (conflicted copy), Bo" {
		t.Errorf("the player is told %q, and the library has %s", saved.Clashes, names(t, f))
	}
}

// unsaved is a bisexual Human Paladin 1, who has 10 hit points.
func unsaved(t *testing.T, name string) format.Document {
	t.Helper()
	d := creation.New()
	d.Name, d.Race, d.Class = name, "human", "paladin"
	d.Skip(creation.Fortune)
	check(t, d.RollRest(rulesfile.Standard(), map[creation.Step][]int{creation.Orientation: {7}}, dice.Seeded(1)))
	doc, err := format.NewDocument(rulesfile.Standard(), d)
	check(t, err)
	return doc
}

func play(t *testing.T, doc *format.Document, a action.Action, faces ...int) {
	t.Helper()
	err := actiontest.Do(&doc.Record, doc.Rules, a, dice.Scripted(faces, dice.ByHand{}), format.Stamp())
	check(t, err)
}

// save gives what the player is told.
func save(t *testing.T, f Folders, files ...format.File) []string {
	t.Helper()
	notices, err := f.Commit(files...)
	check(t, err)
	return notices
}

func recovered(t *testing.T, f Folders) []string {
	t.Helper()
	notices, err := f.Recover()
	check(t, err)
	return notices
}

func added(t *testing.T, f Folders, name string) format.Document {
	doc := unsaved(t, name)
	check(t, f.AddFile(&doc))
	return doc
}

func opened(t *testing.T, path string) (doc format.Document) {
	t.Helper()
	check(t, Read(path, &doc))
	return doc
}

func names(t *testing.T, f Folders) string {
	var all []string
	for _, path := range storiesIn(f.Folder) {
		all = append(all, opened(t, path).Title())
	}
	return strings.Join(slices.Sorted(slices.Values(all)), ", ")
}
