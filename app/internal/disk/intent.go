package disk

import (
	"cmp"
	"errors"
	"os"
	"path/filepath"
	"strings"

	"github.com/go-json-experiment/json"

	"unbowed/app/internal/format"
)

// staged is one file of an intent, which holds a commit from before its first file is replaced until after its last.
type staged struct {
	// Path is inside the library, so that a commit survives the folder moving.
	Path string `json:"path"`
	// Over is the checksum of the file that it replaces, or empty for none.
	Over string `json:"over"`
	Data []byte `json:"data"`
}

func (f Folders) intents() string { return filepath.Join(f.Config, "commits") }

func (f Folders) inside(file staged) string {
	return filepath.Join(f.Folder, filepath.FromSlash(file.Path))
}

// recordIntent gives its path. A lone file needs none, and those outside the library share no steps.
func (c *commit) recordIntent() (string, error) {
	var files []staged
	var paths []string
	for _, w := range c.writes {
		path, err := filepath.Rel(Resolve(c.Folder), inFolder(w.origin.Path))
		if err == nil && filepath.IsLocal(path) && w.data != nil {
			files, paths = append(files, staged{filepath.ToSlash(path), w.over(), w.data}), append(paths, path)
		}
	}
	if len(files) < 2 {
		return "", nil
	}
	// It is named by its files, so that trying again replaces one that could not be finished.
	intent := filepath.Join(c.intents(), format.Checksum([]byte(strings.Join(paths, "\n")))[:32]+".json")
	return intent, WriteJSON(intent, files)
}

func (w *write) over() string {
	if w.err == nil && w.onDisk != nil {
		return w.onDiskSum
	}
	return w.origin.Sum
}

// inFolder follows the links that lead to a file's folder, but not one that the file itself is.
func inFolder(path string) string {
	return filepath.Join(Resolve(filepath.Dir(path)), filepath.Base(path))
}

// Recover finishes the commits that a crash cut short, and puts rescued changes in the files that they were
// meant for. It gives notices as a commit does.
func (f Folders) Recover() (notices []string, _ error) {
	if f.Reachable() != nil {
		// It all waits for the drive to come back.
		return nil, nil
	}
	intents, err := os.ReadDir(f.intents())
	problems := []error{Failed("read the folder", f.intents(), IgnoreMissing(err))}
	for _, intent := range intents {
		if strings.HasSuffix(intent.Name(), ".json") {
			problems = append(problems, f.recover(filepath.Join(f.intents(), intent.Name()), &notices))
		}
	}
	problems = append(problems, f.placeRescued(&notices))
	return notices, errors.Join(problems...)
}

// readIntent has no limits: the record is our own, and holds several whole files.
func readIntent(path string) (files []staged, _ error) {
	data, err := os.ReadFile(path)
	if err == nil {
		err = json.Unmarshal(data, &files)
	}
	return files, Failed("open", path, err)
}

func (f Folders) recover(intent string, notices *[]string) error {
	files, err := readIntent(intent)
	if err != nil {
		return IgnoreMissing(err)
	}
	var paths []string
	for _, file := range files {
		if !filepath.IsLocal(filepath.FromSlash(file.Path)) {
			return Failed("finish the change in", intent, errors.New("it names a file outside the library"))
		}
		paths = append(paths, f.inside(file))
	}
	return f.lockedAll(paths, func() error {
		// A commit that was only under way has finished by now.
		still, err := readIntent(intent)
		if err != nil {
			return IgnoreMissing(err)
		}
		for _, file := range still {
			unfinished := f.finishStaged(file, notices)
			if unfinished != nil && f.keepRescue(&format.Origin{Path: f.inside(file), Sum: file.Over}, file.Data) != nil {
				return unfinished
			}
		}
		return Failed("remove", intent, os.Remove(intent))
	})
}

func (f Folders) finishStaged(file staged, notices *[]string) error {
	path := f.inside(file)
	onDisk, err := ReadFile(path)
	switch {
	case IgnoreMissing(err) != nil:
		return Failed("write", path, err)
	case err != nil || format.Checksum(onDisk) == file.Over:
		return cmp.Or(f.Make(filepath.Dir(path)), f.putOver(path, onDisk, file.Data, notices))
	case builtOn(onDisk, file.Data):
		return nil
	}
	// The file has moved on without it, so neither version may replace the other.
	version := format.Blank(path)
	if err := version.Decode(file.Data); err != nil {
		return Failed("finish the change to", path, err)
	}
	clash, err := f.SetAside(path, version)
	if err == nil {
		*notices = append(*notices, clash.String())
	}
	return err
}

// builtOn reports a version that is another, or was written on top of it.
func builtOn(later, earlier []byte) bool {
	return format.Descends(headerOf(later).Revisions, headerOf(earlier).Revisions)
}
