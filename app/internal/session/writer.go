package session

import (
	"sync"
	"time"
)

const retryWait = 2 * time.Second

// Writer does the latest of some writes in the background, and tries again for as long as that fails.
// It never needs the owner to finish one.
type Writer struct {
	session *Session

	mu       sync.Mutex
	pending  func() error
	version  int
	failure  error
	retrying bool
}

// NewWriter is for a file of the owner's, such as the settings.
func (s *Session) NewWriter() *Writer {
	w := &Writer{session: s}
	s.writers = append(s.writers, w)
	return w
}

// Write takes a write in place of any that has not started. The write must hold
// its own copy of the data. Nil gives up on a failing one.
func (w *Writer) Write(write func() error) {
	w.mu.Lock()
	w.pending = write
	w.version++
	w.mu.Unlock()
	w.session.Jobs.Save(w.attempt)
}

func (w *Writer) state() (unwritten bool, failure error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.pending != nil, w.failure
}

func (w *Writer) flush() (err error) {
	w.mu.Lock()
	write, version := w.pending, w.version
	w.mu.Unlock()
	if write != nil {
		err = write()
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	w.failure = err
	if err == nil && w.version == version {
		w.pending = nil
	}
	return err
}

// attempt runs only as a job, so retrying needs no lock.
func (w *Writer) attempt() {
	s := w.session
	if s.closed.Load() {
		// Closing makes the last attempt.
		return
	}
	failure := w.flush()
	if failure != nil && !w.retrying {
		w.retrying = true
		s.Jobs.After(retryWait, func() {
			w.retrying = false
			w.attempt()
		})
	}
	s.Return(s.listener.SavingChanged)
}

// Unsaved gives the reason that some change is not on disk, or nil.
func (s *Session) Unsaved() error {
	for _, writer := range s.writers {
		if _, failure := writer.state(); failure != nil {
			return failure
		}
	}
	return nil
}
