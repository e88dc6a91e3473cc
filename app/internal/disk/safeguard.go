package disk

import (
	"fmt"
	"path/filepath"
	"time"

	"unbowed/app/internal/format"
	"unbowed/rules/words"
)

const conflicted = "conflicted copy"

// keepVersion saves one side of a conflict as a file of its own, and says what it is called.
func (f Folders) keepVersion(path string, data []byte, remark string) (string, error) {
	if file := format.Blank(path); file.Decode(data) == nil {
		kept := file.Copy(remark)
		return "“" + words.Shorten(kept.Title(), 80) + "”", f.AddFile(kept)
	}
	binned := FreePath(f.Bin(), filepath.Base(path))
	return binned, f.KeepInBin(filepath.Base(binned), data)
}

// lastSaved is the backup of the version last written on this computer, or nothing.
func (f Folders) lastSaved(path string) string {
	for _, backup := range listBackups(f.backupsOf(path)) {
		if backup.Occasion == Latest {
			return backup.Path
		}
	}
	return ""
}

// Overtaken reports a file that was put in place of the version last saved here, and lacks some of its changes.
// A sync service does that. Saving the file keeps both.
func (f Folders) Overtaken(path string) bool { return f.overtaken(path, HeaderAt(path), nil) != "" }

func (f Folders) overtaken(path string, onDisk format.Header, next []string) (backup string) {
	backup = f.lastSaved(path)
	ours := HeaderAt(backup)
	if ours.ID != onDisk.ID || format.Descends(onDisk.Revisions, ours.Revisions) || format.Descends(next, ours.Revisions) {
		return ""
	}
	return backup
}

// safeguard runs before a file is replaced by one with the next revisions.
// It keeps a file of an older format, and a version that was overtaken.
func (f Folders) safeguard(path string, onDisk []byte, next []string) (notices []string, _ error) {
	found := headerOf(onDisk)
	if found.Outdated() {
		if err := f.BackUpOlderFormat(path, onDisk, found.Version); err != nil {
			return nil, err
		}
	}
	backup := f.overtaken(path, found, next)
	if backup == "" {
		return nil, nil
	}
	data, err := ReadFile(backup)
	if err != nil {
		return nil, Failed("open", backup, err)
	}
	name, err := f.keepVersion(path, data, conflicted)
	if err != nil {
		return nil, err
	}
	discard(backup)
	return []string{fmt.Sprintf("%s was replaced by a version that lacks changes saved on this computer. Both versions are kept: this computer's is %s.",
		filepath.Base(path), name)}, nil
}

// putOver is put for a caller that holds the lock and has read what it replaces.
func (f Folders) putOver(path string, onDisk, data []byte, notices *[]string) error {
	temporary, err := prepare(Resolve(path), data)
	if err != nil {
		return Failed("write", path, err)
	}
	kept, err := f.safeguard(path, onDisk, headerOf(data).Revisions)
	*notices = append(*notices, kept...)
	if err != nil {
		discard(temporary)
		return err
	}
	if err := install(temporary, Resolve(path)); err != nil {
		return Failed("write", path, err)
	}
	f.backUp(path, data, time.Now())
	return nil
}
