package store

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"unbowed/app/internal/disk"
	"unbowed/app/internal/format"
)

// MostTyped is how many drafts of forms and fields are kept. The one longest untouched makes room.
const MostTyped = 200

// Typed is the draft of a form or a field: what was entered there, and not submitted.
type Typed struct {
	Version int    `json:"version"`
	Subject string `json:"subject"`
	// Start is what the fields held before anything was entered.
	Start   map[string]string `json:"start"`
	Entered map[string]string `json:"entered"`
}

// typedFolder is in no export or backup, since a draft may hold a secret.
func (l Library) typedFolder() string { return filepath.Join(l.State, "typed") }

func (l Library) typedPath(subject string) string {
	sum := sha256.Sum256([]byte(subject))
	return filepath.Join(l.typedFolder(), fmt.Sprintf("%x.json", sum[:12]))
}

// LoadTyped gives every draft that can be read, by subject. Any other is set aside, so as to be reported once.
func (l Library) LoadTyped() (map[string]Typed, error) {
	all := make(map[string]Typed)
	paths, problems := disk.List(l.typedFolder(), ".json")
	for _, path := range paths {
		var draft Typed
		if err := disk.ReadJSON(path, format.Kind{}, &draft); err != nil {
			problems = errors.Join(problems, err, os.Rename(path, path+".unreadable"))
			continue
		}
		all[draft.Subject] = draft
	}
	return all, problems
}

// SaveTyped keeps a draft where only its user can read it. One with nothing entered is forgotten.
func (l Library) SaveTyped(draft Typed) error {
	path := l.typedPath(draft.Subject)
	if draft.Entered == nil {
		return disk.Remove(path)
	}
	if !disk.Exists(path) {
		if err := l.makeRoomForTyped(); err != nil {
			return err
		}
	}
	draft.Version = 1
	return disk.WriteJSON(path, draft)
}

func (l Library) makeRoomForTyped() error {
	if err := disk.MakeFolder(l.State); err != nil {
		return err
	}
	if err := os.MkdirAll(l.typedFolder(), 0o700); err != nil {
		return disk.Failed("make the folder", l.typedFolder(), err)
	}
	paths, err := disk.List(l.typedFolder())
	if err != nil || len(paths) < MostTyped {
		return err
	}
	written := make(map[string]time.Time)
	for _, path := range paths {
		// One that has just gone sorts first, and is no loss.
		if info, err := os.Stat(path); err == nil {
			written[path] = info.ModTime()
		}
	}
	slices.SortFunc(paths, func(a, b string) int { return written[a].Compare(written[b]) })
	for _, path := range paths[:len(paths)-MostTyped+1] {
		err = errors.Join(err, disk.Remove(path))
	}
	return err
}
