package session

import (
	"cmp"
	"errors"
	"fmt"
	"time"

	"unbowed/app/internal/format"
)

// snapshot is a copy of an open character or campaign, for the background to write.
type snapshot struct {
	of     *file
	edits  int
	stored format.File
}

func (s *Session) unsaved() (all []snapshot) {
	for _, f := range s.files() {
		if unwritten, _ := f.Saving(); unwritten {
			all = append(all, snapshot{f, f.edits, f.stored.Snapshot()})
		}
	}
	return all
}

// batch is the snapshots that are still to be written, each with a copy that follows what is on disk now.
type batch struct {
	snapshots []snapshot
	files     []format.File
}

func newBatch(snapshots []snapshot) (b batch) {
	for _, one := range snapshots {
		if origin, written := one.of.onDisk(); written < one.edits {
			file := one.stored.Snapshot()
			file.Info().Origin = origin
			b.snapshots, b.files = append(b.snapshots, one), append(b.files, file)
		}
	}
	return b
}

func (b batch) note(failures []error) {
	for i, one := range b.snapshots {
		one.of.mu.Lock()
		one.of.origin, one.of.failure = b.files[i].Info().Origin, failures[i]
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
	s.saver.Write(func() error {
		b := newBatch(snapshots)
		saved := s.Library.Save(b.files...)
		b.note(saved.Failures)
		s.Return(func() {
			s.warn(saved.Warnings...)
			s.tellOfClashes(saved.Clashes)
		})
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
	writers, flushed := s.writers, make(chan error, 1)
	s.Jobs.Save(func() {
		var failures []error
		for _, writer := range writers {
			failures = append(failures, writer.flush())
		}
		flushed <- cmp.Or(failures...)
	})
	failure := errors.New("saving took too long")
	s.Jobs.Finish(closingTime)
	if len(flushed) > 0 {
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
	Run(s, func() error { return s.Library.CopyTo(folder, newBatch(snapshots).files...) }, then)
}
