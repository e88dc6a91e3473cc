package disk

import (
	"unbowed/app/internal/format"
)

// LastSaved is the backup of the version last written on this computer, or nothing.
func (f Folders) LastSaved(path string) string {
	for _, backup := range listBackups(f.backupsOf(path)) {
		if f.savedHere(backup) {
			return backup.Path
		}
	}
	return ""
}

// KeepOvertaken sets aside the version last saved here, if a sync service has put one that lacks it in its place.
func (f Folders) KeepOvertaken(path string) (clash Clash, _ error) {
	// A file that must be downloaded first is read before the lock is taken.
	if f.overtaken(path, HeaderAt(path), nil) == "" {
		return clash, nil
	}
	err := f.Locked(path, func() (err error) {
		clash, err = f.keepOvertaken(path, HeaderAt(path), nil)
		return err
	})
	return clash, err
}

func (f Folders) keepOvertaken(path string, onDisk format.Header, next []string) (Clash, error) {
	backup := f.overtaken(path, onDisk, next)
	if backup == "" {
		return Clash{}, nil
	}
	ours := format.Blank(path)
	if err := Read(backup, ours); Unavailable(err) {
		return Clash{}, err
	} else if err != nil {
		// A power cut can leave half a backup, which must not stop every later save.
		discard(backup)
		return Clash{}, nil
	}
	clash, err := f.SetAside(path, ours)
	if err == nil {
		discard(backup)
	}
	return clash, err
}

func (f Folders) overtaken(path string, onDisk format.Header, next []string) (backup string) {
	backup = f.LastSaved(path)
	ours := HeaderAt(backup)
	if ours.ID != onDisk.ID || format.Descends(onDisk.Revisions, ours.Revisions) || format.Descends(next, ours.Revisions) {
		return ""
	}
	return backup
}

// safeguard runs before a file is replaced by one with the next revisions.
// It keeps a file of an older format, and a version that was overtaken.
func (f Folders) safeguard(path string, onDisk []byte, next []string) (Clash, error) {
	found := headerOf(onDisk)
	if found.Outdated() {
		if err := f.BackUpOlderFormat(path, onDisk, found.Version); err != nil {
			return Clash{}, err
		}
	}
	return f.keepOvertaken(path, found, next)
}

// putOver is put for a caller that holds the lock and has read what it replaces.
func (f Folders) putOver(path string, onDisk, data []byte, notices *[]string) error {
	temporary, err := prepare(Resolve(path), data)
	if err != nil {
		return Failed("write", path, err)
	}
	clash, err := f.safeguard(path, onDisk, headerOf(data).Revisions)
	if err != nil {
		discard(temporary)
		return err
	} else if clash.Copy != "" {
		*notices = append(*notices, clash.String())
	}
	if err := install(temporary, Resolve(path)); err != nil {
		return Failed("write", path, err)
	}
	f.BackUp(path, data)
	return nil
}
