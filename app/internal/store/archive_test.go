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
