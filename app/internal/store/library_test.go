package store

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"unbowed/app/internal/disk"
	"unbowed/app/internal/format"
	"unbowed/app/internal/platform"
	"unbowed/export/arms"
	"unbowed/rules/action"
	"unbowed/rules/rulesfile"
)

func TestEveryNameGetsItsOwnPortableFile(t *testing.T) {
	portable := regexp.MustCompile(`^[\pL\pN]+(-[\pL\pN]+)+\.unbowed$`)
	l, seen := emptyLibrary(t), make(map[string]bool)
	all := []string{`A/B "Red": C?`, "CON", "..", `..\..\x`, strings.Repeat("a", 300), strings.Repeat("𠮷", 300), "Ann", "ann", "Ann", "😀"}
	for _, name := range all {
		path := added(t, l, name).Origin.Path
		file := filepath.Base(path)
		if filepath.Dir(path) != l.Folder || !portable.MatchString(file) || len(file) > 255 || seen[strings.ToLower(file)] {
			t.Errorf("%q is saved as %s", name, path)
		}
		seen[strings.ToLower(file)] = true
		if got := opened(t, path).Record.State.Name; got != name {
			t.Errorf("%q came back as %q", name, got)
		}
	}
	if got := len(l.List().Entries); got != len(all) {
		t.Errorf("%d of %d are listed", got, len(all))
	}
}

func TestListIsByNameAndTellsTheLatestState(t *testing.T) {
	l := emptyLibrary(t)
	added(t, l, "Cy")
	added(t, l, "bo")
	doc := added(t, l, "Dee")
	play(t, &doc, action.Edits{action.SetName{Name: "Ann"}, action.SetHitPoints{Points: 0}})
	save(t, l, &doc)
	listing := l.List()
	want := format.Summary{Name: "Ann", Race: "Human", Classes: "Paladin 1", Status: "incapacitated", Condition: "Incapacitated", MaxPoints: 10, Emblem: arms.EmblemOfClass(rulesfile.Standard(), "paladin")}
	if names(listing) != "Ann, bo, Cy" || listing.Entries[0].Summary != want {
		t.Errorf("the list is %+v", listing.Entries)
	}
}

func TestUnreadableFileIsNamedAndLeftAloneWhileOthersList(t *testing.T) {
	for text, cause := range map[string]string{
		"{": "cut short", "": "empty", "\x00\x00\x00\x00": "not an Unbowed character",
		"[]": "not an Unbowed character", `{"name": "Bo"}`: "not an Unbowed character",
	} {
		l := emptyLibrary(t)
		added(t, l, "Ann")
		bad := put(t, filepath.Join(l.Folder, "bad.unbowed"), text)
		listing := l.List()
		if names(listing) != "Ann" || len(listing.Problems) != 1 {
			t.Fatalf("beside %q the list is %+v", text, listing)
		}
		wantError(t, listing.Problems[0], "bad.unbowed", cause)
		_, err := l.Open(bad)
		wantError(t, err, "bad.unbowed", cause)
		if contents(t, bad) != text {
			t.Errorf("%q was changed", text)
		}
	}
}

func TestFileCutShortAfterItsHeaderIsRefusedOnOpening(t *testing.T) {
	whole := contents(t, versionOne)
	_, err := Read(put(t, filepath.Join(t.TempDir(), "half.unbowed"), whole[:strings.Index(whole, `"journal"`)]))
	wantError(t, err, "half.unbowed", "cut short")
}

func TestStrayFilesAreNotProblems(t *testing.T) {
	l := emptyLibrary(t)
	for _, name := range []string{"._ann.unbowed", ".unbowed-1.tmp", "notes.txt"} {
		put(t, filepath.Join(l.Folder, name), "x")
	}
	if listing := l.List(); listing.Problems != nil {
		t.Error(listing.Problems)
	}
}

func TestLibraryNotYetMadeIsEmptyAndListingMakesNothing(t *testing.T) {
	l := emptyLibrary(t)
	if listing := l.List(); listing.Problems != nil || disk.Exists(l.Folder) {
		t.Errorf("problems %v, or the folder was made", listing.Problems)
	}
}

func TestLibraryLinkedToAMissingDriveIsReportedAndNotRemade(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("links need a privilege on Windows")
	}
	l, drive := emptyLibrary(t), filepath.Join(t.TempDir(), "drive")
	check(t, os.Symlink(drive, l.Folder))
	if _, err := l.Add(unsaved(t, "Ann")); err == nil || len(l.List().Problems) != 1 || disk.Exists(drive) {
		t.Errorf("adding gave %v, and listing %v", err, l.List().Problems)
	}
}

func TestTwoFilesWithOneIDAreBothListedAndSavedApart(t *testing.T) {
	l := emptyLibrary(t)
	twin := opened(t, put(t, filepath.Join(l.Folder, "twin.unbowed"), contents(t, added(t, l, "Ann").Origin.Path)))
	play(t, &twin, action.SetName{Name: "Bo"})
	save(t, l, &twin)
	if got := names(l.List()); got != "Ann, Bo" {
		t.Errorf("the library lists %q", got)
	}
}

func TestDeletedCharacterWaitsInTheBinAndIsRestoredWhole(t *testing.T) {
	l := emptyLibrary(t)
	path := added(t, l, "Ann").Origin.Path
	before := contents(t, path)
	binned, err := l.Delete(path)
	check(t, err)
	if names(l.List()) != "" || names(l.ListBin()) != "Ann" {
		t.Fatalf("the library lists %q and the bin %q", names(l.List()), names(l.ListBin()))
	}
	put(t, path, "a newcomer")
	restored, err := l.Restore(binned)
	check(t, err)
	if contents(t, restored) != before || contents(t, path) != "a newcomer" || names(l.ListBin()) != "" {
		t.Errorf("restoring to %s lost something, or left it in the bin", restored)
	}
}

func TestWhatTheLibraryHasAgainComesOutOfTheBinAsAnother(t *testing.T) {
	l := emptyLibrary(t)
	c, err := format.NewCampaign("Salt", "")
	check(t, err)
	check(t, l.AddFile(&c))
	for path, restore := range map[string]func(string) (string, error){added(t, l, "Ann").Origin.Path: l.Restore, c.Origin.Path: l.Restore} {
		before := contents(t, path)
		binned, err := l.Delete(path)
		check(t, err)
		put(t, path, before)
		_, err = restore(binned)
		check(t, err)
		if contents(t, path) != before || disk.Exists(binned) {
			t.Errorf("%s changed, or its twin is still in the bin", path)
		}
	}
	campaigns, _ := l.ListCampaigns()
	if len(l.Find()) != 2 || l.List().Entries[1].Name != "Ann (restored)" || campaigns[1].Name != "Salt (restored)" || campaigns[1].ID == c.ID {
		t.Errorf("the library has %q and %v", names(l.List()), campaigns)
	}
}

func TestHomeVariableHoldsAllButTheLocks(t *testing.T) {
	home := disk.Resolve(t.TempDir())
	t.Setenv("UNBOWED_HOME", home)
	l := Locate()
	if l.Folder != home || l.Config != home || !strings.HasPrefix(l.Sheets, home) || strings.HasPrefix(l.Locks, home) {
		t.Errorf("the library is %+v", l)
	}
}

func TestAFileThatIsOnlyInICloudIsNeitherDeletedNorDamaged(t *testing.T) {
	l := emptyLibrary(t)
	doc := added(t, l, "Ann")
	path := doc.Origin.Path
	check(t, os.Rename(path, platform.Stub(path)))
	problems := l.List().Problems
	if len(problems) != 1 {
		t.Fatalf("the problems are %v", problems)
	}
	_, unsaved := l.Commit(&doc)
	for _, err := range []error{problems[0], unsaved, l.Archive(filepath.Join(t.TempDir(), ArchiveName()))} {
		failure, _ := errors.AsType[disk.FileError](err)
		if !errors.Is(err, disk.ErrInCloud) || failure.Path != path || failure.Damaged() {
			t.Errorf("got %v", err)
		}
	}
	if _, statErr := os.Lstat(path); !errors.Is(statErr, fs.ErrNotExist) || disk.FreePath(l.Folder, filepath.Base(path)) == path {
		t.Error("its name was given to another file")
	}
}
