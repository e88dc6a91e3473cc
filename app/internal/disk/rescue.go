package disk

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"unbowed/app/internal/format"
	"unbowed/rules/words"
)

// A rescue copy holds changes that their file could not take. Its name says which version of that file they follow,
// so that they can take its place later, and become a second character only if it has changed meanwhile.

// rescueFolders are tried in turn, since whatever stops a save may stop the first too.
func (f Folders) rescueFolders() []string {
	return []string{filepath.Join(f.State, "rescued"), filepath.Join(filepath.Dir(f.Locks), "rescued")}
}

func rescueName(path, sum string) string {
	const sumLength = 16
	extension := format.Extension
	if format.IsCampaign(path) {
		extension = format.CampaignExtension
	}
	return fmt.Sprintf("%s.after-%.*s%s", format.Stem(strings.TrimSuffix(filepath.Base(path), extension)), sumLength, sum, extension)
}

func (f Folders) keepRescue(origin *format.Origin, data []byte) (err error) {
	for _, folder := range f.rescueFolders() {
		path := filepath.Join(folder, rescueName(origin.Path, origin.Sum))
		err = cmp.Or(MakeFolder(folder), WriteFile(path, data))
		if err != nil {
			continue
		}
		if origin.Rescue != path {
			discard(origin.Rescue)
		}
		origin.Rescue, origin.RescueSum = path, format.Checksum(data)
		return nil
	}
	return err
}

// Rescue writes rescue copies, and gives their folder. It takes no lock, so it never waits.
func (f Folders) Rescue(files ...format.File) (folder string, _ error) {
	var problems []error
	for _, file := range files {
		data, err := encode(file, f.NextRevisions(file.Info().Origin.Revisions))
		if err == nil {
			err = f.keepRescue(&file.Info().Origin, data)
		}
		problems, folder = append(problems, err), filepath.Dir(file.Info().Origin.Rescue)
	}
	return folder, errors.Join(problems...)
}

// CopyTo writes files whole into a folder of the player's choosing.
func (f Folders) CopyTo(folder string, files ...format.File) error {
	problems := []error{MakeFolder(folder)}
	for _, file := range files {
		data, err := encode(file, f.NextRevisions(file.Info().Origin.Revisions))
		if err == nil {
			err = WriteFile(FreePath(folder, filepath.Base(file.Info().Origin.Path)), data)
		}
		problems = append(problems, err)
	}
	return cmp.Or(problems...)
}

// Load is Read with any changes that wait in a rescue copy.
func (f Folders) Load(path string, into format.File) error {
	if err := Read(path, into); err != nil {
		return err
	}
	origin := into.Info().Origin
	for _, folder := range f.rescueFolders() {
		if Read(filepath.Join(folder, rescueName(path, origin.Sum)), into) == nil {
			rescued := into.Info()
			origin.Rescue, origin.RescueSum = rescued.Origin.Path, rescued.Origin.Sum
			rescued.Origin = origin
			break
		}
	}
	return nil
}

// rescued lists the rescue copies.
func (f Folders) rescued() []string { return storiesIn(f.rescueFolders()...) }

// storiesIn passes over a folder that cannot be read, which could not have been written either.
func storiesIn(folders ...string) (all []string) {
	for _, folder := range folders {
		paths, _ := List(folder, format.Extension, format.CampaignExtension)
		all = append(all, paths...)
	}
	return all
}

// meantFor finds the file of the library that a rescue copy follows, or nothing.
func (f Folders) meantFor(rescue string) string {
	id := HeaderAt(rescue).ID
	for _, path := range storiesIn(f.Folder, f.Bin(), f.Campaigns(), f.NPCFolder()) {
		if stem, _, _ := strings.Cut(rescueName(path, ""), "."); !strings.HasPrefix(filepath.Base(rescue), stem+".") {
			continue
		}
		// A file that cannot be read just now may still be the one.
		if data, err := ReadFile(path); Unavailable(err) || (headerOf(data).ID == id && follows(rescue, path, data)) {
			return path
		}
	}
	return ""
}

func follows(rescue, path string, onDisk []byte) bool {
	return filepath.Base(rescue) == rescueName(path, format.Checksum(onDisk))
}

func (f Folders) placeRescued(notices *[]string) error {
	var problems []error
	for _, rescue := range f.rescued() {
		if path := f.meantFor(rescue); path != "" {
			problems = append(problems, f.Locked(path, func() error { return f.place(rescue, path, notices) }))
		}
	}
	if err := cmp.Or(problems...); err != nil {
		return fmt.Errorf("%w, so its latest changes wait in a rescue copy", err)
	}
	return nil
}

func (f Folders) place(rescue, path string, notices *[]string) error {
	data, unread := ReadFile(rescue)
	onDisk, err := ReadFile(path)
	if unread != nil || err != nil || !follows(rescue, path, onDisk) {
		// Another program got there first.
		return nil
	}
	if err := format.Blank(path).Decode(data); err != nil {
		return Failed("open", rescue, err)
	}
	if err := f.putOver(path, onDisk, data, notices); err != nil {
		return err
	}
	return Failed("remove", rescue, os.Remove(rescue))
}

// AdoptRescued adds to the library the rescue copies whose files have changed or gone, and gives their names.
func (f Folders) AdoptRescued() (names []string, err error) {
	if f.Reachable() != nil {
		return nil, nil
	}
	for _, rescue := range f.rescued() {
		if f.meantFor(rescue) != "" {
			continue
		}
		name, err := f.adopt(rescue)
		if err == nil {
			names, err = append(names, name), Failed("remove", rescue, os.Remove(rescue))
		}
		if err != nil {
			return names, err
		}
	}
	return names, nil
}

// adopt makes a rescue copy a file of its own, and says what it is called.
func (f Folders) adopt(rescue string) (string, error) {
	file := format.Blank(rescue)
	if err := Read(rescue, file); Unavailable(err) {
		return "", err
	} else if err != nil {
		return filepath.Base(rescue) + " in the bin", f.CopyToBin(rescue, filepath.Base(rescue))
	}
	kept := file.Copy("rescued")
	return "“" + words.Shorten(kept.Title(), 80) + "”", f.AddFile(kept)
}

// Sweep removes the temporary files of writes that were killed long ago.
func (f Folders) Sweep() {
	for _, folder := range []string{".", "*", "campaigns/npcs"} {
		stale, _ := filepath.Glob(filepath.Join(f.Folder, folder, temporaryPattern))
		for _, path := range stale {
			if info, err := os.Stat(path); err == nil && time.Since(info.ModTime()) > 24*time.Hour {
				_ = os.Remove(path)
			}
		}
	}
}
