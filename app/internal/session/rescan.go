package session

import "unbowed/app/internal/store"

// Rescan takes in what other programs have done to the open characters and campaigns, and to the default house rules.
func (s *Session) Rescan() {
	s.rescanDefaultRules()
	var looks []func(*loading) (adopt func())
	for _, c := range s.characters {
		looks = append(looks, look(c.file, store.Read, func(doc store.Document) store.Origin { return doc.Origin },
			(*loading).knowCharacter, func(doc store.Document) { c.Document = doc }))
	}
	for _, g := range s.campaigns {
		looks = append(looks, look(g.file, store.ReadCampaign, func(c store.Campaign) store.Origin { return c.Origin },
			(*loading).knowCampaign, func(c store.Campaign) { g.Campaign = c }))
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
		found = len(adoptions)+len(l.docs)+len(l.campaigns) > 0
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
func look[T any](f *file, read func(string) (T, error), originOf func(T) store.Origin, know func(*loading, T), become func(T)) func(*loading) func() {
	edits := f.edits
	return func(l *loading) func() {
		ours, written := f.onDisk()
		// A save under way will meet their version, and keep both.
		if written < edits || ours.OnDisk() {
			return nil
		}
		theirs, unreadable := read(ours.Path)
		if unreadable != nil {
			// So will the next one.
			return nil
		}
		know(l, theirs)
		return func() {
			now, _ := f.onDisk()
			switch {
			case f.edits != edits || !now.Same(ours):
			case originOf(theirs).DescendsFrom(ours):
				become(theirs)
				f.mu.Lock()
				f.origin = originOf(theirs)
				f.mu.Unlock()
			default:
				// Theirs lacks our changes, so ours is written again, beside it.
				f.edits++
			}
		}
	}
}
