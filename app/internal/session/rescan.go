package session

import "unbowed/app/internal/disk"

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
			s.deriveAll()
			s.changed()
		}
		s.listener.Rescanned()
	})
}

// look gives the background's part in checking one file, which in turn gives the owner's if the file has changed.
func (f *file) look() func(*loading) func() {
	edits, theirs := f.edits, f.stored.Snapshot()
	return func(l *loading) func() {
		ours, written := f.onDisk()
		// A save under way will meet their version, and keep both.
		if written < edits || disk.Unchanged(ours) {
			return nil
		}
		if disk.Read(ours.Path, theirs) != nil {
			// So will the next one.
			return nil
		}
		l.know(theirs)
		return func() {
			now, _ := f.onDisk()
			switch {
			case f.edits != edits || !now.Same(ours):
			case theirs.Info().Origin.DescendsFrom(ours):
				f.adopt(theirs)
				f.mu.Lock()
				f.origin = theirs.Info().Origin
				f.mu.Unlock()
			default:
				// Theirs lacks our changes, so ours is written again, beside it.
				f.edits++
			}
		}
	}
}
