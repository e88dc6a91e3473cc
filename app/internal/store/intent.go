package store

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// staged is one file of an intent, which holds a commit from before its first file is replaced until after its last.
type staged struct {
	// Path is inside the library, so that a commit survives the folder moving.
	Path string `json:"path"`
	// Over is the checksum of the file that it replaces, or empty for none.
	Over string `json:"over"`
	Data []byte `json:"data"`
}

func (l Library) intents() string { return filepath.Join(l.Config, "commits") }

func (l Library) inside(file staged) string {
	return filepath.Join(l.Folder, filepath.FromSlash(file.Path))
}

// recordIntent gives its path. A lone file needs none, and those outside the library share no steps.
func (c *commit) recordIntent() (string, error) {
	var files []staged
	var paths []string
	for _, w := range c.writes {
		path, err := filepath.Rel(resolve(c.Folder), inFolder(w.origin.Path))
		if err == nil && filepath.IsLocal(path) && w.data != nil {
			files, paths = append(files, staged{filepath.ToSlash(path), w.over(), w.data}), append(paths, path)
		}
	}
	if len(files) < 2 {
		return "", nil
	}
	// It is named by its files, so that trying again replaces one that could not be finished.
	intent := filepath.Join(c.intents(), checksum([]byte(strings.Join(paths, "\n")))[:32]+".json")
	return intent, writeJSON(intent, files)
}

func (w *write) over() string {
	if w.err == nil && w.onDisk != nil {
		return w.onDiskSum
	}
	return w.origin.sum
}

// inFolder follows the links that lead to a file's folder, but not one that the file itself is.
func inFolder(path string) string {
	return filepath.Join(resolve(filepath.Dir(path)), filepath.Base(path))
}

// Recover finishes the commits that a crash cut short, and puts rescued changes in the files that they were
// meant for. It gives notices as a commit does.
func (l Library) Recover() (notices []string, _ error) {
	if l.Reachable() != nil {
		// It all waits for the drive to come back.
		return nil, nil
	}
	intents, err := os.ReadDir(l.intents())
	problems := []error{failed("read the folder", l.intents(), ignoreMissing(err))}
	for _, intent := range intents {
		if strings.HasSuffix(intent.Name(), ".json") {
			problems = append(problems, l.recover(filepath.Join(l.intents(), intent.Name()), &notices))
		}
	}
	problems = append(problems, l.placeRescued(&notices))
	return notices, errors.Join(problems...)
}

// readIntent has no limits: the record is our own, and holds several whole files.
func readIntent(path string) (files []staged, _ error) {
	data, err := os.ReadFile(path)
	if err == nil {
		err = json.Unmarshal(data, &files)
	}
	return files, failed("open", path, err)
}

func (l Library) recover(intent string, notices *[]string) error {
	files, err := readIntent(intent)
	if err != nil {
		return ignoreMissing(err)
	}
	var paths []string
	for _, file := range files {
		if !filepath.IsLocal(filepath.FromSlash(file.Path)) {
			return failed("finish the change in", intent, errors.New("it names a file outside the library"))
		}
		paths = append(paths, l.inside(file))
	}
	return l.lockedAll(paths, func() error {
		// A commit that was only under way has finished by now.
		still, err := readIntent(intent)
		if err != nil {
			return ignoreMissing(err)
		}
		for _, file := range still {
			unfinished := l.finishStaged(file, notices)
			if unfinished != nil && l.keepRescue(&Origin{Path: l.inside(file), sum: file.Over}, file.Data) != nil {
				return unfinished
			}
		}
		return failed("remove", intent, os.Remove(intent))
	})
}

func (l Library) finishStaged(file staged, notices *[]string) error {
	path := l.inside(file)
	onDisk, err := readFile(path)
	switch {
	case ignoreMissing(err) != nil:
		return failed("write", path, err)
	case err != nil || checksum(onDisk) == file.Over:
		return cmp.Or(l.makeFolder(filepath.Dir(path)), l.putOver(path, onDisk, file.Data, notices))
	case builtOn(onDisk, file.Data):
		return nil
	}
	// The file has moved on without it, so neither version may replace the other.
	name, err := l.keepVersion(path, file.Data, conflicted)
	if err == nil {
		*notices = append(*notices, fmt.Sprintf("A change to %s was cut short, and the file has changed since. It is kept as %s.", filepath.Base(path), name))
	}
	return err
}

// builtOn reports a version that is another, or was written on top of it.
func builtOn(later, earlier []byte) bool {
	return descends(envelopeOf(later).Revisions, envelopeOf(earlier).Revisions)
}
