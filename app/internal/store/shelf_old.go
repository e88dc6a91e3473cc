package store

import (
	"errors"
	"os"
	"path/filepath"

	"github.com/go-json-experiment/json/jsontext"

	"unbowed/app/internal/disk"
	"unbowed/app/internal/format"
	"unbowed/app/internal/migrate"
)

// oldThing is one of a collection, as package migrate gives it. Its content is there, or else in a file.
type oldThing struct {
	shelved[jsontext.Value]
	Folder string `json:"folder"`
	File   string `json:"file"`
}

func (l Library) oldThings(old *migrate.Collection) ([]oldThing, error) {
	var file struct {
		Things []oldThing `json:"things"`
	}
	err := disk.ReadJSON(filepath.Join(l.Folder, old.File), format.Kind{Upgrades: old.Upgrades}, &file)
	for _, thing := range file.Things {
		// A collection can come from a backup, and so is held to what a backup may unpack.
		if !archivable(thing.Header.fileIn(thing.Folder)) || (thing.File != "" && !archivable(thing.File)) {
			return nil, disk.Failed("open", old.File, errors.New("it names a file outside the library"))
		}
	}
	return file.Things, disk.IgnoreMissing(err)
}

func (l Library) readOld(thing oldThing, into any) error {
	if thing.File == "" {
		return format.Kind{}.Decode(thing.Content, into)
	}
	return disk.ReadJSON(filepath.Join(l.Folder, thing.File), format.Kind{Upgrades: migrate.Table}, into)
}

// takeIn gives each thing of a collection a file, and then renames the collection, which stays as a backup.
func (l Library) takeIn(old *migrate.Collection) error {
	path := filepath.Join(l.Folder, old.File)
	if !disk.Exists(path) {
		return nil
	}
	return l.Locked(path, func() error {
		things, err := l.oldThings(old)
		if err != nil {
			return err
		}
		for _, thing := range things {
			target, file := filepath.Join(l.Folder, thing.Header.fileIn(thing.Folder)), shelved[jsontext.Value]{Header: thing.Header}
			if disk.Exists(target) {
				continue
			}
			// One that is missing or damaged stays listed without its content, so that it holds up no other.
			if err := l.readOld(thing, &file.Content); disk.Unavailable(err) {
				return err
			}
			if err := disk.WriteJSON(target, file); err != nil {
				return err
			}
		}
		return disk.Failed("rename", path, disk.IgnoreMissing(os.Rename(path, disk.FreePath(l.Folder, old.Backup()))))
	})
}
