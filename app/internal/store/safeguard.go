package store

import (
	"fmt"
	"path/filepath"
	"time"

	"unbowed/rules/words"
)

const conflicted = "conflicted copy"

// keepVersion saves one side of a conflict as a file of its own, and says what it is called.
func (l Library) keepVersion(path string, data []byte, remark string) (string, error) {
	quoted := func(name string) string { return "“" + words.Shorten(name, 80) + "”" }
	if doc, err := decode(data); err == nil {
		doc, err = l.AddCopy(doc, remark)
		return quoted(doc.Record.State.Name), err
	}
	if c, _, err := decodeCampaign(data); err == nil {
		c, err = l.AddCampaign(c.copied(remark))
		return quoted(c.Book.State.Name), err
	}
	binned := freePath(l.bin(), filepath.Base(path))
	if err := l.makeFolder(l.bin()); err != nil {
		return "", err
	}
	return binned, WriteFile(binned, data)
}

// lastSaved is the backup of the version last written on this computer, or nothing.
func (l Library) lastSaved(path string) string {
	for _, backup := range listBackups(l.backupsOf(path)) {
		if backup.Occasion == Latest {
			return backup.Path
		}
	}
	return ""
}

// Overtaken reports a file that was put in place of the version last saved here, and lacks some of its changes.
// A sync service does that. Saving the file keeps both.
func (l Library) Overtaken(path string) bool { return l.overtaken(path, envelopeAt(path), nil) != "" }

func (l Library) overtaken(path string, onDisk envelope, next []string) (backup string) {
	backup = l.lastSaved(path)
	ours := envelopeAt(backup)
	if ours.ID != onDisk.ID || descends(onDisk.Revisions, ours.Revisions) || descends(next, ours.Revisions) {
		return ""
	}
	return backup
}

// safeguard runs before a file is replaced by one with the next revisions.
// It keeps a file of an older format, and a version that was overtaken.
func (l Library) safeguard(path string, onDisk []byte, next []string) (notices []string, _ error) {
	found := envelopeOf(onDisk)
	if found.Version > 0 && found.Version < formatVersion {
		if err := l.backUpOlderFormat(path, onDisk, found.Version); err != nil {
			return nil, err
		}
	}
	backup := l.overtaken(path, found, next)
	if backup == "" {
		return nil, nil
	}
	data, err := readFile(backup)
	if err != nil {
		return nil, failed("open", backup, err)
	}
	name, err := l.keepVersion(path, data, conflicted)
	if err != nil {
		return nil, err
	}
	discard(backup)
	return []string{fmt.Sprintf("%s was replaced by a version that lacks changes saved on this computer. Both versions are kept: this computer's is %s.",
		filepath.Base(path), name)}, nil
}

// putOver is put for a caller that holds the lock and has read what it replaces.
func (l Library) putOver(path string, onDisk, data []byte, notices *[]string) error {
	temporary, err := prepare(resolve(path), data)
	if err != nil {
		return failed("write", path, err)
	}
	kept, err := l.safeguard(path, onDisk, envelopeOf(data).Revisions)
	*notices = append(*notices, kept...)
	if err != nil {
		discard(temporary)
		return err
	}
	if err := install(temporary, resolve(path)); err != nil {
		return failed("write", path, err)
	}
	l.backUp(path, data, time.Now())
	return nil
}
