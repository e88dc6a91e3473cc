package store

import (
	"errors"
	"os"
	"path/filepath"
	"time"
)

// rescueFolders are tried in turn, since whatever stops a save may stop the first too.
func (l Library) rescueFolders() []string {
	return []string{filepath.Join(l.State, "rescued"), filepath.Join(filepath.Dir(l.Locks), "rescued")}
}

// Rescue writes what could not be saved into a folder, or with none into the
// program's own for the next start to find. It takes no lock, so it never waits.
func (l Library) Rescue(folder string, docs []Document, campaigns []Campaign) (string, error) {
	folders := l.rescueFolders()
	if folder != "" {
		folders = []string{folder}
	}
	var err error
	for _, folder := range folders {
		if err = rescue(folder, docs, campaigns); err == nil {
			return folder, nil
		}
	}
	return "", err
}

func rescue(folder string, docs []Document, campaigns []Campaign) error {
	if err := MakeFolder(folder); err != nil {
		return err
	}
	var problems []error
	for _, doc := range docs {
		data, err := encodeChecked(doc, doc.Origin.nextRevisions())
		if err == nil {
			err = WriteFile(freePath(folder, doc.FileName(Extension)), data)
		}
		problems = append(problems, err)
	}
	for _, c := range campaigns {
		_, err := writeCampaign(folder, c, nil)
		problems = append(problems, err)
	}
	return errors.Join(problems...)
}

// AdoptRescued brings into the library what the last run could not save, each
// beside its original, and gives their names.
func (l Library) AdoptRescued() (names []string, err error) {
	for _, folder := range l.rescueFolders() {
		files, _ := os.ReadDir(folder)
		for _, f := range files {
			path := filepath.Join(folder, f.Name())
			if extension := filepath.Ext(path); extension != Extension && extension != CampaignExtension {
				continue
			}
			data, err := readFile(path)
			if err != nil {
				return names, failed("open", path, err)
			}
			name, err := l.keepVersion(path, data, "rescued")
			if err == nil {
				names, err = append(names, name), failed("remove", path, os.Remove(path))
			}
			if err != nil {
				return names, err
			}
		}
	}
	return names, nil
}

// Sweep removes the temporary files of writes that were killed long ago.
func (l Library) Sweep() {
	for _, folder := range archivedFolders {
		stale, _ := filepath.Glob(filepath.Join(l.Folder, folder, temporaryPattern))
		for _, path := range stale {
			if info, err := os.Stat(path); err == nil && time.Since(info.ModTime()) > 24*time.Hour {
				_ = os.Remove(path)
			}
		}
	}
}
