package store

import (
	"archive/zip"
	"bytes"
	"cmp"
	"errors"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"unbowed/app/internal/disk"
	"unbowed/app/internal/format"
	"unbowed/app/internal/migrate"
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
	".": stories, "bin": append([]string{RulesExtension}, stories...), "campaigns": stories, "campaigns/npcs": stories,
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
