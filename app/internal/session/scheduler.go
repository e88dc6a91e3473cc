package session

import (
	"sync"
	"time"
)

// Scheduler runs jobs off the owner's goroutine.
type Scheduler interface {
	// Go runs a job after all those given before it.
	Go(job func())
	// Aside runs a long job at once, out of the way of those given to Go.
	Aside(job func())
	// After gives a job to Go once some time has passed.
	After(wait time.Duration, job func())
	// Finish reports whether all the jobs given to Go so far got done in that time.
	Finish(within time.Duration) bool
}

// Background is the real Scheduler. Its zero value is ready.
type Background struct {
	mu   sync.Mutex
	last chan struct{}
}

// Go never blocks: each job waits for the one before it.
func (b *Background) Go(job func()) {
	b.mu.Lock()
	defer b.mu.Unlock()
	before, done := b.last, make(chan struct{})
	b.last = done
	go func() {
		defer close(done)
		if before != nil {
			<-before
		}
		job()
	}()
}

// Aside is as in Scheduler.
func (*Background) Aside(job func()) { go job() }

// After is as in Scheduler.
func (b *Background) After(wait time.Duration, job func()) {
	time.AfterFunc(wait, func() { b.Go(job) })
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
func (inline) Aside(job func())            { job() }
func (inline) After(time.Duration, func()) {}
func (inline) Finish(time.Duration) bool   { return true }
