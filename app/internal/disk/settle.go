package disk

import (
	"os"
	"path/filepath"
	"slices"
	"time"

	"unbowed/app/internal/format"
)

// CheckedFiles remembers the files that Settle found to hold all that was saved here, so that it need not read them again.
type CheckedFiles map[string]os.FileInfo

// Settle tidies up after a sync service, and gives every clash whose copy has been neither played on nor deleted.
// It keeps the versions that the service replaced or renamed, and drops the copies that a later version holds whole.
func (f Folders) Settle(checked CheckedFiles) (clashes []Clash, problems []error) {
	if f.Reachable() != nil {
		return nil, nil
	}
	paths, copies := storiesIn(f.Folder, f.Campaigns(), f.NPCFolder()), []string(nil)
	savedHere := f.backedUp()
	for _, path := range paths {
		var clash Clash
		var err error
		if original := ServiceCopyOf(path); original != "" {
			clash, err = f.takeServiceCopy(path, original)
		} else if savedHere[filepath.Base(path)] {
			clash, err = f.lookAt(path, checked)
		}
		copies, problems = append(copies, path, clash.Copy), append(problems, err)
	}
	copies = slices.DeleteFunc(copies, func(path string) bool { return path == "" || CopiedFrom(path) == "" })
	slices.Sort(copies)
	open := f.untouched(slices.Compact(copies))
	for _, one := range open {
		if one.superseded(open) {
			problems = append(problems, f.drop(one.Copy, one.Path, one.revisions))
		} else {
			clashes = append(clashes, one.Clash)
		}
	}
	return clashes, slices.DeleteFunc(problems, func(err error) bool { return err == nil })
}

func (f Folders) lookAt(path string, checked CheckedFiles) (Clash, error) {
	now, err := os.Stat(path)
	was := checked[path]
	if err != nil || (was != nil && os.SameFile(was, now) && was.ModTime().Equal(now.ModTime()) && was.Size() == now.Size()) {
		return Clash{}, nil
	}
	if HeaderAt(path).Version == 0 {
		// It cannot be read just now, which a listing reports.
		return Clash{}, nil
	}
	clash, err := f.KeepOvertaken(path)
	if err == nil {
		checked[path] = now
	}
	return clash, err
}

// takeServiceCopy replaces a sync service's conflict copy with ours, if the original lacks that version.
func (f Folders) takeServiceCopy(path, original string) (clash Clash, err error) {
	version, kept := format.Blank(path), HeaderAt(original)
	if err := Read(path, version); err != nil {
		return clash, IgnoreMissing(err)
	}
	if version.Info().ID == kept.ID && len(version.Info().Origin.Revisions) > 0 && format.Descends(kept.Revisions, version.Info().Origin.Revisions) {
		return clash, f.drop(path, original, version.Info().Origin.Revisions)
	}
	clash, err = f.SetAside(original, version)
	if err != nil {
		return clash, err
	}
	return clash, Remove(path)
}

// drop removes a copy that is still at some revisions. It may have been edited by hand, so it joins the original's backups.
func (f Folders) drop(path, original string, revisions []string) error {
	return f.Locked(path, func() error {
		data, err := ReadFile(path)
		if err != nil || latest(headerOf(data).Revisions) != latest(revisions) {
			return Failed("open", path, IgnoreMissing(err))
		}
		if err := writeBackup(f.backupsOf(original), original, data, FromClash, time.Now()); err != nil {
			return Failed("back up", original, err)
		}
		return Remove(path)
	})
}

// openClash is a clash with the revisions of its copy and of its original.
type openClash struct {
	Clash
	revisions, original []string
}

func (f Folders) untouched(copies []string) (open []openClash) {
	for _, path := range copies {
		for _, folder := range []string{filepath.Dir(path), f.NPCFolder()} {
			original := filepath.Join(folder, CopiedFrom(path))
			theirs, ours := HeaderAt(path), HeaderAt(original)
			var state struct {
				Name string `json:"name"`
			}
			if theirs.ID == copyID(ours.ID, theirs.Revisions) && ReadSection(path, "state", &state) == nil {
				open = append(open, openClash{Clash{original, path, state.Name}, theirs.Revisions, ours.Revisions})
			}
		}
	}
	return open
}

// superseded reports a copy on top of which a later version was written. The computer that wrote that one looks after it.
func (c openClash) superseded(all []openClash) bool {
	buildsOnIt := func(later []string) bool {
		return latest(later) != latest(c.revisions) && format.Descends(later, c.revisions)
	}
	return buildsOnIt(c.original) || slices.ContainsFunc(all, func(other openClash) bool { return other.Path == c.Path && buildsOnIt(other.revisions) })
}
