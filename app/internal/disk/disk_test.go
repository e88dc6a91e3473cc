package disk

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"testing"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func contents(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	check(t, err)
	return string(data)
}

func put(t *testing.T, path, text string) string {
	t.Helper()
	check(t, os.MkdirAll(filepath.Dir(path), 0o755))
	check(t, os.WriteFile(path, []byte(text), 0o644))
	return path
}

func emptyFolders(t *testing.T) Folders {
	home := filepath.Join(t.TempDir(), "home")
	return Folders{Folder: home, Config: home, State: home, Locks: t.TempDir()}
}

func TestWriteReplacesTheFileRatherThanRewritingIt(t *testing.T) {
	folder := t.TempDir()
	path, witness := put(t, filepath.Join(folder, "a"), "old"), filepath.Join(t.TempDir(), "witness")
	// A hard link sees any write in place, which a crash could cut short.
	check(t, os.Link(path, witness))
	check(t, WriteFile(path, []byte("new")))
	files, err := os.ReadDir(folder)
	check(t, err)
	if contents(t, path) != "new" || contents(t, witness) != "old" || len(files) != 1 {
		t.Errorf("the file has %q, the old one %q, and the folder %v", contents(t, path), contents(t, witness), files)
	}
}

func TestWriteKeepsLinksAndModes(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no modes, and links need a privilege")
	}
	folder := t.TempDir()
	target, link := put(t, filepath.Join(folder, "target"), "old"), filepath.Join(folder, "link")
	check(t, errors.Join(os.Chmod(target, 0o600), os.Symlink(target, link)))
	check(t, WriteFile(link, []byte("new")))
	info, err := os.Stat(target)
	check(t, err)
	if contents(t, target) != "new" || info.Mode() != 0o600 {
		t.Errorf("the target has %q, with mode %v", contents(t, target), info.Mode())
	}
}

// A second link stands in for a disk that takes another case or accent for the same name.
func TestAFileIsKnownByItsIdentityAndNotItsSpelling(t *testing.T) {
	folder := t.TempDir()
	file, twin := put(t, filepath.Join(folder, "zoë"), "same"), put(t, filepath.Join(folder, "twin"), "same")
	respelled := filepath.Join(folder, "ZOE")
	check(t, os.Link(file, respelled))
	if !SamePath(file, respelled) || SamePath(file, twin) {
		t.Errorf("got %t for its other name and %t for a copy, want true and false", SamePath(file, respelled), SamePath(file, twin))
	}
}
