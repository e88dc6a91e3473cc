package disk

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"syscall"
	"time"

	"unbowed/app/internal/format"
	"unbowed/app/internal/platform"

	"github.com/gofrs/flock"
	"github.com/rogpeppe/go-internal/robustio"
	"golang.org/x/text/unicode/norm"
)

const (
	lockWait         = 10 * time.Second
	temporaryPattern = ".unbowed-*.tmp"
	lockRetry        = 5 * time.Millisecond
)

// ErrInCloud refuses a file that macOS has not downloaded.
var ErrInCloud = errors.New("it is in iCloud and not on this computer; choose Download Now for it in the Finder")

// FileError names a file and what went wrong with it.
type FileError struct {
	Verb, Path string
	Cause      error
}

func (e FileError) Error() string {
	return fmt.Sprintf("cannot %s %s: %v", e.Verb, e.Path, e.Cause)
}

// Damaged reports a character or campaign that was read and makes no sense, and is not merely newer.
func (e FileError) Damaged() bool {
	ours := strings.EqualFold(filepath.Ext(e.Path), format.Extension) || format.IsCampaign(e.Path)
	return e.Verb == "open" && ours && !errors.Is(e.Cause, fs.ErrNotExist) && !errors.Is(e.Cause, format.ErrNewer) && !Unavailable(e.Cause)
}

// Unavailable reports a file that is there, but that the system will not give just now: it is offline, locked or forbidden.
func Unavailable(err error) bool {
	_, refused := errors.AsType[syscall.Errno](err)
	return errors.Is(err, ErrInCloud) || (refused && !errors.Is(err, fs.ErrNotExist))
}

func (e FileError) Unwrap() error { return e.Cause }

// Failed names the file in an error, if there is one. It drops the system's own mention of a path, which may be a temporary one.
func Failed(verb, path string, err error) error {
	if _, named := errors.AsType[FileError](err); named || err == nil {
		return err
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	} else if linkErr, ok := errors.AsType[*os.LinkError](err); ok {
		err = linkErr.Err
	}
	return FileError{verb, path, err}
}

// checkFile refuses what could not be read quickly, or at all.
func checkFile(path string) error {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist) && present(platform.Stub(path)):
		return ErrInCloud
	case err != nil:
		return err
	case !platform.IsFile(info.Mode()):
		return errors.New("it is not a file")
	case info.Size() > format.MaxSize:
		return format.ErrTooLarge
	}
	return nil
}

// ReadFile reads a whole file that is within the limit.
func ReadFile(path string) ([]byte, error) {
	if err := checkFile(path); err != nil {
		return nil, err
	}
	return robustio.ReadFile(path)
}

// WriteFile puts data at path so that a crash leaves the old file or the new
// one, whole.
func WriteFile(path string, data []byte) error {
	return Failed("write", path, replace(Resolve(path), data))
}

// naming keeps two writes from choosing one free name.
var naming sync.Mutex

// WriteNew writes a file in a folder without replacing any, and gives its path.
func WriteNew(folder, name string, data []byte) (string, error) {
	if err := MakeFolder(folder); err != nil {
		return "", err
	}
	naming.Lock()
	defer naming.Unlock()
	path := FreePath(folder, name)
	return path, WriteFile(path, data)
}

func replace(path string, data []byte) error {
	temporary, err := prepare(path, data)
	if err != nil {
		return err
	}
	return install(temporary, path)
}

// prepare writes a file's next contents beside it, and gives that temporary file's name.
func prepare(path string, data []byte) (string, error) {
	old, err := os.Stat(path)
	if err == nil && !platform.IsFile(old.Mode()) {
		return "", errors.New("it is not a file")
	} else if err == nil && old.Mode()&0o200 == 0 {
		return "", errors.New("it is read-only")
	}
	// os.CreateTemp would fix the mode, which for a new file is the umask's to say.
	name := filepath.Join(filepath.Dir(path), strings.Replace(temporaryPattern, "*", rand.Text(), 1))
	temporary, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return "", err
	}
	if old != nil {
		// Some file systems, such as a memory stick's, have no modes to set.
		_ = temporary.Chmod(old.Mode())
	}
	_, err = temporary.Write(data)
	if err := errors.Join(err, temporary.Sync(), temporary.Close()); err != nil {
		discard(name)
		return "", err
	}
	return name, nil
}

// install makes a temporary file the real one.
func install(temporary, path string) error {
	if err := robustio.Rename(temporary, path); err != nil {
		discard(temporary)
		return err
	}
	// Syncing the folder makes the rename last. Windows cannot, and need not.
	if folder, err := os.Open(filepath.Dir(path)); err == nil {
		_, _ = folder.Sync(), folder.Close()
	}
	return nil
}

// discard removes a file that nothing needs. One that stays does no harm.
func discard(path string) { _ = os.Remove(path) }

// Resolve follows links, so that a file has one lock and stays linked when replaced.
func Resolve(path string) string {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		return target
	}
	if folder, err := filepath.EvalSymlinks(filepath.Dir(path)); err == nil {
		return filepath.Join(folder, filepath.Base(path))
	}
	return path
}

// SamePath reports that two paths name one file, however a disk lets it be spelled.
func SamePath(a, b string) bool {
	if a == b {
		return true
	}
	one, errA := os.Stat(a)
	other, errB := os.Stat(b)
	if errA != nil || errB != nil {
		return Resolve(a) == Resolve(b)
	}
	return os.SameFile(one, other)
}

// Locked waits its turn on a file. The system frees the lock if we die.
func (f Folders) Locked(path string, work func() error) error { return f.lockedAs("lock", path, work) }

func (f Folders) lockedAs(kind, path string, work func() error) error {
	folder, err := f.lockFolder()
	if err != nil {
		return err
	}
	// Spellings that differ in case are one file on Windows and macOS, and so are two ways to write an accent on macOS.
	spelling := norm.NFC.String(strings.ToLower(Resolve(path)))
	name := fmt.Sprintf("%x.%s", sha256.Sum256([]byte(spelling)), kind)
	lock := flock.New(filepath.Join(folder, name))
	patience, cancel := context.WithTimeout(context.Background(), lockWait)
	defer cancel()
	if _, err := lock.TryLockContext(patience, lockRetry); errors.Is(err, context.DeadlineExceeded) {
		return Failed("write", path, errors.New("another Unbowed has been busy with it for 10 seconds"))
	} else if err != nil {
		return Failed("lock", path, err)
	}
	// Closing the file frees the lock even if unlocking reports an error.
	defer func() { _ = lock.Close() }()
	return work()
}

// lockFolder falls back on the temporary folder, for an account with no home to write in.
func (f Folders) lockFolder() (string, error) {
	err := os.MkdirAll(f.Locks, 0o700)
	if err == nil {
		return f.Locks, nil
	}
	spare := filepath.Join(os.TempDir(), fmt.Sprintf("unbowed-locks-%d", os.Getuid()))
	if os.MkdirAll(spare, 0o700) != nil {
		return "", Failed("make the lock folder", f.Locks, err)
	}
	return spare, nil
}

// Exists reports a name that is taken, even by a file that is only in iCloud.
func Exists(path string) bool { return present(path) || present(platform.Stub(path)) }

func present(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// lockedAll takes its locks in one order, so that two programs never wait for each other.
func (f Folders) lockedAll(paths []string, work func() error) error {
	paths = slices.Compact(slices.Sorted(slices.Values(paths)))
	if len(paths) == 0 {
		return work()
	}
	return f.Locked(paths[0], func() error { return f.lockedAll(paths[1:], work) })
}

// IgnoreMissing takes a file that is not there for no error.
func IgnoreMissing(err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return err
}

// ReadStart opens a file for a reader that may stop before its end.
func ReadStart(path string, read func(io.ReadSeeker) error) error {
	if err := checkFile(path); err != nil {
		return Failed("open", path, err)
	}
	file, err := os.Open(path)
	if err != nil {
		return Failed("open", path, err)
	}
	// Nothing was written, so closing has nothing to report.
	defer func() { _ = file.Close() }()
	return Failed("open", path, read(file))
}

// ReadSection reads a file as far as one of its keys.
func ReadSection(path, key string, into any) error {
	return ReadStart(path, func(r io.ReadSeeker) error { return format.ReadSection(r, key, into) })
}

// ReadJSON decodes a file of some kind.
func ReadJSON(path string, kind format.Kind, into any) error {
	data, err := ReadFile(path)
	if err == nil {
		err = kind.Decode(data, into)
	}
	return Failed("open", path, err)
}

// WriteJSON makes the file's folder too.
func WriteJSON(path string, value any) error {
	data, err := format.Encode(value)
	if err == nil {
		err = MakeFolder(filepath.Dir(path))
	}
	if err != nil {
		return Failed("write", path, err)
	}
	return WriteFile(path, data)
}

// Remove takes a file away, if it is there.
func Remove(path string) error { return Failed("remove", path, IgnoreMissing(os.Remove(path))) }
