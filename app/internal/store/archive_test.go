package store

import (
	"archive/zip"
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"unbowed/app/internal/disk"
	"unbowed/app/internal/format"
	"unbowed/rules/action"
)

func TestALibraryBackupRestoresEverythingAndKeepsWhatItReplaces(t *testing.T) {
	l := emptyLibrary(t)
	ann := added(t, l, "Ann")
	play(t, &ann, action.SetPrivateOrientation{Private: true})
	save(t, l, &ann)
	added(t, l.NPCs(), "Guard")
	_, err := l.Delete(added(t, l, "Bo").Origin.Path)
	check(t, err)
	c, _ := format.NewCampaign("The Salt Road", "")
	check(t, l.AddFile(&c))
	archive := filepath.Join(t.TempDir(), ArchiveName())
	err = l.Archive(archive)
	check(t, err)

	fresh := emptyLibrary(t)
	result, err := fresh.Unarchive(archive)
	check(t, err)
	campaigns, _ := fresh.ListCampaigns()
	got := names(fresh.List()) + "/" + names(fresh.ListBin()) + "/" + names(fresh.NPCs().List()) + "/" + campaigns[0].Name
	if got != "Ann/Bo/Guard/The Salt Road" || result.Added != 4 || opened(t, fresh.List().Entries[0].Path).Record.State.Orientation != "bisexual" {
		t.Errorf("restored %s: %v", got, result)
	}

	play(t, &ann, action.Damage{Amount: 3})
	save(t, l, &ann)
	result, err = l.Unarchive(archive)
	check(t, err)
	if !strings.Contains(result.String(), "Replaced: Ann.") || result.Same != 3 || opened(t, ann.Origin.Path).Record.State.HitPoints != 10 || l.Backups(ann.Origin.Path)[1].Occasion != disk.BeforeRestore {
		t.Errorf("restoring over a change gave %v", result)
	}
}

func archiveOf(t *testing.T, add func(*zip.Writer)) string {
	t.Helper()
	var packed bytes.Buffer
	w := zip.NewWriter(&packed)
	add(w)
	check(t, w.Close())
	return put(t, filepath.Join(t.TempDir(), "backup.zip"), packed.String())
}

func TestAnArchiveWritesNothingOutsideTheLibraryAndNothingUnreadable(t *testing.T) {
	l := emptyLibrary(t)
	outside := filepath.Dir(l.Folder)
	result, err := l.Unarchive(archiveOf(t, func(w *zip.Writer) {
		for name, text := range map[string]string{
			"../out.unbowed": contents(t, versionOne), `..\out.unbowed`: contents(t, versionOne), "bin/../../out.unbowed": contents(t, versionOne),
			filepath.ToSlash(outside) + "/out.unbowed": contents(t, versionOne), "settings.json": "{}", "torn.unbowed": "{", "good.unbowed": contents(t, versionOne),
		} {
			f, err := w.Create(name)
			check(t, err)
			_, err = f.Write([]byte(text))
			check(t, err)
		}
	}))
	check(t, err)
	files, _ := os.ReadDir(l.Folder)
	if result.Added != 1 || len(result.Problems) != 1 || len(files) != 1 || disk.Exists(filepath.Join(outside, "out.unbowed")) {
		t.Errorf("%v, leaving %v", result, files)
	}
}

func TestAnArchiveThatIsTooLargeOrIsNoneIsRefused(t *testing.T) {
	declared := func(count int, size uint64) string {
		return archiveOf(t, func(w *zip.Writer) {
			for i := range count {
				_, err := w.CreateRaw(&zip.FileHeader{Name: string(rune('a'+i)) + format.Extension, Method: zip.Deflate, UncompressedSize64: size})
				check(t, err)
			}
		})
	}
	for cause, path := range map[string]string{
		"limit of 64 MB": declared(1, 1<<40), "1 GB": declared(21, 50<<20), "no characters": declared(0, 0), "not a library backup": versionOne,
	} {
		_, err := emptyLibrary(t).Unarchive(path)
		wantError(t, err, cause)
	}
}

func TestARestoreIsShownFirstAndCanLeaveNewerWorkAlone(t *testing.T) {
	l, archive := emptyLibrary(t), filepath.Join(t.TempDir(), ArchiveName())
	ann, bo, cy := added(t, l, "Ann"), added(t, l, "Bo"), added(t, l, "Cy")
	keepOneOfEach(t, l, "Mire", 11)
	check(t, l.Archive(archive))
	keepOneOfEach(t, l, "Fen", 12)
	things := shelves(t, l)
	play(t, &ann, action.Damage{Amount: 3})
	save(t, l, &ann)
	put(t, bo.Origin.Path, "{")
	check(t, os.Remove(cy.Origin.Path))
	listed, err := l.Tables()
	check(t, err)
	put(t, listed[0].path, "{")

	preview, err := l.PreviewArchive(archive)
	check(t, err)
	same(t, "the roster after a preview", names(l.List()), "Ann")
	same(t, "what is added and repaired", []any{preview.Added, preview.Repaired}, []any{1, []string{"Bo", "Mire"}})
	if d := preview.Differing; len(d) != 1 || !strings.Contains(d[0].Ours, "7 of 10") || !strings.Contains(d[0].Theirs, "10 of 10") {
		t.Errorf("what differs is %q", d)
	}
	result, err := l.UnarchiveMissing(archive)
	check(t, err)
	same(t, "the result", result, preview)
	same(t, "the roster", names(l.List()), "Ann, Bo, Cy")
	same(t, "Ann's hit points", opened(t, ann.Origin.Path).Record.State.HitPoints, 7)
	same(t, "the shelves", shelves(t, l), things)
	same(t, "the damaged files in the bin", len(l.ListBin().Others), 2)
}

func TestAnOldBackupRepairsADamagedCollectionAndItsTables(t *testing.T) {
	for _, pattern := range []string{"tables.json", "tables/*.json", "own-*"} {
		l := emptyLibrary(t)
		_, err := l.Unarchive(libraryVersionTwo)
		check(t, err)
		things := shelves(t, l)
		damaged, err := filepath.Glob(filepath.Join(l.Folder, pattern))
		check(t, err)
		put(t, damaged[0], "{")
		result, err := l.UnarchiveMissing(libraryVersionTwo)
		check(t, err)
		same(t, "the problems", result.Problems, nil)
		same(t, "the shelves after damage to "+pattern, shelves(t, l), things)
		same(t, "the damaged files in the bin", len(l.ListBin().Others), 1)
	}
}
