package disk

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"unbowed/app/internal/format"
)

func TestTwoYearsOfSavesLeaveABoundedSetThatReachesBackAYear(t *testing.T) {
	f := emptyFolders(t)
	path := filepath.Join(f.Folder, "ann"+format.Extension)
	start := time.Date(2030, 1, 1, 12, 0, 0, 0, time.Local)
	for day := 0; day < 730; day += 3 {
		for _, minutes := range []time.Duration{0, 1, 25} {
			check(t, f.backUp(path, []byte("version"), start.AddDate(0, 0, day).Add(minutes*time.Minute)))
		}
	}
	counts, backups := map[Occasion]int{}, listBackups(f.backupsOf(path))
	for _, backup := range backups {
		counts[backup.Occasion]++
	}
	if counts[Latest] != 1 || counts[Recent] != 6 || counts[Daily] != 7 || counts[Monthly] != 12 {
		t.Errorf("kept %v", counts)
	}
	if oldest := backups[len(backups)-1].At.Local(); oldest.Year() != 2031 || oldest.Month() != time.January {
		t.Errorf("the oldest is from %v", oldest)
	}
}

func TestLargeBackupsAreHeldToTheirBytes(t *testing.T) {
	folder, at := t.TempDir(), time.Now()
	for day := range 7 {
		check(t, writeBackup(folder, "a"+format.Extension, nil, Daily, at.AddDate(0, 0, -day)))
	}
	for _, backup := range listBackups(folder) {
		check(t, os.Truncate(backup.Path, 20<<20))
	}
	if prune(folder); len(listBackups(folder)) != 3 {
		t.Errorf("kept %d of 20 MB under a limit of 64 MB", len(listBackups(folder)))
	}
}
