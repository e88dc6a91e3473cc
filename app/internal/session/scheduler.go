package session

import (
	"sync"
	"time"

	"unbowed/app/internal/platform"
)

// Scheduler runs jobs off the owner's goroutine.
type Scheduler interface {
	// Go runs a job after all those given before it, to Go or to Save.
	Go(job func())
	// Save runs a job after the others given to Save. It never waits for one given to Go, which may be waiting for a download.
	Save(job func())
	// Aside runs a long job at once, out of the way of those given to Go.
	Aside(job func())
	// After gives a job to Save once some time has passed.
	After(wait time.Duration, job func())
	// Finish reports whether all the jobs given to Go and Save so far got done in that time.
	Finish(within time.Duration) bool
}

// Background is the real Scheduler. Its zero value is ready.
type Background struct {
	mu sync.Mutex
	// last and lastSave are closed once the latest job of each queue is done.
	last, lastSave chan struct{}
}

// Go is as in Scheduler, and never blocks.
func (b *Background) Go(job func()) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.last = startAfter(job, b.last, b.lastSave)
}

// Save is as in Scheduler, and never blocks.
func (b *Background) Save(job func()) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.lastSave = startAfter(job, b.lastSave)
}

func startAfter(job func(), earlier ...chan struct{}) chan struct{} {
	done := make(chan struct{})
	platform.Go(func() {
		defer close(done)
		for _, before := range earlier {
			if before != nil {
				<-before
			}
		}
		job()
	})
	return done
}

// Aside is as in Scheduler.
func (*Background) Aside(job func()) { platform.Go(job) }

// After is as in Scheduler.
func (b *Background) After(wait time.Duration, job func()) {
	time.AfterFunc(wait, func() { b.Save(job) })
}

// Finish is as in Scheduler.
func (b *Background) Finish(within time.Duration) bool {
	done := make(chan struct{})
	b.Go(func() { close(done) })
	select {
	case <-done:
		return true
	case <-time.After(within):
		return false
	}
}

// inline does each job at once, for a command, which has nothing else to do meanwhile.
type inline struct{}

func (inline) Go(job func())               { job() }
func (inline) Save(job func())             { job() }
func (inline) Aside(job func())            { job() }
func (inline) After(time.Duration, func()) {}
func (inline) Finish(time.Duration) bool   { return true }
