package session

import (
	"cmp"
	"errors"
	"fmt"
	"sync"
	"time"

	"unbowed/app/internal/store"
)

// file is the state on disk of an open character or campaign.
type file struct {
	// edits counts the changes, and belongs to the owner.
	edits int

	// The rest is shared with the background.
	mu      sync.Mutex
	origin  store.Origin
	written int
	failure error
}

// Saving reports whether a change is still unwritten, and why if a write failed.
func (f *file) Saving() (unwritten bool, failure error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.written < f.edits, f.failure
}

func (f *file) unwritten() bool {
	unwritten, _ := f.Saving()
	return unwritten
}

func (f *file) onDisk() (origin store.Origin, written int) {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.origin, f.written
}

// snapshot is a copy of an open character or campaign, for the background to write.
type snapshot struct {
	of    *file
	edits int
	// at gives the copy as it follows an origin, and that origin for the store to move on.
	at func(store.Origin) (store.File, *store.Origin)
}

func (s *Session) unsaved() (all []snapshot) {
	for _, g := range s.campaigns {
		if g.unwritten() {
			kept := g.Campaign
			all = append(all, snapshot{g.file, g.edits, func(origin store.Origin) (store.File, *store.Origin) {
				c := kept
				c.Origin = origin
				return &c, &c.Origin
			}})
		}
	}
	for _, c := range s.characters {
		if c.unwritten() {
			kept := c.Document
			all = append(all, snapshot{c.file, c.edits, func(origin store.Origin) (store.File, *store.Origin) {
				doc := kept
				doc.Origin = origin
				return &doc, &doc.Origin
			}})
		}
	}
	return all
}

// batch is the snapshots that are still to be written, as the store takes them.
type batch struct {
	snapshots []snapshot
	files     []store.File
	origins   []*store.Origin
}

func newBatch(snapshots []snapshot) (b batch) {
	for _, one := range snapshots {
		if origin, written := one.of.onDisk(); written < one.edits {
			file, moving := one.at(origin)
			b.snapshots, b.files, b.origins = append(b.snapshots, one), append(b.files, file), append(b.origins, moving)
		}
	}
	return b
}

func (b batch) note(failures []error) {
	for i, one := range b.snapshots {
		one.of.mu.Lock()
		one.of.origin, one.of.failure = *b.origins[i], failures[i]
		if failures[i] == nil {
			one.of.written = one.edits
		}
		one.of.mu.Unlock()
	}
}

// save writes everything that has changed in one commit, so that no step is ever half on disk.
func (s *Session) save() {
	if s.command {
		return
	}
	snapshots := s.unsaved()
	s.saver.Keep(func() error {
		b := newBatch(snapshots)
		saved := s.Library.Save(b.files...)
		b.note(saved.Failures)
		s.Return(func() { s.notify(saved.Notices) })
		return cmp.Or(saved.Failures...)
	})
}

// closingTime leaves room for a rescue within the five seconds that a system gives at shutdown.
const closingTime = 3 * time.Second

// Leave stops reporting to an owner that is going away. Steps can still be taken until Close.
func (s *Session) Leave() { s.closed.Store(true) }

// Close finishes all pending writes. What cannot be written in time is rescued for the next start.
func (s *Session) Close() error {
	s.Leave()
	s.watcher.close()
	keepers, flushed := s.keepers, make(chan error, 1)
	s.Jobs.Go(func() {
		var failures []error
		for _, keeper := range keepers {
			failures = append(failures, keeper.flush())
		}
		flushed <- cmp.Or(failures...)
	})
	failure := errors.New("saving took too long")
	if s.Jobs.Finish(closingTime) {
		failure = <-flushed
	}
	left := newBatch(s.unsaved()).files
	if failure == nil || len(left) == 0 {
		return failure
	}
	folder, err := s.Library.Rescue(left...)
	if err != nil {
		return fmt.Errorf("%w, and no rescue copy could be written either", failure)
	}
	return fmt.Errorf("%w; a copy is in %s, and the next start brings it back", failure, folder)
}

// CopyUnsaved writes all that could not be saved into another folder.
func (s *Session) CopyUnsaved(folder string, then func(error)) {
	snapshots := s.unsaved()
	s.Jobs.Go(func() {
		err := s.Library.CopyTo(folder, newBatch(snapshots).files...)
		s.Return(func() { then(err) })
	})
}
