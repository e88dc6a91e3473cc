package app

import (
	"path/filepath"
	"strings"
	"time"

	"github.com/fsnotify/fsnotify"

	"unbowed/app/internal/store"
)

// calm is how long a folder must rest before it is read again.
const calm = 150 * time.Millisecond

// folderWatcher tells when the library's files change. Where a folder cannot be
// watched, changes still show when the window next comes to the front.
type folderWatcher struct {
	changed func()
	events  *fsnotify.Watcher
}

func (w *folderWatcher) watch(folder string) {
	if w.events == nil {
		events, err := fsnotify.NewWatcher()
		if err != nil {
			return
		}
		w.events = events
		go w.listen(events)
	}
	_ = w.events.Add(folder)
}

func (w *folderWatcher) listen(events *fsnotify.Watcher) {
	var rested <-chan time.Time
	for {
		select {
		case event, open := <-events.Events:
			if !open {
				return
			}
			switch strings.ToLower(filepath.Ext(event.Name)) {
			case store.Extension, store.CampaignExtension, store.RulesExtension:
				rested = time.After(calm)
			}
		case <-events.Errors: //nolint:errcheck // Whatever was missed, reading the folder again makes up for it.
			rested = time.After(calm)
		case <-rested:
			w.changed()
		}
	}
}

func (w *folderWatcher) close() {
	if w.events != nil {
		_ = w.events.Close()
	}
}
