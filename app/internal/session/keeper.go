package session

import (
	"sync"
	"time"
)

const retryWait = 2 * time.Second

// Keeper does the latest of some writes in the background, and tries again for as long as that fails.
// It never needs the owner to finish one.
type Keeper struct {
	session *Session

	mu       sync.Mutex
	pending  func() error
	version  int
	failure  error
	retrying bool
}

// NewKeeper is for a file of the owner's, such as the settings.
func (s *Session) NewKeeper() *Keeper {
	k := &Keeper{session: s}
	s.keepers = append(s.keepers, k)
	return k
}

// Keep takes a write in place of any that has not started. The write must hold
// its own copy of the data. Nil gives up on a failing one.
func (k *Keeper) Keep(write func() error) {
	k.mu.Lock()
	k.pending = write
	k.version++
	k.mu.Unlock()
	k.session.Jobs.Save(k.attempt)
}

func (k *Keeper) state() (unwritten bool, failure error) {
	k.mu.Lock()
	defer k.mu.Unlock()
	return k.pending != nil, k.failure
}

func (k *Keeper) flush() (err error) {
	k.mu.Lock()
	write, version := k.pending, k.version
	k.mu.Unlock()
	if write != nil {
		err = write()
	}
	k.mu.Lock()
	defer k.mu.Unlock()
	k.failure = err
	if err == nil && k.version == version {
		k.pending = nil
	}
	return err
}

// attempt runs only as a job, so retrying needs no lock.
func (k *Keeper) attempt() {
	s := k.session
	if s.closed.Load() {
		// Closing makes the last attempt.
		return
	}
	failure := k.flush()
	if failure != nil && !k.retrying {
		k.retrying = true
		s.Jobs.After(retryWait, func() {
			k.retrying = false
			k.attempt()
		})
	}
	s.Return(s.listener.SavingChanged)
}

// Unsaved gives the reason that some change is not on disk, or nil.
func (s *Session) Unsaved() error {
	for _, keeper := range s.keepers {
		if _, failure := keeper.state(); failure != nil {
			return failure
		}
	}
	return nil
}
