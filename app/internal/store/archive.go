package store

import (
	"archive/zip"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"unbowed/app/internal/disk"
	"unbowed/app/internal/format"
	"unbowed/app/internal/migrate"
	"unbowed/rules/words"
)

// ArchiveExtension ends the name of a backup of the whole library.
const ArchiveExtension = ".zip"

// Limits on an archive, far above a real library's.
const (
	maxArchiveFiles = 50_000
	maxArchiveSize  = 1 << 30
)

// archived gives the extensions of the files that belong in each folder of a library, as an archive names it.
var archived = map[string][]string{
	".": stories, "bin": stories, "campaigns": stories, "campaigns/npcs": stories,
	foeShelf.folder: {foeShelf.extension()}, tableShelf.folder: {tableShelf.extension()},
	itemShelf.folder: {itemShelf.extension(), powerShelf.extension(), skillShelf.extension(), conditionShelf.extension()},
}

var stories = []string{format.Extension, format.CampaignExtension}

// archivable reports the name of a file that belongs in a library. Nothing else is ever unpacked.
func archivable(name string) bool {
	wanted := slices.Contains(archived[path.Dir(name)], strings.ToLower(path.Ext(name))) || name == rulesFile || name == draftFile || migrate.InCollection(name)
	return wanted && path.Clean(name) == name && !strings.ContainsAny(name, `\:`) &&
		!strings.HasPrefix(path.Base(name), "._") && filepath.IsLocal(filepath.FromSlash(name))
}

// contents lists the library's own files.
func (l Library) contents() (names []string, err error) {
	if err := l.Reachable(); err != nil {
		return nil, err
	}
	for _, folder := range slices.Sorted(maps.Keys(archived)) {
		files, err := disk.List(filepath.Join(l.Folder, folder))
		if err != nil {
			return nil, err
		}
		for _, file := range files {
			if name := path.Join(folder, filepath.Base(file)); archivable(name) {
				names = append(names, name)
			}
		}
	}
	return names, nil
}

// ArchiveName is proposed for a backup made today.
func ArchiveName() string {
	return "unbowed-library-" + time.Now().Format(time.DateOnly) + ArchiveExtension
}

// Archive writes the whole library, with all that is private, as one file.
func (l Library) Archive(target string) error {
	names, err := l.contents()
	if err != nil {
		return err
	}
	var packed bytes.Buffer
	archive, size := zip.NewWriter(&packed), 0
	for _, name := range names {
		data, err := disk.ReadFile(filepath.Join(l.Folder, name))
		if err != nil {
			return disk.Failed("read", filepath.Join(l.Folder, name), err)
		}
		size += len(data)
		w, err := archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: time.Now()})
		if err == nil {
			_, err = w.Write(data)
		}
		if err := cmp.Or(err, checkArchive(len(names), uint64(size))); err != nil {
			return disk.Failed("write", target, err)
		}
	}
	if err := archive.Close(); err != nil {
		return disk.Failed("write", target, err)
	}
	return disk.WriteFile(target, packed.Bytes())
}

func checkArchive(files int, size uint64) error {
	if files > maxArchiveFiles || size > maxArchiveSize {
		return errors.New("a library backup holds at most 50,000 files and 1 GB")
	}
	return nil
}

// Unpacked says what became of an archive's files.
type Unpacked struct {
	Added, Same int
	// Replaced names the characters, campaigns and other files.
	Replaced []string
	Problems []error
}

// String is a sentence or two for the player.
func (u Unpacked) String() string {
	text := fmt.Sprintf("%s added, %d replaced and %d already the same.", words.Count(u.Added, "file"), len(u.Replaced), u.Same)
	if len(u.Replaced) > 0 {
		text += " Replaced: " + words.Shorten(words.List(u.Replaced, "and"), 120) + ". What was there is kept under Earlier versions, or else in the bin folder."
	}
	for _, problem := range u.Problems[:min(3, len(u.Problems))] {
		text += "\n" + words.Sentence(problem)
	}
	if more := len(u.Problems) - 3; more > 0 {
		text += "\n" + words.Count(more, "more file") + " could not be restored."
	}
	return text
}

// Unarchive brings a library backup back. It removes nothing, and what it replaces is backed up first.
func (l Library) Unarchive(archivePath string) (result Unpacked, _ error) {
	if info, err := os.Stat(archivePath); err == nil && info.Size() > maxArchiveSize {
		return result, disk.Failed("open", archivePath, checkArchive(0, uint64(info.Size())))
	}
	archive, err := zip.OpenReader(archivePath)
	if errors.Is(err, zip.ErrFormat) {
		err = errors.New("it is not a library backup")
	}
	if err != nil {
		return result, disk.Failed("open", archivePath, err)
	}
	// Nothing was written to it, so closing has nothing to report.
	defer func() { _ = archive.Close() }()
	wanted, size := slices.DeleteFunc(slices.Clone(archive.File), func(f *zip.File) bool { return !archivable(f.Name) }), uint64(0)
	for _, f := range wanted {
		size += min(f.UncompressedSize64, maxArchiveSize+1)
		if f.UncompressedSize64 > format.MaxSize {
			return result, disk.Failed("open", archivePath, fmt.Errorf("for %s, %w", words.Quote(f.Name), format.ErrTooLarge))
		}
	}
	if len(wanted) == 0 {
		return result, disk.Failed("open", archivePath, errors.New("it holds no characters or campaigns"))
	}
	if err := cmp.Or(disk.Failed("open", archivePath, checkArchive(len(archive.File), size)), l.Reachable()); err != nil {
		return result, err
	}
	// A collection from the backup must not take the place of one that the library still has.
	for _, old := range migrate.Collections {
		if err := l.takeIn(old); err != nil {
			result.Problems = append(result.Problems, err)
		}
	}
	for _, f := range wanted {
		// The reader refuses more bytes than the entry declared.
		data, err := fs.ReadFile(archive, f.Name)
		l.unpack(&result, f.Name, data, err)
	}
	return result, nil
}

func (l Library) unpack(result *Unpacked, name string, data []byte, unreadable error) {
	target := filepath.Join(l.Folder, filepath.FromSlash(name))
	err := cmp.Or(disk.Failed("unpack", name, unreadable), l.Make(filepath.Dir(target)))
	if err == nil {
		err = l.Locked(target, func() error { return l.placeUnpacked(result, name, target, data) })
	}
	if err != nil {
		result.Problems = append(result.Problems, err)
	}
}

func (l Library) placeUnpacked(result *Unpacked, name, target string, data []byte) (err error) {
	ours, missing := disk.ReadFile(target)
	isStory := slices.Contains(stories, strings.ToLower(path.Ext(name)))
	if missing == nil && bytes.Equal(ours, data) {
		result.Same++
		return nil
	}
	whose := name
	if file := format.Blank(name); isStory {
		if err := file.Decode(data); err != nil {
			return disk.Failed("restore", name, err)
		}
		whose = words.Shorten(file.Title(), 40)
	}
	switch {
	case errors.Is(missing, fs.ErrNotExist):
		err = disk.WriteFile(target, data)
		if err == nil {
			result.Added++
		}
		return err
	case isStory:
		err = l.Replace(target, data)
	case missing != nil:
		return disk.Failed("read", target, missing)
	default:
		err = l.KeepInBin(name, ours)
		if err == nil {
			err = disk.WriteFile(target, data)
		}
	}
	if err == nil {
		result.Replaced = append(result.Replaced, whose)
	}
	return err
}

// CopyInto gives another library all the files that it lacks.
func (l Library) CopyInto(other Library) (result Unpacked, _ error) {
	names, err := l.contents()
	for _, name := range names {
		if disk.Exists(filepath.Join(other.Folder, name)) {
			continue
		}
		data, err := disk.ReadFile(filepath.Join(l.Folder, name))
		other.unpack(&result, name, data, err)
	}
	return result, err
}
