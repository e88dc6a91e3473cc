package disk

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"time"

	"unbowed/app/internal/format"

	"github.com/rogpeppe/go-internal/robustio"
)

// Occasion is why a backup was made.
type Occasion string

// The occasions.
const (
	// Latest is the file as it was last saved.
	Latest        Occasion = "latest"
	Recent        Occasion = "recent"
	Daily         Occasion = "daily"
	Monthly       Occasion = "monthly"
	BeforeRestore Occasion = "restore"
	// BeforeUpgrade is the file as an older release wrote it.
	BeforeUpgrade Occasion = "upgrade"
	// FromClash is a version that a clash set aside.
	FromClash Occasion = "clash"
)

// rotations says how many of each are kept, and which moments share one.
var rotations = []struct {
	occasion Occasion
	kept     int
	period   func(time.Time) string
}{
	{Recent, 6, func(at time.Time) string { return at.Truncate(10 * time.Minute).String() }},
	{Daily, 7, func(at time.Time) string { return at.Local().Format(time.DateOnly) }},
	{Monthly, 12, func(at time.Time) string { return at.Local().Format("2006-01") }},
	{BeforeRestore, 5, nil},
	{BeforeUpgrade, 3, nil},
	{FromClash, 5, nil},
}

const (
	// maxBackups bounds the bytes kept for one file, beyond its two newest.
	maxBackups  = 64 << 20
	backupStamp = "20060102T150405.000000Z"
)

// Backup is an earlier version of a character or a campaign.
type Backup struct {
	Path     string
	At       time.Time
	Occasion Occasion
	// Holds tells what is in it.
	Holds string

	size int64
	// computer is the mark of the one that saved a Latest.
	computer string
}

// backupsOf goes by the file's name, which is all that is left of a damaged one.
func (f Folders) backupsOf(path string) string {
	path = Resolve(path)
	name := filepath.Base(path)
	if !f.Holds(path) {
		name += "-" + format.Checksum([]byte(filepath.Dir(path)))[:8]
	}
	return filepath.Join(f.State, "backups", name)
}

// backedUp has the names of the library's files that have backups.
func (f Folders) backedUp() map[string]bool {
	// A folder that cannot be read is reported by the next backup.
	folders, _ := os.ReadDir(filepath.Join(f.State, "backups"))
	names := make(map[string]bool, len(folders))
	for _, folder := range folders {
		names[folder.Name()] = true
	}
	return names
}

// listBackups gives them newest first, without reading them.
func listBackups(folder string) (all []Backup) {
	files, _ := os.ReadDir(folder)
	for _, entry := range files {
		stamp, rest, _ := strings.Cut(entry.Name(), "-")
		rest, _, _ = strings.Cut(rest, ".")
		occasion, computer, _ := strings.Cut(rest, "-")
		at, err := time.Parse(backupStamp, stamp)
		if info, gone := entry.Info(); err == nil && gone == nil {
			all = append(all, Backup{Path: filepath.Join(folder, entry.Name()), At: at, Occasion: Occasion(occasion), size: info.Size(), computer: computer})
		}
	}
	slices.SortStableFunc(all, func(a, b Backup) int { return b.At.Compare(a.At) })
	return all
}

func writeBackup(folder, path string, data []byte, occasion Occasion, at time.Time) error {
	name := at.UTC().Format(backupStamp) + "-" + string(occasion) + filepath.Ext(path)
	// Half a backup must not pass for one. It is not synced, since the file itself just was.
	partial := filepath.Join(folder, "partial")
	if err := cmp.Or(MakeFolder(folder), os.WriteFile(partial, data, 0o600)); err != nil {
		return errors.Join(err, IgnoreMissing(os.Remove(partial)))
	}
	return robustio.Rename(partial, filepath.Join(folder, name))
}

// backUp keeps a version that has just been saved.
func (f Folders) backUp(path string, data []byte, at time.Time) error {
	folder := f.backupsOf(path)
	before := listBackups(folder)
	err := f.remember(folder, path, data, before, at)
	for _, rotation := range rotations {
		due := rotation.period != nil && !slices.ContainsFunc(before, func(b Backup) bool {
			return b.Occasion == rotation.occasion && rotation.period(b.At) == rotation.period(at)
		})
		if due && err == nil {
			err = writeBackup(folder, path, data, rotation.occasion, at)
		}
	}
	prune(folder)
	if err != nil {
		// The message is the same for every file, so that it is told once.
		return fmt.Errorf("your changes are saved, but no earlier versions are being kept: %w", FileError{"write in", filepath.Dir(folder), systemCause(err)})
	}
	return nil
}

func systemCause(err error) error {
	if cause, is := errors.AsType[syscall.Errno](err); is {
		return cause
	}
	return err
}

// remember replaces this computer's Latest.
func (f Folders) remember(folder, path string, data []byte, before []Backup, at time.Time) error {
	if err := writeBackup(folder, path, data, Latest+Occasion("-"+f.mark()), at); err != nil {
		return err
	}
	for _, backup := range before {
		if f.savedHere(backup) && !backup.At.Equal(at.Truncate(time.Microsecond)) {
			discard(backup.Path)
		}
	}
	return nil
}

// savedHere reports this computer's Latest. Backups that lie in the library may be synced with it, and then each computer has its own.
func (f Folders) savedHere(b Backup) bool {
	return b.Occasion == Latest && (f.State != f.Root() || b.computer == "" || b.computer == f.mark())
}

// BackUpOlderFormat keeps a file before its first save in today's format, beside it if there is nowhere else.
func (f Folders) BackUpOlderFormat(path string, data []byte, version int) error {
	if writeBackup(f.backupsOf(path), path, data, BeforeUpgrade, time.Now()) == nil {
		return nil
	}
	return WriteFile(fmt.Sprintf("%s.format-%d", path, version), data)
}

func prune(folder string) {
	room, bytes := map[Occasion]int{}, int64(0)
	for _, rotation := range rotations {
		room[rotation.occasion] = rotation.kept
	}
	for i, backup := range listBackups(folder) {
		room[backup.Occasion]--
		precious := i < 2 || backup.Occasion == BeforeUpgrade
		if backup.Occasion != Latest && (room[backup.Occasion] < 0 || (!precious && bytes+backup.size > maxBackups)) {
			discard(backup.Path)
		} else {
			bytes += backup.size
		}
	}
}

// Backups lists the different versions of a file that can be opened, newest first.
func (f Folders) Backups(path string) (good []Backup) {
	var sums []string
	for _, backup := range listBackups(f.backupsOf(path)) {
		data, err := ReadFile(backup.Path)
		if err != nil || slices.Contains(sums, format.Checksum(data)) {
			continue
		}
		if file := format.Blank(path); file.Decode(data) == nil {
			backup.Holds = file.Describe()
			good, sums = append(good, backup), append(sums, format.Checksum(data))
		}
	}
	return good
}

// RestoreBackup makes an earlier version the file. What it replaces becomes a
// backup itself, or goes to the bin if it cannot be read.
func (f Folders) RestoreBackup(path string, backup Backup) error {
	data, err := ReadFile(backup.Path)
	if err != nil {
		return Failed("open", backup.Path, err)
	}
	return f.Locked(path, func() error { return f.Replace(path, data) })
}

// Replace needs the lock. It writes the version on top of the file's own revisions, so that an open window takes it for news and not a conflict.
func (f Folders) Replace(path string, data []byte) error {
	file := format.Blank(path)
	if err := file.Decode(data); err != nil {
		return Failed("restore", path, err)
	}
	if doc, isCharacter := file.(*format.Document); isCharacter {
		doc.Lineage = doc.Lineage.Restored(doc.Record, doc.Saved)
	}
	current, err := f.makeRoom(path)
	if err != nil {
		return err
	}
	if current == nil {
		current = file.Info().Origin.Revisions
	}
	data, err = file.Encode(f.NextRevisions(current))
	if err := cmp.Or(Failed("restore", path, err), f.Make(filepath.Dir(path))); err != nil {
		return err
	}
	return f.put(path, data)
}

// makeRoom keeps what a restore is about to replace, and gives its revisions if it has any.
func (f Folders) makeRoom(path string) (revisions []string, _ error) {
	data, err := ReadFile(path)
	if IgnoreMissing(err) != nil {
		return nil, Failed("restore", path, err)
	}
	// The version last saved here is another, if the file was damaged or replaced since.
	if last, unread := ReadFile(f.LastSaved(path)); unread == nil && !bytes.Equal(last, data) {
		if err := writeBackup(f.backupsOf(path), path, last, BeforeRestore, time.Now()); err != nil {
			return nil, Failed("back up", path, err)
		}
	}
	if data == nil {
		return nil, nil
	}
	current := format.Blank(path)
	if current.Decode(data) != nil {
		return nil, f.KeepInBin(filepath.Base(path)+".damaged", data)
	}
	return current.Info().Origin.Revisions, Failed("back up", path, writeBackup(f.backupsOf(path), path, data, BeforeRestore, time.Now()))
}

// put writes a character or a campaign, and backs it up.
func (f Folders) put(path string, data []byte) error {
	if err := WriteFile(path, data); err != nil {
		return err
	}
	f.BackUp(path, data)
	return nil
}

// BackUp is for a write that has no way to warn. The next save of a story meets the same failure, and tells the player.
func (f Folders) BackUp(path string, data []byte) {
	if err := f.backUp(path, data, time.Now()); err != nil {
		log.Print(err)
	}
}
