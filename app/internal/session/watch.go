package session

import (
	"path/filepath"
	"strings"
	"time"

	"github.com/fsnotify/fsnotify"

	"unbowed/app/internal/format"
	"unbowed/app/internal/platform"
	"unbowed/app/internal/store"
)

// quietTime is how long a folder must rest before it is read again.
const quietTime = 150 * time.Millisecond

// watcher tells when the library's files change. Where a folder cannot be watched, it takes a Rescan to see that.
type watcher struct {
	changed func()
	events  *fsnotify.Watcher
}

// Watch has a change in a folder followed by a Rescan.
func (s *Session) Watch(folder string) {
	w := s.watcher
	if w == nil || s.closed.Load() {
		return
	}
	if w.events == nil {
		events, err := fsnotify.NewWatcher()
		if err != nil {
			return
		}
		w.events = events
		platform.Go(func() { w.listen(events) })
	}
	// A folder that is not there yet is added once something in it opens.
	_ = w.events.Add(folder)
}

func (w *watcher) listen(events *fsnotify.Watcher) {
	var rested <-chan time.Time
	for {
		select {
		case event, open := <-events.Events:
			if !open {
				return
			}
			switch strings.ToLower(filepath.Ext(event.Name)) {
			case format.Extension, format.CampaignExtension, store.RulesExtension:
				rested = time.After(quietTime)
			}
		case <-events.Errors: //nolint:errcheck // Whatever was missed, reading the folder again makes up for it.
			rested = time.After(quietTime)
		case <-rested:
			w.changed()
		}
	}
}

func (w *watcher) close() {
	if w != nil && w.events != nil {
		// Nothing is left to do about a watch that will not end.
		_ = w.events.Close()
	}
}
