package store

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// A rescue copy holds changes that their file could not take. Its name says which version of that file they follow,
// so that they can take its place later, and become a second character only if it has changed meanwhile.

// rescueFolders are tried in turn, since whatever stops a save may stop the first too.
func (l Library) rescueFolders() []string {
	return []string{filepath.Join(l.State, "rescued"), filepath.Join(filepath.Dir(l.Locks), "rescued")}
}

func rescueName(path, sum string) string {
	const sumLength = 16
	extension := Extension
	if IsCampaign(path) {
		extension = CampaignExtension
	}
	return fmt.Sprintf("%s.after-%.*s%s", Stem(strings.TrimSuffix(filepath.Base(path), extension)), sumLength, sum, extension)
}

func (l Library) keepRescue(origin *Origin, data []byte) (err error) {
	for _, folder := range l.rescueFolders() {
		path := filepath.Join(folder, rescueName(origin.Path, origin.sum))
		err = cmp.Or(MakeFolder(folder), WriteFile(path, data))
		if err != nil {
			continue
		}
		if origin.rescue != path {
			discard(origin.rescue)
		}
		origin.rescue, origin.rescueSum = path, checksum(data)
		return nil
	}
	return err
}

// Rescue writes rescue copies, and gives their folder. It takes no lock, so it never waits.
func (l Library) Rescue(files ...File) (folder string, _ error) {
	var problems []error
	for _, file := range files {
		data, err := file.encodeAs(l.nextRevisions(file.origin().revisions))
		if err == nil {
			err = l.keepRescue(file.origin(), data)
		}
		problems, folder = append(problems, err), filepath.Dir(file.origin().rescue)
	}
	return folder, errors.Join(problems...)
}

// CopyTo writes files whole into a folder of the player's choosing.
func (l Library) CopyTo(folder string, files ...File) error {
	problems := []error{MakeFolder(folder)}
	for _, file := range files {
		data, err := file.encodeAs(l.nextRevisions(file.origin().revisions))
		if err == nil {
			err = WriteFile(freePath(folder, filepath.Base(file.origin().Path)), data)
		}
		problems = append(problems, err)
	}
	return cmp.Or(problems...)
}

// Open is Read with any changes that wait in a rescue copy.
func (l Library) Open(path string) (Document, error) { return withRescue(l, path, Read) }

// OpenCampaign is Open for a campaign.
func (l Library) OpenCampaign(path string) (Campaign, error) {
	return withRescue(l, path, ReadCampaign)
}

func withRescue[T any, F interface {
	*T
	File
}](l Library, path string, read func(string) (T, error)) (T, error) {
	file, err := read(path)
	if err != nil {
		return file, err
	}
	origin := *F(&file).origin()
	for _, folder := range l.rescueFolders() {
		rescued, unread := read(filepath.Join(folder, rescueName(path, origin.sum)))
		if unread == nil {
			kept := F(&rescued).origin()
			origin.rescue, origin.rescueSum = kept.Path, kept.sum
			*kept = origin
			return rescued, nil
		}
	}
	return file, nil
}

// rescued lists the rescue copies.
func (l Library) rescued() (paths []string) {
	for _, folder := range l.rescueFolders() {
		// A folder that cannot be read could not have been written either.
		files, _ := os.ReadDir(folder)
		for _, f := range files {
			if extension := filepath.Ext(f.Name()); extension == Extension || extension == CampaignExtension {
				paths = append(paths, filepath.Join(folder, f.Name()))
			}
		}
	}
	return paths
}

// meantFor finds the file of the library that a rescue copy follows, or nothing.
func (l Library) meantFor(rescue string) string {
	id := envelopeAt(rescue).ID
	// A library that cannot be listed has nothing to follow.
	names, _ := l.contents()
	for _, name := range names {
		path := filepath.Join(l.Folder, name)
		if envelopeAt(path).ID != id {
			continue
		}
		if data, err := readFile(path); err == nil && follows(rescue, path, data) {
			return path
		}
	}
	return ""
}

func follows(rescue, path string, onDisk []byte) bool {
	return filepath.Base(rescue) == rescueName(path, checksum(onDisk))
}

func (l Library) placeRescued(notices *[]string) error {
	var problems []error
	for _, rescue := range l.rescued() {
		if path := l.meantFor(rescue); path != "" {
			problems = append(problems, l.locked(path, func() error { return l.place(rescue, path, notices) }))
		}
	}
	if err := cmp.Or(problems...); err != nil {
		return fmt.Errorf("%w, so its latest changes wait in a rescue copy", err)
	}
	return nil
}

func (l Library) place(rescue, path string, notices *[]string) error {
	data, unread := readFile(rescue)
	onDisk, err := readFile(path)
	if unread != nil || err != nil || !follows(rescue, path, onDisk) {
		// Another program got there first.
		return nil
	}
	if _, _, err := describe(path, data); err != nil {
		return failed("open", rescue, err)
	}
	if err := l.putOver(path, onDisk, data, notices); err != nil {
		return err
	}
	return failed("remove", rescue, os.Remove(rescue))
}

// AdoptRescued adds to the library the rescue copies whose files have changed or gone, and gives their names.
func (l Library) AdoptRescued() (names []string, err error) {
	if l.Reachable() != nil {
		return nil, nil
	}
	for _, rescue := range l.rescued() {
		if l.meantFor(rescue) != "" {
			continue
		}
		data, err := readFile(rescue)
		if err != nil {
			return names, failed("open", rescue, err)
		}
		name, err := l.keepVersion(rescue, data, "rescued")
		if err == nil {
			names, err = append(names, name), failed("remove", rescue, os.Remove(rescue))
		}
		if err != nil {
			return names, err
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
