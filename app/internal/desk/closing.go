package desk

import (
	"errors"
	"fmt"
	"time"

	"unbowed/app/internal/store"
	"unbowed/widgets"
)

// closingTime leaves room for a rescue within the five seconds that a system gives at shutdown.
const closingTime = 3 * time.Second

// Leave stops background work from reporting to a window that is closing.
func (d *Desk) Leave() { d.closed.Store(true) }

// onClosing is for text in a dialog, to be kept if the window closes over it.
func (d *Desk) onClosing(dialog *widgets.Dialog, keep func()) {
	d.halfTyped = func() {
		if dialog.Shown() {
			keep()
		}
	}
}

// Close finishes all pending writes. What cannot be written in time is rescued for the next start.
func (d *Desk) Close() error {
	if d.halfTyped != nil {
		d.halfTyped()
	}
	d.Leave()
	keepers, flushed := d.keepers, make(chan error, 1)
	d.Scheduler.Go(func() {
		var first error
		for _, keeper := range keepers {
			if failure := keeper.flush(); first == nil {
				first = failure
			}
		}
		flushed <- first
	})
	failure := errors.New("saving took too long")
	if d.Scheduler.Finish(closingTime) {
		failure = <-flushed
	}
	docs, campaigns := d.unsaved()
	if failure == nil || len(docs)+len(campaigns) == 0 {
		return failure
	}
	folder, err := d.Library.Rescue("", docs, campaigns)
	if err != nil {
		return fmt.Errorf("%w, and no rescue copy could be written either", failure)
	}
	return fmt.Errorf("%w; a copy is in %s, and the next start brings it back", failure, folder)
}

func (d *Desk) unsaved() (docs []store.Document, campaigns []store.Campaign) {
	for _, c := range d.characters {
		if unwritten, _ := c.Saving(); unwritten {
			docs = append(docs, c.Document)
		}
	}
	if d.Table != nil {
		if unwritten, _ := d.Table.Saving(); unwritten {
			campaigns = append(campaigns, d.Table.Campaign)
		}
	}
	return docs, campaigns
}

// Rescue writes all that could not be saved into another folder, and gives up on saving it here.
func (d *Desk) Rescue(folder string, done func()) {
	docs, campaigns := d.unsaved()
	library := d.Library
	Fetch(d, func() (string, error) { return library.Rescue(folder, docs, campaigns) }, func(string) {
		for _, keeper := range d.keepers {
			keeper.Keep(nil)
		}
		done()
	})
}
