package session

import (
	"path/filepath"
	"slices"

	"unbowed/app/internal/store"
	"unbowed/rules/campaign"
)

// ties are the campaigns that a character's steps name, and the characters that a campaign's steps could touch.
type ties struct {
	campaigns  map[string]bool
	characters map[campaign.MemberID]bool
}

func (t ties) addCharacter(doc store.Document) {
	for _, step := range slices.Concat(doc.Record.Undo, doc.Record.Redo) {
		t.campaigns[step.Campaign] = true
	}
}

func (t ties) addCampaign(c store.Campaign) {
	add := func(state campaign.State) {
		for _, id := range state.Characters() {
			t.characters[id] = true
		}
	}
	add(c.Book.State)
	for _, step := range slices.Concat(c.Book.Undo, c.Book.Redo) {
		if step.State != nil {
			add(*step.State)
		}
	}
}

// loading reads, in the background, all that is tied to what is open and is not open yet.
type loading struct {
	library store.Library
	ties
	// paths and ids are those of all that is open or has been read, and seated of the members among them.
	paths       map[string]bool
	ids, seated map[campaign.MemberID]bool
	// relist has the library listed again, even if no member is missing.
	relist bool

	files     map[campaign.MemberID]store.Entry
	docs      []store.Document
	campaigns []store.Campaign
	// toSave are the files that lack changes made on this computer.
	toSave   map[string]bool
	problems []error
}

func (s *Session) newLoading() *loading {
	l := &loading{
		library: s.Library, ties: ties{make(map[string]bool), make(map[campaign.MemberID]bool)}, toSave: make(map[string]bool),
		paths: make(map[string]bool), ids: make(map[campaign.MemberID]bool), seated: make(map[campaign.MemberID]bool),
	}
	for _, c := range s.characters {
		l.knowCharacter(c.Document)
	}
	for _, g := range s.campaigns {
		l.knowCampaign(g.Campaign)
	}
	for id := range s.members {
		l.seated[id] = true
	}
	return l
}

func (l *loading) knowCharacter(doc store.Document) {
	l.paths[doc.Origin.Path], l.ids[doc.MemberID()] = true, true
	l.addCharacter(doc)
}

func (l *loading) knowCampaign(c store.Campaign) {
	l.paths[c.Origin.Path] = true
	l.addCampaign(c)
}

func (l *loading) has(path string) bool {
	if l.paths[path] {
		return true
	}
	for known := range l.paths {
		if store.SamePath(known, path) {
			return true
		}
	}
	return false
}

func (l *loading) readCharacter(path string) error {
	if l.has(path) {
		return nil
	}
	doc, err := l.library.Open(path)
	if err == nil {
		l.docs, l.toSave[path] = append(l.docs, doc), doc.Origin.Rescued() || l.library.Overtaken(path)
		l.knowCharacter(doc)
	}
	return err
}

func (l *loading) readCampaign(path string) error {
	if l.has(path) {
		return nil
	}
	c, err := l.library.OpenCampaign(path)
	if err == nil {
		l.campaigns, l.toSave[path] = append(l.campaigns, c), c.Origin.Rescued() || l.library.Overtaken(path)
		l.knowCampaign(c)
	}
	return err
}

// followTies goes on until no campaign of an open character, and no character of an open campaign, is left.
func (l *loading) followTies() {
	gatherings := l.library.Gatherings(l.has)
	for read := -1; read < len(l.docs)+len(l.campaigns); {
		read = len(l.docs) + len(l.campaigns)
		gatherings = slices.DeleteFunc(gatherings, func(g store.Gathering) bool {
			tied := l.ties.campaigns[g.ID.String()] || slices.ContainsFunc(g.Members, func(m campaign.Member) bool { return l.ids[m.ID] })
			if tied {
				l.problems = append(l.problems, l.readCampaign(g.Path))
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
			l.problems = append(l.problems, l.readCharacter(entry.Path))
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
	newFile := func(origin store.Origin) *file {
		f := &file{origin: origin}
		// A command writes only what it changes.
		if l.toSave[origin.Path] && !s.command {
			f.edits, toSave = 1, true
		}
		return f
	}
	for _, doc := range l.docs {
		if s.Opened(doc.Origin.Path) == nil {
			s.characters = append(s.characters, &Character{Document: doc, file: newFile(doc.Origin), session: s})
			s.Watch(filepath.Dir(doc.Origin.Path))
		}
	}
	for _, c := range l.campaigns {
		if s.openedCampaign(c.Origin.Path) == nil {
			s.campaigns = append(s.campaigns, &Campaign{Campaign: c, file: newFile(c.Origin), session: s})
		}
	}
	if l.files != nil {
		s.seat(l.files)
	}
	s.Watch(s.Library.Campaigns())
	s.deriveAll()
	s.warn(l.problems...)
	if toSave {
		s.save()
	}
}

func (s *Session) seat(files map[campaign.MemberID]store.Entry) {
	s.Files = files
	for _, c := range s.characters {
		if entry, listed := files[c.MemberID()]; listed && store.SamePath(entry.Path, c.Origin.Path) {
			s.members[c.MemberID()] = c
		}
	}
}

func (s *Session) deriveAll() {
	for _, c := range s.characters {
		c.derive()
	}
}
