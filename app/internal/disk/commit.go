package disk

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"time"

	"unbowed/app/internal/format"
	"unbowed/rules/words"
)

// ErrConflict refuses a write over what another program wrote.
var ErrConflict = errors.New("something else has changed it")

// Saved says what became of the files of a commit.
type Saved struct {
	// Failures has an error or nil for each file, in order.
	Failures []error
	// Clashes are the versions that were set aside, and Warnings what else the player should know.
	Clashes  []Clash
	Warnings []error
}

// Commit writes files together or not at all, and gives ErrConflict if one has changed since it was read.
// The origins follow what is written.
func (f Folders) Commit(files ...format.File) (notices []string, err error) {
	saved := f.commit(files, true)
	for _, clash := range saved.Clashes {
		notices = append(notices, clash.String())
	}
	for _, warning := range saved.Warnings {
		notices = append(notices, words.Sentence(warning))
	}
	return slices.Compact(notices), cmp.Or(saved.Failures...)
}

// Save is Commit for changes that have been shown to the player, and so must not be lost. What another program
// wrote is kept as a conflicted copy. A file that cannot be written holds up no other, and gets a rescue copy.
func (f Folders) Save(files ...format.File) Saved { return f.commit(files, false) }

// write is one file on its way to disk.
type write struct {
	origin    *format.Origin
	revisions []string
	data      []byte
	// onDisk is what it replaces, and onDiskSum the checksum of that.
	onDisk    []byte
	onDiskSum string
	temporary string
	err       error
}

// commit is files being written together.
type commit struct {
	Folders
	writes []*write
	// strict commits give up at the first failure.
	strict bool
	Saved
}

func (f Folders) commit(files []format.File, strict bool) Saved {
	c := &commit{Folders: f, strict: strict}
	var paths []string
	for _, file := range files {
		w := &write{origin: &file.Info().Origin, revisions: f.NextRevisions(file.Info().Origin.Revisions)}
		w.data, w.err = encode(file, w.revisions)
		c.writes, paths = append(c.writes, w), append(paths, w.origin.Path)
	}
	stopped := f.lockedAll(paths, c.run)
	for _, w := range c.writes {
		if stopped != nil {
			discard(w.temporary)
			w.err = cmp.Or(w.err, stopped)
			c.rescue(w)
		}
		c.Failures = append(c.Failures, Failed("write", w.origin.Path, w.err))
	}
	return c.Saved
}

// run gives an error only while no file has been replaced.
func (c *commit) run() error {
	for _, stage := range []func(*write) error{c.stage, c.makeWay} {
		for _, w := range c.writes {
			if w.err == nil {
				w.err = Failed("write", w.origin.Path, stage(w))
			}
			if w.err != nil && c.strict {
				return w.err
			}
		}
	}
	intent, err := c.recordIntent()
	if err != nil {
		return err
	}
	settled := true
	for _, w := range c.writes {
		if w.err == nil {
			w.err = c.finish(w)
		}
		if w.err != nil {
			discard(w.temporary)
			settled = c.rescue(w) && settled
		}
	}
	if settled {
		discard(intent)
	}
	return nil
}

func (c *commit) stage(w *write) (err error) {
	w.onDisk, err = ReadFile(w.origin.Path)
	if IgnoreMissing(err) != nil {
		return err
	}
	w.onDiskSum = format.Checksum(w.onDisk)
	if c.strict && w.conflicts() {
		return ErrConflict
	}
	w.temporary, err = prepare(Resolve(w.origin.Path), w.data)
	return err
}

func (w *write) conflicts() bool {
	return w.onDisk != nil && w.onDiskSum != w.origin.Sum && w.onDiskSum != w.origin.RescueSum
}

// makeWay keeps every version that the write would otherwise wipe out.
func (c *commit) makeWay(w *write) error {
	if !c.strict && w.conflicts() {
		if err := c.keepTheirs(w); err != nil {
			return err
		}
		w.origin.Sum = w.onDiskSum
	}
	clash, err := c.safeguard(w.origin.Path, w.onDisk, w.revisions)
	if err == nil && clash.Copy != "" {
		c.Clashes = append(c.Clashes, clash)
	}
	return err
}

func (c *commit) keepTheirs(w *write) error {
	path, theirs := w.origin.Path, format.Blank(w.origin.Path)
	if unreadable := theirs.Decode(w.onDisk); unreadable != nil {
		err := c.KeepInBin(filepath.Base(path), w.onDisk)
		if err == nil {
			c.Warnings = append(c.Warnings, fmt.Errorf("something else changed %s, and that version is kept in the bin: %w", filepath.Base(path), unreadable))
		}
		return err
	}
	if origin := &theirs.Info().Origin; w.origin.DescendsFrom(*origin) {
		origin.Revisions = withOwnRevision(*origin)
	}
	clash, err := c.SetAside(path, theirs)
	if err == nil {
		c.Clashes = append(c.Clashes, clash)
	}
	return err
}

func (c *commit) finish(w *write) error {
	if err := install(w.temporary, Resolve(w.origin.Path)); err != nil {
		return err
	}
	if err := c.backUp(w.origin.Path, w.data, time.Now()); err != nil {
		c.Warnings = append(c.Warnings, err)
	}
	discard(w.origin.Rescue)
	*w.origin = format.Origin{Path: w.origin.Path, Revisions: w.revisions, Sum: format.Checksum(w.data)}
	return nil
}

// rescue reports whether the data is safe, or else beyond saving.
func (c *commit) rescue(w *write) bool {
	if w.data == nil || (c.strict && len(c.writes) == 1) {
		return true
	}
	return !c.strict && c.keepRescue(w.origin, w.data) == nil
}
