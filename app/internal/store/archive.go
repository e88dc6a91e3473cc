package store

import (
	"archive/zip"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"unbowed/app/internal/platform"
	"unbowed/rules/words"
)

// ArchiveExtension ends the name of a backup of the whole library.
const ArchiveExtension = ".zip"

// Limits on an archive, far above a real library's.
const (
	maxArchiveFiles = 50_000
	maxArchiveSize  = 1 << 30
)

// archivedFolders are where an archive's files may lie, as it names them.
var archivedFolders = []string{".", "bin", "campaigns", "campaigns/npcs", tablesFolder}

// isPlain reports a file of a library that is neither a character nor a campaign.
func isPlain(name string) bool {
	isTable := path.Dir(name) == tablesFolder && path.Ext(name) == ".json"
	return isTable || slices.Contains([]string{rulesFile, draftFile, ownListsFile, ownFoesFile, tableListFile}, name)
}

// archivable reports the name of a file that belongs in a library. Nothing else is ever unpacked.
func archivable(name string) bool {
	extension := strings.ToLower(path.Ext(name))
	wanted := extension == Extension || extension == CampaignExtension || isPlain(name)
	return wanted && slices.Contains(archivedFolders, path.Dir(name)) && path.Clean(name) == name &&
		!strings.ContainsAny(name, `\:`) && !strings.HasPrefix(path.Base(name), "._") && filepath.IsLocal(filepath.FromSlash(name))
}

// contents lists the library's own files.
func (l Library) contents() (names []string, err error) {
	if err := l.Reachable(); err != nil {
		return nil, err
	}
	for _, folder := range archivedFolders {
		files, err := os.ReadDir(filepath.Join(l.Folder, folder))
		if ignoreMissing(err) != nil {
			return nil, failed("read the folder", filepath.Join(l.Folder, folder), err)
		}
		for _, f := range files {
			if name := path.Join(folder, platform.RealName(f.Name())); archivable(name) && !f.IsDir() {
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
		data, err := readFile(filepath.Join(l.Folder, name))
		if err != nil {
			return failed("read", filepath.Join(l.Folder, name), err)
		}
		size += len(data)
		w, err := archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: time.Now()})
		if err == nil {
			_, err = w.Write(data)
		}
		if err := cmp.Or(err, checkArchive(len(names), uint64(size))); err != nil {
			return failed("write", target, err)
		}
	}
	if err := archive.Close(); err != nil {
		return failed("write", target, err)
	}
	return WriteFile(target, packed.Bytes())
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
		return result, failed("open", archivePath, checkArchive(0, uint64(info.Size())))
	}
	archive, err := zip.OpenReader(archivePath)
	if errors.Is(err, zip.ErrFormat) {
		err = errors.New("it is not a library backup")
	}
	if err != nil {
		return result, failed("open", archivePath, err)
	}
	// Nothing was written to it, so closing has nothing to report.
	defer func() { _ = archive.Close() }()
	wanted, size := slices.DeleteFunc(slices.Clone(archive.File), func(f *zip.File) bool { return !archivable(f.Name) }), uint64(0)
	for _, f := range wanted {
		size += min(f.UncompressedSize64, maxArchiveSize+1)
		if f.UncompressedSize64 > maxFileSize {
			return result, failed("open", archivePath, fmt.Errorf("for %s, %w", words.Quote(f.Name), errTooLarge))
		}
	}
	if len(wanted) == 0 {
		return result, failed("open", archivePath, errors.New("it holds no characters or campaigns"))
	}
	if err := cmp.Or(failed("open", archivePath, checkArchive(len(archive.File), size)), l.Reachable()); err != nil {
		return result, err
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
	err := cmp.Or(failed("unpack", name, unreadable), l.makeFolder(filepath.Dir(target)))
	if err == nil {
		err = l.locked(target, func() error { return l.placeUnpacked(result, name, target, data) })
	}
	if err != nil {
		result.Problems = append(result.Problems, err)
	}
}

func (l Library) placeUnpacked(result *Unpacked, name, target string, data []byte) (err error) {
	ours, missing := readFile(target)
	isDocument := !isPlain(name)
	if missing == nil && bytes.Equal(ours, data) {
		result.Same++
		return nil
	}
	whose := name
	if isDocument {
		whose, _, err = describe(target, data)
	}
	if err != nil {
		return failed("restore", name, err)
	}
	switch {
	case errors.Is(missing, fs.ErrNotExist):
		err = WriteFile(target, data)
		if err == nil {
			result.Added++
		}
		return err
	case isDocument:
		err = l.restore(target, data)
	case missing != nil:
		return failed("read", target, missing)
	case name == tableListFile:
		err = l.mergeTableList(data)
	default:
		err = l.keepInBin(name, ours)
		if err == nil {
			err = WriteFile(target, data)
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
		if Exists(filepath.Join(other.Folder, name)) {
			continue
		}
		data, err := readFile(filepath.Join(l.Folder, name))
		other.unpack(&result, name, data, err)
	}
	return result, err
}
