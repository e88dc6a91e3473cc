package store

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/rogpeppe/go-internal/robustio"

	"unbowed/rules/sheet"
	"unbowed/rules/words"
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
}

// backupsOf goes by the file's name, which is all that is left of a damaged one.
func (l Library) backupsOf(path string) string {
	path = resolve(path)
	name := filepath.Base(path)
	if !l.Holds(path) {
		name += "-" + checksum([]byte(filepath.Dir(path)))[:8]
	}
	return filepath.Join(l.State, "backups", name)
}

// Holds reports a file inside the library's folder.
func (l Library) Holds(path string) bool {
	inside, err := filepath.Rel(resolve(l.root()), resolve(path))
	return err == nil && filepath.IsLocal(inside)
}

// listBackups gives them newest first, without reading them.
func listBackups(folder string) (all []Backup) {
	files, _ := os.ReadDir(folder)
	for _, f := range files {
		stamp, rest, _ := strings.Cut(f.Name(), "-")
		occasion, _, _ := strings.Cut(rest, ".")
		at, err := time.Parse(backupStamp, stamp)
		if info, gone := f.Info(); err == nil && gone == nil {
			all = append(all, Backup{Path: filepath.Join(folder, f.Name()), At: at, Occasion: Occasion(occasion), size: info.Size()})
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
		return errors.Join(err, ignoreMissing(os.Remove(partial)))
	}
	return robustio.Rename(partial, filepath.Join(folder, name))
}

// backUp keeps a version that has just been saved. It never fails the save.
func (l Library) backUp(path string, data []byte, at time.Time) {
	folder := l.backupsOf(path)
	before := listBackups(folder)
	if writeBackup(folder, path, data, Latest, at) != nil {
		return
	}
	for _, rotation := range rotations {
		due := rotation.period != nil && !slices.ContainsFunc(before, func(b Backup) bool {
			return b.Occasion == rotation.occasion && rotation.period(b.At) == rotation.period(at)
		})
		if due {
			_ = writeBackup(folder, path, data, rotation.occasion, at)
		}
	}
	prune(folder)
}

// backUpOlderFormat keeps a file before its first save in today's format, beside it if there is nowhere else.
func (l Library) backUpOlderFormat(path string, data []byte, version int) error {
	if writeBackup(l.backupsOf(path), path, data, BeforeUpgrade, time.Now()) == nil {
		return nil
	}
	return WriteFile(fmt.Sprintf("%s.format-%d", path, version), data)
}

func prune(folder string) {
	room, bytes := map[Occasion]int{Latest: 1}, int64(0)
	for _, rotation := range rotations {
		room[rotation.occasion] = rotation.kept
	}
	for i, backup := range listBackups(folder) {
		room[backup.Occasion]--
		precious := i < 2 || backup.Occasion == Latest || backup.Occasion == BeforeUpgrade
		if room[backup.Occasion] < 0 || (!precious && bytes+backup.size > maxBackups) {
			discard(backup.Path)
		} else {
			bytes += backup.size
		}
	}
}

// Backups lists the different versions of a file that can be opened, newest first.
func (l Library) Backups(path string) (good []Backup) {
	var sums []string
	for _, backup := range listBackups(l.backupsOf(path)) {
		data, err := readFile(backup.Path)
		if err != nil || slices.Contains(sums, checksum(data)) {
			continue
		}
		_, backup.Holds, err = describe(path, data)
		if err == nil {
			good, sums = append(good, backup), append(sums, checksum(data))
		}
	}
	return good
}

// IsCampaign goes by the file's name.
func IsCampaign(path string) bool { return strings.EqualFold(filepath.Ext(path), CampaignExtension) }

// describe gives whose file it is, and that with what it holds.
func describe(path string, data []byte) (name, holds string, err error) {
	if IsCampaign(path) {
		c, _, err := decodeCampaign(data)
		s := c.Book.State
		name = words.Shorten(s.Name, 40)
		return name, fmt.Sprintf("%s · day %d · %s · %s", name, s.Days+1, words.Count(len(s.Members), "member"), lines(len(c.Book.Journal))), err
	}
	doc, err := decode(data)
	if err != nil {
		return "", "", err
	}
	s := sheet.Derive(doc.Rules, doc.Record.State)
	name = words.Shorten(s.Name(), 40)
	return name, fmt.Sprintf("%s · %s · %s of %s · %s · %s", name, s.Classes, words.Number(s.Body.Current),
		s.Body.Count(s.Body.Max.Total()), strings.ToLower(s.Condition()), lines(len(doc.Record.Journal))), nil
}

func lines(count int) string { return words.Count(count, "journal line") }

// RestoreBackup makes an earlier version the file. What it replaces becomes a
// backup itself, or goes to the bin if it cannot be read.
func (l Library) RestoreBackup(path string, backup Backup) error {
	data, err := readFile(backup.Path)
	if err != nil {
		return failed("open", backup.Path, err)
	}
	return l.locked(path, func() error { return l.restore(path, data) })
}

// restore writes the version on top of the file's own revisions, so that an open window takes it for news and not a conflict.
func (l Library) restore(path string, data []byte) error {
	file, err := decodeFile(path, data)
	if err != nil {
		return failed("restore", path, err)
	}
	current, err := l.makeRoom(path)
	if err != nil {
		return err
	}
	if current == nil {
		current = file.origin().revisions
	}
	data, err = file.encodeAs(l.nextRevisions(current))
	if err := cmp.Or(failed("restore", path, err), l.makeFolder(filepath.Dir(path))); err != nil {
		return err
	}
	return l.put(path, data)
}

func decodeFile(path string, data []byte) (File, error) {
	if IsCampaign(path) {
		c, _, err := decodeCampaign(data)
		return &c, err
	}
	doc, err := decode(data)
	return &doc, err
}

// makeRoom keeps what a restore is about to replace, and gives its revisions if it has any.
func (l Library) makeRoom(path string) (revisions []string, _ error) {
	data, err := readFile(path)
	if ignoreMissing(err) != nil {
		return nil, failed("restore", path, err)
	}
	// The version last saved here is another, if the file was damaged or replaced since.
	if last, unread := readFile(l.lastSaved(path)); unread == nil && !bytes.Equal(last, data) {
		if err := writeBackup(l.backupsOf(path), path, last, BeforeRestore, time.Now()); err != nil {
			return nil, failed("back up", path, err)
		}
	}
	if data == nil {
		return nil, nil
	}
	current, damaged := decodeFile(path, data)
	if damaged != nil {
		return nil, l.keepInBin(filepath.Base(path)+".damaged", data)
	}
	return current.origin().revisions, failed("back up", path, writeBackup(l.backupsOf(path), path, data, BeforeRestore, time.Now()))
}

// put writes a character or a campaign, and backs it up.
func (l Library) put(path string, data []byte) error {
	if err := WriteFile(path, data); err != nil {
		return err
	}
	l.backUp(path, data, time.Now())
	return nil
}
