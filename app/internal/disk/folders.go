// Package disk reads and writes files so that nothing is lost: with locks, commits of several files, rescue copies and backups.
package disk

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"unbowed/app/internal/platform"
)

// Folders are those that a library's files and their safeguards lie in.
type Folders struct {
	// Folder holds the characters, the campaigns and the bin.
	Folder string
	Config string
	// Locks is outside Folder, which a sync service may copy to other computers.
	Locks string
	// State holds backups, logs and rescued files. It stays on this computer.
	State string
	// Chosen marks a folder of the player's choosing. It is never made: if it is gone, its drive may be.
	Chosen bool
	// Whole is the library that Folder is a part of, if any.
	Whole string
}

// Root is the folder of the whole library.
func (f Folders) Root() string { return cmp.Or(f.Whole, f.Folder) }

// Reachable refuses a chosen folder that is not there.
func (f Folders) Reachable() error {
	if _, err := os.Stat(f.Root()); err != nil && f.Chosen {
		return FileError{"find the library folder", f.Root(), errors.New("plug in its drive, or choose another folder in the File menu")}
	}
	return nil
}

// Make is MakeFolder in a library that is reachable.
func (f Folders) Make(folder string) error {
	if err := f.Reachable(); err != nil {
		return err
	}
	return MakeFolder(folder)
}

// MakeFolder makes a folder and those above it.
func MakeFolder(folder string) error {
	return Failed("make the folder", folder, os.MkdirAll(folder, 0o755))
}

// Campaigns is the folder of campaign files.
func (f Folders) Campaigns() string { return filepath.Join(f.Folder, "campaigns") }

// Holds reports a file inside the library's folder.
func (f Folders) Holds(path string) bool {
	for path = Resolve(path); !SamePath(path, f.Root()); path = filepath.Dir(path) {
		if path == filepath.Dir(path) {
			return false
		}
	}
	return true
}

// NPCFolder holds the campaigns' own characters.
func (f Folders) NPCFolder() string { return filepath.Join(f.Campaigns(), "npcs") }

// Bin is the folder of what was deleted or replaced.
func (f Folders) Bin() string { return filepath.Join(f.Folder, "bin") }

// KeepInBin writes a new file there.
func (f Folders) KeepInBin(name string, data []byte) error {
	if err := f.Make(f.Bin()); err != nil {
		return err
	}
	return WriteFile(FreePath(f.Bin(), name), data)
}

// List gives the paths of a folder's files that have one of some extensions, or with none given of all that are not hidden.
func List(folder string, extensions ...string) (paths []string, _ error) {
	files, err := os.ReadDir(folder)
	// A folder not yet made is empty. A link to an unplugged drive is not.
	if errors.Is(err, fs.ErrNotExist) && !Exists(folder) {
		return nil, nil
	}
	for _, file := range files {
		name := platform.RealName(file.Name())
		wanted := slices.Contains(extensions, strings.ToLower(filepath.Ext(name))) || (extensions == nil && !strings.HasPrefix(name, "."))
		// macOS leaves "._name" files beside the real ones on foreign disks.
		if wanted && !file.IsDir() && !strings.HasPrefix(name, "._") {
			paths = append(paths, filepath.Join(folder, name))
		}
	}
	return paths, Failed("read the folder", folder, err)
}

// FreePath numbers a file name until nothing in the folder has it.
func FreePath(folder, name string) string {
	extension := filepath.Ext(name)
	path := filepath.Join(folder, name)
	for n := 2; Exists(path); n++ {
		path = filepath.Join(folder, fmt.Sprintf("%s-%d%s", strings.TrimSuffix(name, extension), n, extension))
	}
	return path
}

// IsFolder reports a path that leads to one.
func IsFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}
