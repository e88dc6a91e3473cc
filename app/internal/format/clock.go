package format

import (
	"sync"
	"time"
)

var clock struct {
	sync.Mutex
	last time.Time
}

// Now is the time to store. Merges go by the order of times, and the clock of Windows stands still between
// its ticks, so each is later than the last. A clock that has been set back is believed.
func Now() time.Time {
	const finest, setBack = time.Microsecond, time.Second
	clock.Lock()
	defer clock.Unlock()
	now := time.Now().Truncate(finest)
	if behind := clock.last.Sub(now); behind >= 0 && behind < setBack {
		now = clock.last.Add(finest)
	}
	clock.last = now
	return now
}
