// Package store is the library: its folders, the lists of what they hold, and what goes in and out.
package store

import (
	"cmp"
	"os"
	"path/filepath"

	"github.com/adrg/xdg"

	"unbowed/app/internal/disk"
	"unbowed/export"
)

// Library is the folders that Unbowed uses.
type Library struct {
	disk.Folders
	// Sheets is where Print saves, until the player picks another folder.
	Sheets string
	// Paper is used until the player picks one. It is A4 if not given.
	Paper export.Paper
	// Fixed marks a folder named by UNBOWED_HOME, which the player cannot move.
	Fixed bool

	// usual is Folder until the player chooses one.
	usual string
}

// Locate finds the player's folders. UNBOWED_HOME, if set, holds all but the locks.
func Locate() Library {
	locks := filepath.Join(xdg.CacheHome, "unbowed", "locks")
	if home := os.Getenv("UNBOWED_HOME"); home != "" {
		l := At(disk.Resolve(home), locks)
		l.Fixed = true
		return l
	}
	l := Library{Sheets: filepath.Join(xdg.UserDirs.Documents, "Unbowed sheets"), Folders: disk.Folders{
		Folder: filepath.Join(xdg.DataHome, "unbowed"),
		Config: filepath.Join(xdg.ConfigHome, "unbowed"),
		Locks:  locks,
		State:  filepath.Join(xdg.StateHome, "unbowed"),
	}}
	// Settings that cannot be read are reported when the window loads them.
	settings, _ := l.LoadSettings()
	return l.In(settings.Library)
}

// In is the library with its characters in a folder of the player's choosing, or for none in the usual one.
func (l Library) In(folder string) Library {
	l.usual = cmp.Or(l.usual, l.Folder)
	l.Folder = cmp.Or(folder, l.usual)
	l.Chosen = l.Folder != l.usual
	return l
}

// Elsewhere lists and adds characters in another folder. Their backups stay apart from those of the library's own files.
func (l Library) Elsewhere(folder string) Library {
	l.Whole, l.Folder, l.Chosen = l.Root(), folder, false
	return l
}

// At is a library that keeps everything but its locks in one folder.
func At(home, locks string) Library {
	return Library{Folders: disk.Folders{Folder: home, Config: home, Locks: locks, State: home}, Sheets: filepath.Join(home, "sheets")}
}
