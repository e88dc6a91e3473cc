package desk

import (
	"errors"
	"fmt"
	"slices"

	"unbowed/app/internal/store"
	"unbowed/rules/campaign"
	"unbowed/rules/words"
)

// seating is a campaign's characters as read from the library.
type seating struct {
	files    map[campaign.MemberID]store.Entry
	docs     []store.Document
	problems []error
}

func readSeating(library store.Library, wanted []campaign.MemberID) seating {
	s := seating{files: library.Find()}
	for _, id := range wanted {
		if entry, found := s.files[id]; found {
			if doc, err := store.Read(entry.Path); err != nil {
				s.problems = append(s.problems, err)
			} else {
				s.docs = append(s.docs, doc)
			}
		}
	}
	return s
}

func (t *Table) seat(s seating) {
	t.Files = s.files
	for _, doc := range s.docs {
		t.Members[doc.MemberID()] = t.desk.hold(doc)
	}
	if err := errors.Join(s.problems...); err != nil {
		t.desk.Warn(err)
	}
}

// unseated lists the members who are not open yet.
func (t *Table) unseated() (ids []campaign.MemberID) {
	for _, member := range t.State().Members {
		if t.Members[member.ID] == nil {
			ids = append(ids, member.ID)
		}
	}
	return ids
}

// OpenTable reads a campaign and its party, and makes it the open one.
func (d *Desk) OpenTable(path string, then func()) {
	if d.Table != nil && d.Table.Origin.Path == path {
		d.Table.Reseat(then)
		return
	}
	Fetch(d, func() (store.Campaign, error) { return store.ReadCampaign(path) }, func(c store.Campaign) { d.TakeTable(c, then) })
}

// TakeTable makes a campaign that has just been read or written the open one.
func (d *Desk) TakeTable(c store.Campaign, then func()) {
	t := &Table{Campaign: c, Members: make(map[campaign.MemberID]*Character), desk: d, file: &file{c.Origin}}
	t.keeper = d.NewKeeper(t.saved)
	t.Reseat(func() {
		d.Table = t
		d.Configure(func(settings *store.Settings) { settings.Campaign = c.ID.String() })
		d.Watch(d.Library.Campaigns())
		then()
	})
}

// LastTable opens the campaign last used, or else any, and says if there is none.
func (d *Desk) LastTable(then func()) {
	if d.Table != nil {
		d.Table.Reseat(then)
		return
	}
	wanted := d.Settings.Campaign
	Fetch(d, func() (path string, _ error) {
		entries, _ := d.Library.ListCampaigns()
		for i, entry := range entries {
			if i == 0 || entry.ID.String() == wanted {
				path = entry.Path
			}
		}
		return path, nil
	}, func(path string) {
		if path == "" {
			then()
		} else {
			d.OpenTable(path, then)
		}
	})
}

// NewTable starts a campaign and opens it.
func (d *Desk) NewTable(name, houseRules string, then func()) error {
	c, err := store.NewCampaign(name, houseRules)
	if err == nil {
		Fetch(d, func() (store.Campaign, error) { return d.Library.AddCampaign(c) }, func(c store.Campaign) { d.TakeTable(c, then) })
	}
	return err
}

// Reseat looks for the characters' files again.
func (t *Table) Reseat(then func()) { t.reseat(t.unseated(), then) }

func (t *Table) reseat(wanted []campaign.MemberID, then func()) {
	library := t.desk.Library
	Fetch(t.desk, func() (seating, error) { return readSeating(library, wanted), nil }, func(s seating) {
		t.seat(s)
		then()
	})
}

// seatNewcomers opens a member that an undo brought back.
func (t *Table) seatNewcomers() {
	if slices.ContainsFunc(t.unseated(), func(id campaign.MemberID) bool { return t.Files[id].Path != "" }) {
		t.Reseat(t.desk.Changed)
	}
}

// Join opens a character of the library and adds it to the party.
func (t *Table) Join(id campaign.MemberID, then func()) {
	t.reseat([]campaign.MemberID{id}, func() {
		t.desk.Refuse(t.Do(campaign.Join{Member: id}))
		then()
	})
}

func (t *Table) save() {
	c, held, d := t.Campaign, t.file, t.desk
	var docs []store.Document
	var files []*file
	for _, member := range t.unsaved {
		// This write is newer than any of the member's own.
		member.keeper.Keep(nil)
		docs, files = append(docs, member.Document), append(files, member.file)
	}
	t.keeper.Keep(func() error {
		members := make([]*store.Document, len(docs))
		for i := range docs {
			docs[i].Origin, members[i] = files[i].origin, &docs[i]
		}
		c.Origin = held.origin
		setAside, err := d.Library.Commit(&c, members)
		held.origin = c.Origin
		for i := range docs {
			files[i].origin = docs[i].Origin
		}
		if len(setAside) > 0 {
			d.onScreen(func() {
				d.Insist(fmt.Sprintf("Something else changed the campaign's files at the same time. Both versions are kept: see %s.", words.List(setAside, "and")))
			})
		}
		return err
	})
}

func (t *Table) saved() {
	if unwritten, _ := t.keeper.State(); !unwritten {
		for _, member := range t.unsaved {
			member.savedBy = nil
		}
		t.unsaved = nil
	}
	t.desk.SavingChanged()
}

// Saving reports whether a change is still unwritten, and why if a write failed.
func (t *Table) Saving() (unwritten bool, failure error) { return t.keeper.State() }

// CloseTable forgets a campaign whose file was moved away.
func (d *Desk) CloseTable() {
	if d.Table != nil {
		d.Table.keeper.Keep(nil)
		d.Table = nil
	}
}

func (t *Table) rescan() {
	held, edits := t.file, t.edits
	t.desk.Scheduler.Go(func() {
		if held.origin.OnDisk() {
			return
		}
		theirs, err := store.ReadCampaign(held.origin.Path)
		if err != nil || theirs.Origin.Same(held.origin) {
			return
		}
		follows := theirs.Origin.DescendsFrom(held.origin)
		t.desk.onScreen(func() {
			switch unwritten, _ := t.Saving(); {
			case t.file != held || t.edits != edits || unwritten:
				// The save under way will meet their version, and keep both.
			case follows:
				t.Campaign, t.file, t.Waiting = theirs, &file{theirs.Origin}, nil
				t.Reseat(t.desk.Changed)
			default:
				t.save()
			}
		})
	})
}
