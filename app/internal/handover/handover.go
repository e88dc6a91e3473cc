// Package handover passes files from a new process to a window that is already open.
//
// The window holds a lock on a folder of the user's, which the system frees if it dies. A
// request is a file in that folder, and whichever side removes it opens the files that it names.
package handover

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/fsnotify/fsnotify"
	"github.com/gofrs/flock"
	"github.com/rogpeppe/go-internal/robustio"
)

const (
	extension = ".open"
	// separator is the one byte that no path holds.
	separator = "\x00"
	// staleAfter is the age at which a request's sender must have been killed.
	staleAfter = time.Minute
)

// Inbox is where the windows that share a home take requests.
type Inbox struct {
	folder string
	lock   *flock.Flock
}

// At is the inbox for a home, kept under a folder that is never synced.
func At(private, home string) *Inbox {
	// A window on another display is of no use to whoever is at this one.
	key := sha256.Sum256([]byte(home + separator + os.Getenv("DISPLAY")))
	folder := filepath.Join(private, fmt.Sprintf("window-%x", key[:8]))
	// Without the folder every lock fails, and each process opens its own window.
	_ = os.MkdirAll(folder, 0o700)
	return &Inbox{folder, flock.New(filepath.Join(folder, "alive.lock"))}
}

// claim makes this process the one that takes requests, unless another is.
func (in *Inbox) claim() (anotherHasIt bool) {
	ours, err := in.lock.TryLock()
	return !ours && err == nil
}

// Send reports that a window took the files before ctx ended. If none did, none will.
func (in *Inbox) Send(ctx context.Context, files []string) bool {
	if !in.claim() || len(files) == 0 {
		return false
	}
	request, err := in.post(files)
	if err != nil {
		return false
	}
	allowFocus()
	for ctx.Err() == nil && in.claim() {
		if _, err := os.Stat(request); errors.Is(err, fs.ErrNotExist) {
			return true
		}
		time.Sleep(20 * time.Millisecond)
	}
	return errors.Is(os.Remove(request), fs.ErrNotExist)
}

func (in *Inbox) post(files []string) (request string, err error) {
	paths := make([]string, len(files))
	for i, file := range files {
		paths[i], err = filepath.Abs(file)
		if err != nil {
			return "", err
		}
	}
	// It gets its extension only when whole.
	draft := filepath.Join(in.folder, rand.Text())
	if err := os.WriteFile(draft, []byte(strings.Join(paths, separator)), 0o600); err != nil {
		return "", err
	}
	return draft + extension, robustio.Rename(draft, draft+extension)
}

// Listen calls ring whenever there may be something to Take, until ctx ends.
// A second window starts to listen when the first has closed.
func (in *Inbox) Listen(ctx context.Context, ring func()) {
	if ours, _ := in.lock.TryLockContext(ctx, time.Second); !ours {
		return
	}
	// Letting go tells senders at once that nobody is listening.
	defer in.Close()
	watcher, err := fsnotify.NewWatcher()
	if err != nil {
		return
	}
	defer func() { _ = watcher.Close() }()
	if watcher.Add(in.folder) != nil {
		return
	}
	for {
		ring()
		select {
		case <-watcher.Events:
		case <-watcher.Errors: //nolint:errcheck // Whatever was missed, looking again makes up for it.
		case <-ctx.Done():
			return
		}
	}
}

// Take gives the files that were sent, each once.
func (in *Inbox) Take() (files []string) {
	entries, _ := os.ReadDir(in.folder)
	for _, entry := range entries {
		info, err := entry.Info()
		if err != nil || filepath.Ext(entry.Name()) != extension {
			continue
		}
		request := filepath.Join(in.folder, entry.Name())
		data, err := robustio.ReadFile(request)
		if err == nil && os.Remove(request) == nil && time.Since(info.ModTime()) < staleAfter {
			files = append(files, strings.Split(string(data), separator)...)
		}
	}
	return files
}

// Close leaves the inbox to the next window.
func (in *Inbox) Close() { _ = in.lock.Close() }
