package session

import (
	"maps"

	"unbowed/app/internal/disk"
	"unbowed/app/internal/format"
	"unbowed/app/internal/store"
	"unbowed/rules/campaign"
)

// Rescan takes in what other programs have done to the open characters and campaigns, and to the default house rules.
func (s *Session) Rescan() {
	s.rescanDefaultRules()
	var looks []func(*loading) (adopt func())
	for _, f := range s.files() {
		looks = append(looks, f.look())
	}
	var adoptions []func()
	found := false
	s.load(func(l *loading) error {
		for _, look := range looks {
			if adopt := look(l); adopt != nil {
				adoptions = append(adoptions, adopt)
			}
		}
		l.followTies()
		found = len(adoptions)+len(l.found) > 0
		return nil
	}, func(error) {
		// All are taken in at once, since they may be the files of one step.
		for _, adopt := range adoptions {
			adopt()
		}
		if found {
			maps.DeleteFunc(s.members, func(id campaign.MemberID, c *Character) bool { return c.MemberID() != id })
			s.deriveAll()
			s.changed()
		}
		s.settle(func(bool) { s.listener.Rescanned() })
	})
}

// look gives the background's part in checking one file, which in turn gives the owner's if the file has changed.
// It never writes the file: if both computers answered a clash with a write, they would clash again, for ever.
func (f *file) look() func(*loading) func() {
	edits, shown := f.edits, f.stored.Snapshot()
	return func(l *loading) func() {
		ours, written := f.onDisk()
		// A save will meet their version, or has, and keeps both.
		if written != edits || disk.Unchanged(ours) {
			return nil
		}
		theirs := shown.Snapshot()
		if disk.Read(ours.Path, theirs) != nil {
			// So will the next one.
			return nil
		}
		if !theirs.Info().Origin.DescendsFrom(ours) {
			shown.Info().Origin = ours
			clash, err := keepReplaced(l.library, shown)
			if l.noteClash(clash, err); err != nil {
				return nil
			}
		}
		l.know(theirs)
		return func() {
			if now, _ := f.onDisk(); f.edits != edits || !now.Same(ours) {
				return
			}
			f.adopt(theirs)
			f.mu.Lock()
			defer f.mu.Unlock()
			f.origin = theirs.Info().Origin
		}
	}
}

// keepReplaced sets aside the version on screen, unless another computer wrote it and so looks after it.
func keepReplaced(library store.Library, shown format.File) (disk.Clash, error) {
	origin := shown.Info().Origin
	clash, err := library.KeepOvertaken(origin.Path)
	if err == nil && clash.Copy == "" && library.WroteLast(origin) {
		return library.SetAside(origin.Path, shown)
	}
	return clash, err
}
