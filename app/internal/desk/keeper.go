package desk

import (
	"sync"
	"time"
)

const retryWait = 2 * time.Second

// Keeper writes the latest version of one file in the background, and tries
// again for as long as that fails. It never needs the window to finish a write.
type Keeper struct {
	desk    *Desk
	changed func()

	mu       sync.Mutex
	pending  func() error
	version  int
	failure  error
	retrying bool
}

// NewKeeper calls changed, if given, after each attempt to write.
func (d *Desk) NewKeeper(changed func()) *Keeper {
	k := &Keeper{desk: d, changed: changed}
	d.keepers = append(d.keepers, k)
	return k
}

// Keep takes a write in place of any that has not started. The write must hold
// its own copy of the data. Nil gives up on a failing one.
func (k *Keeper) Keep(write func() error) {
	k.mu.Lock()
	k.pending = write
	k.version++
	k.mu.Unlock()
	k.desk.Scheduler.Go(k.attempt)
}

// State reports whether anything is still unwritten, and why if a write failed.
func (k *Keeper) State() (unwritten bool, failure error) {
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
	if k.failure = err; err == nil && k.version == version {
		k.pending = nil
	}
	return err
}

// attempt runs only as a job, so retrying needs no lock.
func (k *Keeper) attempt() {
	if k.flush() != nil && !k.retrying {
		k.retrying = true
		k.desk.Scheduler.After(retryWait, func() {
			k.retrying = false
			k.attempt()
		})
	}
	k.desk.onScreen(func() {
		k.desk.Notices.showUnsaved(k.desk.Unsaved())
		if k.changed != nil {
			k.changed()
		}
	})
}

// Unsaved gives the reason that some change is not on disk, or nil.
func (d *Desk) Unsaved() error {
	for _, keeper := range d.keepers {
		if _, failure := keeper.State(); failure != nil {
			return failure
		}
	}
	return nil
}
