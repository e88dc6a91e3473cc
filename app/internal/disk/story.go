package disk

import (
	"bytes"
	"errors"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"sync"

	"github.com/google/uuid"

	"unbowed/app/internal/format"
)

// Read opens a character or a campaign, and never changes its file.
func Read(path string, into format.File) error {
	data, err := ReadFile(path)
	if err == nil {
		err = into.Decode(data)
	}
	if err == nil {
		into.Info().Origin.Path = path
	}
	return Failed("open", path, err)
}

// HeaderAt reads a story's header. A file that is missing or damaged has the zero one.
func HeaderAt(path string) (header format.Header) {
	if ReadSection(path, "header", &header) != nil {
		return format.Header{}
	}
	return header
}

func headerOf(data []byte) format.Header { return format.HeaderOf(bytes.NewReader(data)) }

// Unchanged reports that a file is still in some state, which is far quicker to tell than to open it.
func Unchanged(origin format.Origin) bool {
	data, err := ReadFile(origin.Path)
	return err == nil && format.Checksum(data) == origin.Sum
}

// AddFile saves a story as a new file of the library.
func (f Folders) AddFile(file format.File) error {
	folder, extension := f.Folder, format.Extension
	if _, is := file.(*format.Campaign); is {
		folder, extension = f.Campaigns(), format.CampaignExtension
	}
	if err := f.Make(folder); err != nil {
		return err
	}
	return f.Create(FreePath(folder, file.FileName(extension)), file, false)
}

// ErrExists refuses to make a file in place of another.
var ErrExists = errors.New("it already exists")

// Create writes a new file. A file already there gives ErrExists, or with
// force is copied to the bin and replaced.
func (f Folders) Create(path string, file format.File, force bool) error {
	revisions := f.NextRevisions(file.Info().Origin.Revisions)
	data, err := file.Encode(revisions)
	if err != nil {
		return Failed("write", path, err)
	}
	return f.Locked(path, func() error {
		if Exists(path) && !force {
			return Failed("write", path, ErrExists)
		}
		if Exists(path) {
			if err := f.CopyToBin(path, strings.TrimSuffix(filepath.Base(path), format.Extension)+format.Extension); err != nil {
				return err
			}
		}
		if err := f.put(path, data); err != nil {
			return err
		}
		file.Info().Origin = format.Origin{Path: path, Revisions: revisions, Sum: format.Checksum(data)}
		return nil
	})
}

// InTurn keeps commands on one file from overlapping, so that each builds on the one before.
func (f Folders) InTurn(path string, work func() error) error {
	return f.lockedAs("turn.lock", path, work)
}

// CopyToBin copies, since the file may be on another disk than the bin.
func (f Folders) CopyToBin(path, name string) error {
	data, err := ReadFile(path)
	if err != nil {
		return Failed("keep a copy of", path, err)
	}
	return f.KeepInBin(name, data)
}

const keptRevisions = 50

// NextRevisions adds one, which starts with a mark for this computer. Past the latest few, only the last
// of each computer stays, so that each can tell its own work however often the file was saved elsewhere.
func (f Folders) NextRevisions(revisions []string) []string {
	const idLength = 8
	next := []string{f.mark() + "-" + uuid.NewString()[:idLength]}
	seen := map[string]bool{f.mark(): true}
	for _, revision := range slices.Backward(revisions) {
		mark, _, marked := strings.Cut(revision, "-")
		if len(next) < keptRevisions || (marked && !seen[mark] && len(next) < 2*keptRevisions) {
			next = append(next, revision)
		}
		seen[mark] = true
	}
	slices.Reverse(next)
	return next
}

// mark tells this computer from the others that share a library.
func (f Folders) mark() string {
	return fmt.Sprintf("%.6s", format.Checksum([]byte(hostname()+f.State)))
}

// WroteLast reports a version that was written on this computer.
func (f Folders) WroteLast(origin format.Origin) bool {
	return strings.HasPrefix(latest(origin.Revisions), f.mark())
}

// encode turns a fault in one story into an error, so that the others are still saved or rescued.
func encode(file format.File, revisions []string) (_ []byte, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			log.Printf("panic: %v\n%s", cause, debug.Stack())
			err = fmt.Errorf("it met a fault in Unbowed (%v)", cause)
		}
	}()
	return file.Encode(revisions)
}

var hostname = sync.OnceValue(func() string {
	// Without a name, the state folder alone tells computers apart.
	name, _ := os.Hostname()
	return name
})
