package desk

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"unbowed/app/internal/store"
	"unbowed/rules/words"
)

// file is what a character's writes build on. Only background jobs touch it.
type file struct{ origin store.Origin }

// Open reads a character and shows it in play.
func (d *Desk) Open(path string) {
	if c := d.opened(path); c != nil {
		c.rescan()
		d.ShowPlay(c)
		return
	}
	Fetch(d, func() (store.Document, error) { return store.Read(path) }, d.Play)
}

// Play shows a character that has just been read or written.
func (d *Desk) Play(doc store.Document) { d.ShowPlay(d.hold(doc)) }

// hold opens a character, unless it is open already.
func (d *Desk) hold(doc store.Document) *Character {
	c := d.opened(doc.Origin.Path)
	if c == nil {
		c = &Character{Document: doc, desk: d, keeper: d.NewKeeper(d.SavingChanged), file: &file{doc.Origin}}
		c.derive()
		d.characters = append(d.characters, c)
		d.Watch(filepath.Dir(doc.Origin.Path))
	}
	return c
}

func (d *Desk) opened(path string) *Character {
	for _, c := range d.characters {
		if store.SamePath(c.Origin.Path, path) {
			return c
		}
	}
	return nil
}

// Forget closes a character whose file was moved away, so that no write brings it back.
func (d *Desk) Forget(path string) {
	if c := d.opened(path); c != nil {
		c.keeper.Keep(nil)
		if t := d.Table; t != nil && t.Members[c.MemberID()] == c {
			delete(t.Members, c.MemberID())
			delete(t.Files, c.MemberID())
			t.unsaved = slices.DeleteFunc(t.unsaved, func(other *Character) bool { return other == c })
		}
		d.characters = slices.DeleteFunc(d.characters, func(other *Character) bool { return other == c })
	}
}

// IsOpen reports whether a character is still open.
func (d *Desk) IsOpen(c *Character) bool { return slices.Contains(d.characters, c) }

// Rescan takes in what other programs have done to the open characters, the campaign and the default house rules.
func (d *Desk) Rescan() {
	d.rescanDefaultRules()
	for _, c := range d.characters {
		c.rescan()
	}
	if d.Table != nil {
		d.Table.rescan()
	}
}

func (c *Character) adopt(doc store.Document) {
	c.Document, c.file = doc, &file{doc.Origin}
	c.announce()
}

func (c *Character) rescan() {
	held, edits := c.file, c.edits
	c.desk.Scheduler.Go(func() {
		if held.origin.OnDisk() {
			return
		}
		// A file that cannot be read is left for the next save to deal with.
		theirs, err := store.Read(held.origin.Path)
		if err != nil || theirs.Origin.Same(held.origin) {
			return
		}
		follows := theirs.Origin.DescendsFrom(held.origin)
		c.desk.onScreen(func() {
			switch unwritten, _ := c.Saving(); {
			case c.file != held || c.edits != edits || unwritten:
				// The save under way will meet their version, and keep both.
			case follows:
				c.adopt(theirs)
			default:
				c.save()
			}
		})
	})
}

func (c *Character) save() {
	if c.savedBy != nil {
		// Written alone, this change would carry half of a shared step to disk.
		c.savedBy.save()
		return
	}
	doc, held, library := c.Document, c.file, c.desk.Library
	c.keeper.Keep(func() error {
		doc.Origin = held.origin
		saved, err := library.Save(doc)
		if errors.Is(err, store.ErrConflict) {
			saved, err = c.desk.keepBoth(doc)
		}
		if err == nil {
			held.origin = saved
		}
		return err
	})
}

// keepBoth moves aside what another program wrote, so that play goes on undisturbed.
func (d *Desk) keepBoth(ours store.Document) (saved store.Origin, err error) {
	name, where := words.Shorten(ours.Record.State.Name, 40), "in the bin folder, since it cannot be read"
	if theirs, unreadable := store.Read(ours.Origin.Path); unreadable != nil {
		saved, err = d.Library.Create(ours.Origin.Path, ours, true)
	} else if kept, failure := d.Library.AddCopy(theirs, "conflicted copy"); failure != nil {
		err = failure
	} else {
		where, ours.Origin = "in the roster as “"+words.Shorten(kept.Record.State.Name, 80)+"”", theirs.Origin
		saved, err = d.Library.Save(ours)
	}
	if err == nil {
		d.onScreen(func() {
			d.Insist(fmt.Sprintf("Something else changed %s at the same time. Both versions are kept: the other is %s.", name, where))
		})
	}
	return saved, err
}
