package store

import (
	"archive/zip"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"testing"
	"time"
)

func TestDraftsArePrivateBoundedAndInNoBackup(t *testing.T) {
	l := At(t.TempDir(), t.TempDir())
	for i := range MostTyped + 1 {
		subject, written := fmt.Sprint(i), time.Unix(int64(i), 0)
		err := l.SaveTyped(Typed{Subject: subject, Entered: map[string]string{"text": "secret"}})
		if err := errors.Join(err, os.Chtimes(l.typedPath(subject), written, written)); err != nil {
			t.Fatal(err)
		}
	}
	all, err := l.LoadTyped()
	if _, hasOldest := all["0"]; err != nil || hasOldest || len(all) != MostTyped {
		t.Errorf("%d are kept, the oldest %v: %v", len(all), hasOldest, err)
	}
	if info, err := os.Stat(l.typedFolder()); err != nil || (runtime.GOOS != "windows" && info.Mode().Perm() != 0o700) {
		t.Errorf("others can read the folder: %v, %v", info, err)
	}
	path := filepath.Join(t.TempDir(), "all.zip")
	if err := l.Archive(path); err != nil {
		t.Fatal(err)
	}
	backup, err := zip.OpenReader(path)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = backup.Close() }()
	if len(backup.File) > 0 {
		t.Errorf("the backup holds %s", backup.File[0].Name)
	}
}

func TestADamagedDraftIsReportedOnceAndHidesNoOther(t *testing.T) {
	l := At(t.TempDir(), t.TempDir())
	err := l.SaveTyped(Typed{Subject: "sound", Entered: map[string]string{"text": "kept"}})
	if err := errors.Join(err, os.WriteFile(l.typedPath("damaged"), []byte("{"), 0o600)); err != nil {
		t.Fatal(err)
	}
	for _, reported := range []bool{true, false} {
		if all, err := l.LoadTyped(); (err != nil) != reported || all["sound"].Entered["text"] != "kept" {
			t.Errorf("got %v, %v", all, err)
		}
	}
}
