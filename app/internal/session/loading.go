package session

import (
	"path/filepath"
	"slices"

	"unbowed/app/internal/disk"
	"unbowed/app/internal/format"
	"unbowed/app/internal/store"
	"unbowed/rules/campaign"
)

// loading reads, in the background, all that is tied to what is open and is not open yet.
type loading struct {
	library store.Library
	// campaigns are those that a character's steps name, and characters those that a campaign's steps could touch.
	campaigns  map[string]bool
	characters map[campaign.MemberID]bool
	// paths and ids are those of all that is open or has been read, and seated of the members among them.
	paths       map[string]bool
	ids, seated map[campaign.MemberID]bool
	// relist has the library listed again, even if no member is missing.
	relist bool

	files map[campaign.MemberID]store.Entry
	found []format.File
	// command is as in Session: it leaves a file that was overtaken to its commit.
	command  bool
	clashes  []disk.Clash
	problems []error
}

func (s *Session) newLoading() *loading {
	l := &loading{
		library: s.Library, campaigns: make(map[string]bool), characters: make(map[campaign.MemberID]bool), command: s.command,
		paths: make(map[string]bool), ids: make(map[campaign.MemberID]bool), seated: make(map[campaign.MemberID]bool),
	}
	for _, f := range s.files() {
		l.know(f.stored)
	}
	for id := range s.members {
		l.seated[id] = true
	}
	return l
}

// know notes a file, and all that it is tied to.
func (l *loading) know(file format.File) {
	l.paths[file.Info().Origin.Path] = true
	switch file := file.(type) {
	case *format.Document:
		l.ids[file.MemberID()] = true
		for _, step := range slices.Concat(file.Record.Undo, file.Record.Redo) {
			l.campaigns[step.Campaign] = true
		}
	case *format.Campaign:
		ids := file.Book.State.Characters()
		for _, step := range slices.Concat(file.Book.Undo, file.Book.Redo) {
			if step.State != nil {
				ids = append(ids, step.State.Characters()...)
			}
		}
		for _, id := range ids {
			l.characters[id] = true
		}
	}
}

func (l *loading) read(path string, into format.File) error {
	if l.has(path) {
		return nil
	}
	if err := l.library.Load(path, into); err != nil {
		return err
	}
	l.found = append(l.found, into)
	l.know(into)
	if !l.command {
		l.noteClash(l.library.KeepOvertaken(path))
	}
	return nil
}

func (l *loading) noteClash(clash disk.Clash, err error) {
	if err != nil {
		l.problems = append(l.problems, err)
	} else {
		l.clashes = append(l.clashes, clash)
	}
}

func (l *loading) has(path string) bool {
	if l.paths[path] {
		return true
	}
	for known := range l.paths {
		if disk.SamePath(known, path) {
			return true
		}
	}
	return false
}

// followTies goes on until no campaign of an open character, and no character of an open campaign, is left.
func (l *loading) followTies() {
	parties := l.library.Parties(l.has)
	for read := -1; read < len(l.found); {
		read = len(l.found)
		parties = slices.DeleteFunc(parties, func(party store.Party) bool {
			seats := slices.ContainsFunc(party.Members, func(m campaign.Member) bool { return l.ids[m.ID] })
			// A conflicted copy lists the same party, but has no claim on it until it is played.
			tied := l.campaigns[party.ID.String()] || (seats && disk.CopiedFrom(party.Path) == "")
			if tied {
				l.problems = append(l.problems, l.read(party.Path, &format.Campaign{}))
			}
			return tied
		})
		l.readMembers()
	}
}

func (l *loading) readMembers() {
	if l.relist {
		clear(l.seated)
		l.files, l.relist = l.library.Find(), false
	}
	for id := range l.characters {
		if l.seated[id] {
			continue
		}
		if l.files == nil {
			l.files = l.library.Find()
		}
		l.seated[id] = true
		if entry, found := l.files[id]; found {
			l.problems = append(l.problems, l.read(entry.Path, &format.Document{}))
		}
	}
}

// load does some first reading and follows its ties, and then opens all that was read.
func (s *Session) load(first func(*loading) error, then func(error)) {
	l := s.newLoading()
	s.Jobs.Go(func() {
		err := first(l)
		if err == nil {
			l.followTies()
		}
		s.Return(func() {
			s.take(l)
			then(err)
		})
	})
}

func (s *Session) take(l *loading) {
	toSave := false
	for _, read := range l.found {
		path := read.Info().Origin.Path
		if byPath(s.files(), path) != nil {
			continue
		}
		f := s.add(read)
		s.Watch(filepath.Dir(path))
		// A command writes only what it changes.
		if read.Info().Origin.Rescued() && !s.command {
			f.edits, toSave = 1, true
		}
	}
	if l.files != nil {
		s.seat(l.files)
	}
	s.Watch(s.Library.Campaigns())
	s.deriveAll()
	s.warn(l.problems...)
	s.tellOfClashes(l.clashes)
	if toSave {
		s.save()
	}
}

func (s *Session) seat(files map[campaign.MemberID]store.Entry) {
	s.Files = files
	for _, c := range s.characters {
		if entry, listed := files[c.MemberID()]; listed && disk.SamePath(entry.Path, c.Origin.Path) {
			s.members[c.MemberID()] = c
		}
	}
}

func (s *Session) deriveAll() {
	for _, c := range s.characters {
		c.derive()
	}
}
