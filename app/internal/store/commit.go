package store

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/google/uuid"
)

const conflicted = "conflicted copy"

// staged is one file of a commit.
type staged struct {
	// Path is inside the library, so that a commit survives the folder moving.
	Path string `json:"path"`
	// Over is the checksum of the file that it replaces, or empty for none.
	Over string `json:"over"`
	Data []byte `json:"data"`
}

func checksum(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:])
}

// commits holds each commit from before its first file is replaced until after its last.
func (l Library) commits() string { return filepath.Join(l.Config, "commits") }

// Commit saves a campaign together with the members that its steps changed, so
// that after any crash Recover leaves all of them written or none. Each origin
// is brought up to date as its file is written. What another program wrote
// meanwhile is kept as a conflicted copy, and named in the result.
func (l Library) Commit(c *Campaign, members []*Document) (setAside []string, err error) {
	revisions := c.Origin.nextRevisions()
	data, err := encodeCampaign(*c, revisions, nil)
	if err != nil {
		return nil, failed("write", c.Origin.Path, err)
	}
	origins, next, contents := []*Origin{&c.Origin}, [][]string{revisions}, [][]byte{data}
	for _, doc := range members {
		revisions := doc.Origin.nextRevisions()
		data, err := encodeChecked(*doc, revisions)
		if err != nil {
			return nil, failed("write", doc.Origin.Path, err)
		}
		origins, next, contents = append(origins, &doc.Origin), append(next, revisions), append(contents, data)
	}
	var paths []string
	for _, origin := range origins {
		paths = append(paths, origin.Path)
	}
	err = l.lockedAll(paths, func() error {
		var files []staged
		for i, origin := range origins {
			over, aside, err := l.makeWay(origin)
			if err != nil {
				return err
			}
			path, err := filepath.Rel(l.Folder, origin.Path)
			if err != nil {
				return failed("write", origin.Path, err)
			}
			files, setAside = append(files, staged{filepath.ToSlash(path), over, contents[i]}), append(setAside, aside...)
		}
		return l.commit(c.ID, files, func(i int) { *origins[i] = Origin{origins[i].Path, next[i], sha256.Sum256(contents[i])} })
	})
	return setAside, err
}

// commit names its record by the campaign, so that trying again replaces a failed one.
func (l Library) commit(id uuid.UUID, files []staged, written func(index int)) error {
	intent := filepath.Join(l.commits(), id.String()+".json")
	if len(files) > 1 {
		if err := writeJSON(intent, files); err != nil {
			return err
		}
	}
	for i, file := range files {
		if err := l.put(l.inside(file), file.Data); err != nil {
			return err
		}
		written(i)
	}
	if err := os.Remove(intent); !errors.Is(err, fs.ErrNotExist) {
		return failed("remove", intent, err)
	}
	return nil
}

func (l Library) inside(file staged) string {
	return filepath.Join(l.Folder, filepath.FromSlash(file.Path))
}

// makeWay keeps a file that is not the origin under another name, and gives the checksum of what is there.
func (l Library) makeWay(origin *Origin) (over string, setAside []string, err error) {
	onDisk, err := readFile(origin.Path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return "", nil, nil
	case err != nil:
		return "", nil, failed("write", origin.Path, err)
	case sha256.Sum256(onDisk) == origin.sum:
		return checksum(onDisk), nil, nil
	}
	name, err := l.keepVersion(origin.Path, onDisk, conflicted)
	if err == nil {
		origin.sum = sha256.Sum256(onDisk)
	}
	return checksum(onDisk), []string{name}, err
}

// keepVersion saves one side of a conflict as a file of its own, and gives its name.
func (l Library) keepVersion(path string, data []byte, remark string) (string, error) {
	if doc, err := decode(data); err == nil {
		doc, err = l.AddCopy(doc, remark)
		return doc.Record.State.Name, err
	}
	if c, _, err := decodeCampaign(data); err == nil {
		c, err = l.AddCampaign(c.copied(remark))
		return c.Book.State.Name, err
	}
	binned := freePath(l.bin(), filepath.Base(path))
	if err := l.makeFolder(l.bin()); err != nil {
		return "", err
	}
	return binned, WriteFile(binned, data)
}

// lockedAll takes its locks in one order, so that two programs never wait for each other.
func (l Library) lockedAll(paths []string, work func() error) error {
	paths = slices.Compact(slices.Sorted(slices.Values(paths)))
	if len(paths) == 0 {
		return work()
	}
	return l.locked(paths[0], func() error { return l.lockedAll(paths[1:], work) })
}

// Recover finishes the commits that a crash cut short.
func (l Library) Recover() error {
	if l.Reachable() != nil {
		// The commits wait for the drive to come back.
		return nil
	}
	intents, err := os.ReadDir(l.commits())
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	problems := []error{failed("read the folder", l.commits(), err)}
	for _, intent := range intents {
		if strings.HasSuffix(intent.Name(), ".json") {
			problems = append(problems, l.recover(filepath.Join(l.commits(), intent.Name())))
		}
	}
	return errors.Join(problems...)
}

// readIntent has no limits: the record is our own, and holds several whole files.
func readIntent(path string) (files []staged, _ error) {
	data, err := os.ReadFile(path)
	if err == nil {
		err = json.Unmarshal(data, &files)
	}
	return files, failed("open", path, err)
}

func (l Library) recover(intent string) error {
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
			if err := l.finish(file); err != nil {
				return err
			}
		}
		return failed("remove", intent, os.Remove(intent))
	})
}

func (l Library) finish(file staged) error {
	path := l.inside(file)
	onDisk, err := readFile(path)
	switch {
	case ignoreMissing(err) != nil:
		return failed("write", path, err)
	case err != nil || checksum(onDisk) == file.Over:
		return cmp.Or(l.makeFolder(filepath.Dir(path)), l.put(path, file.Data))
	case checksum(onDisk) == checksum(file.Data):
		return nil
	}
	// The file has moved on since, so neither version may replace the other.
	_, err = l.keepVersion(path, file.Data, conflicted)
	return err
}

func ignoreMissing(err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return err
}
