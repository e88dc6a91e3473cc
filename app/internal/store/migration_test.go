package store

import (
	"archive/zip"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"unbowed/app/internal/disk"
	"unbowed/app/internal/exchange"
	"unbowed/app/internal/format"
	"unbowed/rules/action"
	"unbowed/rules/record"
	"unbowed/rules/rulesfile"
)

const libraryVersionOne = "testdata/version-1-library.zip"

// releasedLibrary is the one that the first release wrote, with the paths of its characters and campaigns.
func releasedLibrary(t *testing.T) (l Library, paths []string) {
	l = emptyLibrary(t)
	archive, err := zip.OpenReader(libraryVersionOne)
	check(t, err)
	check(t, os.CopyFS(l.Folder, archive))
	check(t, archive.Close())
	names, err := l.contents()
	check(t, err)
	for _, name := range names {
		if name != draftFile && name != rulesFile {
			paths = append(paths, filepath.Join(l.Folder, name))
		}
	}
	if len(paths) < 4 {
		t.Fatalf("the released library holds only %v", paths)
	}
	return l, paths
}

func fileAt(t *testing.T, path string) format.File {
	t.Helper()
	if !format.IsCampaign(path) {
		return new(opened(t, path))
	}
	c, err := readCampaign(path)
	check(t, err)
	return &c
}

// everyStage is a book's state and journal with all steps redone, and after each undo back to its start.
func everyStage[S any](t *testing.T, book record.Book[S]) (stages []any) {
	t.Helper()
	for len(book.Redo) > 0 {
		_, err := book.RedoStep()
		check(t, err)
	}
	stages = append(stages, book.State, book.Journal)
	for len(book.Undo) > 0 {
		label, err := book.UndoStep()
		check(t, err)
		stages = append(stages, label, book.State, book.Journal)
	}
	return stages
}

func storyOf(t *testing.T, path string) []any {
	t.Helper()
	file := fileAt(t, path)
	if c, is := file.(*format.Campaign); is {
		return append(everyStage(t, c.Book), c.Book.State)
	}
	doc := file.(*format.Document)
	return append(everyStage(t, doc.Record.Book), doc.Record.State, doc.Rules.Text(), doc.Portrait())
}

func upgradeBackups(t *testing.T, l Library, path string) (texts []string) {
	backups, err := filepath.Glob(filepath.Join(l.State, "backups", filepath.Base(path), "*-upgrade.*"))
	check(t, err)
	for _, backup := range backups {
		texts = append(texts, contents(t, backup))
	}
	return texts
}

func TestTheFirstSaveOfAVersionOneFileKeepsItAndEveryStep(t *testing.T) {
	l, paths := releasedLibrary(t)
	paths = append(paths, put(t, filepath.Join(l.Folder, "lone.unbowed"), contents(t, versionOne)))
	for _, path := range paths {
		released := contents(t, path)
		story := storyOf(t, path)
		if contents(t, path) != released {
			t.Errorf("opening changed %s", path)
		}
		file := fileAt(t, path)
		save(t, l, file)
		save(t, l, file)
		if disk.HeaderAt(path).Version != 3 {
			t.Errorf("%s is not in format 3", path)
		}
		if !reflect.DeepEqual(upgradeBackups(t, l, path), []string{released}) {
			t.Errorf("%s was not backed up once, as it was", path)
		}
		if !reflect.DeepEqual(storyOf(t, path), story) {
			t.Errorf("%s tells another story in format 3", path)
		}
	}
}

func TestVersionOneEntriesGetKindsAndSteps(t *testing.T) {
	doc := opened(t, versionOne)
	steps := make(map[int]string)
	for _, step := range doc.Record.Undo {
		for _, number := range step.Remove {
			if step.State != nil {
				steps[number] = step.ID
			}
		}
	}
	if len(steps) == 0 {
		t.Fatal("no step wrote anything")
	}
	for _, entry := range doc.Record.Journal {
		if entry.Kind == "" || entry.Step != steps[entry.Number] {
			t.Errorf("got %+v, want a kind and the step %q", entry, steps[entry.Number])
		}
	}
}

func TestAVersionOneFileIsKeptBesideItselfWhenBackupsCannotBeWritten(t *testing.T) {
	l := emptyLibrary(t)
	path := put(t, filepath.Join(l.Folder, "old.unbowed"), contents(t, versionOne))
	put(t, filepath.Join(l.State, "backups"), "a file in the folder's way")
	save(t, l, fileAt(t, path))
	if contents(t, path+".format-1") != contents(t, versionOne) {
		t.Error("the copy differs from the released file")
	}
}

func TestAVersionOneFileIsNotReplacedIfItCannotBeKeptAnywhere(t *testing.T) {
	l := emptyLibrary(t)
	path := put(t, filepath.Join(l.Folder, "old.unbowed"), contents(t, versionOne))
	put(t, filepath.Join(l.State, "backups"), "a file in the folder's way")
	check(t, os.Mkdir(path+".format-1", 0o755))
	_, err := l.Commit(fileAt(t, path))
	wantError(t, err, "old.unbowed.format-1")
	if contents(t, path) != contents(t, versionOne) {
		t.Error("the released file was changed")
	}
}

func TestAVersionOneDraftIsBackedUpBeforeItsFirstSave(t *testing.T) {
	l := emptyLibrary(t)
	released := contents(t, "testdata/version-1-draft.json")
	put(t, l.draftPath(), released)
	before, err := l.LoadDraft(rulesfile.Standard())
	check(t, err)
	check(t, l.SaveDraft(before))
	check(t, l.SaveDraft(before))
	after, err := l.LoadDraft(rulesfile.Standard())
	check(t, err)
	before.Version = format.Drafts.Label().Version
	if !reflect.DeepEqual(after, before) {
		t.Errorf("got %+v, want %+v", after, before)
	}
	if !reflect.DeepEqual(upgradeBackups(t, l, l.draftPath()), []string{released}) {
		t.Error("the draft was not backed up once, as it was")
	}
}

func TestAVersionOneArchiveRestoresIntoAnEmptyLibraryAndOverLaterPlay(t *testing.T) {
	released, paths := releasedLibrary(t)
	l := emptyLibrary(t)
	restore := func() Unpacked {
		result, err := l.Unarchive(libraryVersionOne)
		check(t, err)
		for _, path := range paths {
			restored := strings.Replace(path, released.Folder, l.Folder, 1)
			if !reflect.DeepEqual(storyOf(t, restored), storyOf(t, path)) {
				t.Errorf("%s is not as it was archived: %s", restored, result)
			}
		}
		return result
	}
	restore()
	ann := opened(t, filepath.Join(l.Folder, "ann.unbowed"))
	play(t, &ann, action.SetNotes{Notes: "Written since"})
	save(t, l, &ann)
	result := restore()
	if !strings.Contains(result.String(), "Replaced: Ann.") || len(result.Problems) > 0 {
		t.Errorf("got %s, want only Ann replaced", result)
	}
	kept := false
	for _, backup := range l.Backups(ann.Origin.Path) {
		kept = kept || strings.Contains(contents(t, backup.Path), "Written since")
	}
	if !kept {
		t.Error("no backup holds the later play")
	}
}

func TestAVersionOneSheetBringsItsCharacterBack(t *testing.T) {
	l := emptyLibrary(t)
	arrivals, err := examine(l, "testdata/version-1-sheet.pdf")
	check(t, err)
	admitted, err := l.AddIncoming(arrivals[0])
	check(t, err)
	doc := opened(t, admitted.Origin.Path)
	state := doc.Record.State
	if state.Name != "Ann" || state.HitPoints != 10 || state.Notes != "Owes the ferryman." {
		t.Errorf("got %+v, want Ann as she was printed", state)
	}
	if !reflect.DeepEqual(doc.Record, arrivals[0].Record) || disk.HeaderAt(doc.Origin.Path).Version != 3 {
		t.Errorf("got %+v, want the sheet's character in format 3", doc.Record)
	}
	play(t, &doc, action.SetNotes{Notes: "Written since"})
	if !exchange.Compare(doc, arrivals[0].Document).Older {
		t.Error("the sheet is not called the older copy")
	}
}

func TestACampaignKeepsEachRulesTextOnce(t *testing.T) {
	const first, second = "# The first rules\n", "# The second rules\n"
	l := emptyLibrary(t)
	c, err := format.NewCampaign("Tale", strings.Repeat(first, 900))
	check(t, err)
	for day := range record.KeptSteps {
		next := c.Book.State.Clone()
		next.Days = day + 1
		if day == record.KeptSteps/2 {
			next.HouseRules = second
		}
		c.Book.Become(next, nil, "A day", format.Stamp())
	}
	check(t, l.AddFile(&c))
	text := contents(t, c.Origin.Path)
	if strings.Count(text, "The first rules") != 900 || strings.Count(text, "The second rules") != 1 {
		t.Errorf("the file of %d bytes holds a text more than once", len(text))
	}
	reopened, err := readCampaign(c.Origin.Path)
	check(t, err)
	if !reflect.DeepEqual(everyStage(t, reopened.Book), everyStage(t, c.Book)) {
		t.Error("undo does not bring back the same rules")
	}
	put(t, c.Origin.Path, strings.Replace(text, format.Checksum([]byte(second))[:16]+`": `, `another": `, 1))
	_, err = readCampaign(c.Origin.Path)
	wantError(t, err, "house_rules lacks")
}
