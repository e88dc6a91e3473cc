// Package session is the open library, and the one door to it for the window and the command line alike.
// It loads a character or a campaign with all that a step could touch, applies steps, answers questions,
// undoes, saves and watches.
package session

import (
	"errors"
	"strings"
	"sync/atomic"

	"unbowed/app/internal/disk"
	"unbowed/app/internal/store"
	"unbowed/rules/campaign"
	"unbowed/rules/dice"
	"unbowed/rules/rulesfile"
	"unbowed/rules/words"
)

// Config is what a session stands on.
type Config struct {
	Library store.Library
	Random  dice.Source
	Jobs    Scheduler
	// Post runs a function on the goroutine that owns the session.
	Post func(func())
	// Watching has the session follow what other programs do to its files.
	Watching bool
}

// Listener hears of changes, on the owner's goroutine.
type Listener interface {
	// Changed follows a change to a character or a campaign, and SavingChanged one to what is on disk.
	Changed()
	SavingChanged()
	// Rescanned follows a look at what other programs have done.
	Rescanned()
	// Notify gives news that the player must not miss.
	Notify(text string)
	Warn(err error)
	// Clashed gives the versions that have been set aside as conflicted copies.
	Clashed([]disk.Clash)
}

// Session is used from one goroutine, its owner. Disk work runs on its Scheduler.
type Session struct {
	Config
	// OwnDice makes every roll wait for a real die, and PlayersCall only the members' own.
	OwnDice, PlayersCall bool
	// Files lists every character of the library by id, as of the last time that a campaign needed to know.
	Files map[campaign.MemberID]store.Entry

	listener   Listener
	characters []*Character
	campaigns  []*Campaign
	// members holds the one file by which the campaigns know each character.
	members map[campaign.MemberID]*Character
	// returned is the latest sheets to come back.
	returned []returnedStep
	saver    *Writer
	writers  []*Writer
	house    defaultRules
	watcher  *watcher
	// warned holds the problems and the conflicted copies already told of, which each rescan meets again.
	warned map[string]bool
	// checked belongs to the jobs given to Go.
	checked disk.CheckedFiles
	// command marks a session that saves once, at its end.
	command bool
	closed  atomic.Bool
}

// New opens a library.
func New(config Config, listener Listener) *Session {
	s := &Session{Config: config, listener: listener, members: make(map[campaign.MemberID]*Character), warned: make(map[string]bool)}
	s.checked = make(disk.CheckedFiles)
	s.saver, s.house.writer = s.NewWriter(), s.NewWriter()
	s.house.rules = rulesfile.Standard()
	if config.Watching {
		s.watcher = &watcher{changed: func() { s.Return(s.Rescan) }}
	}
	return s
}

// Recover deals with what an earlier run left behind: a step cut short, or changes that it could not save.
// A window then looks at what a sync service has done meanwhile.
func (s *Session) Recover() {
	s.Jobs.Go(func() {
		notices, unfinished := s.Library.Recover()
		var unadopted error
		// A command leaves this to the window, which may be open and about to save those changes itself.
		if !s.command {
			var names []string
			names, unadopted = s.Library.AdoptRescued()
			if len(names) > 0 {
				notices = append(notices, "Last time, some changes could not be saved. They are kept as "+words.List(names, "and")+".")
			}
			s.Jobs.Aside(s.Library.Sweep)
		}
		s.Return(func() {
			s.notify(notices)
			s.warn(unfinished, unadopted)
			if !s.command {
				s.settleAtStart()
			}
		})
	})
}

// Return comes back from background work to the owner, unless the session is closing.
func (s *Session) Return(then func()) {
	if !s.closed.Load() {
		s.Post(then)
	}
}

// Fetch does disk work in its turn, and hands the result to the owner.
func Fetch[T any](s *Session, work func() (T, error), then func(T, error)) {
	s.Jobs.Go(func() {
		result, err := work()
		s.Return(func() { then(result, err) })
	})
}

// Run is Fetch for work that gives no result.
func Run(s *Session, work func() error, then func(error)) {
	s.Jobs.Go(func() {
		err := work()
		s.Return(func() { then(err) })
	})
}

func (s *Session) dice() dice.Source {
	if s.OwnDice {
		return dice.ByHand{}
	}
	if s.PlayersCall {
		return dice.Called{Foes: s.Random}
	}
	return s.Random
}

func (s *Session) notify(notices []string) {
	if len(notices) > 0 {
		s.listener.Notify(strings.Join(notices, "\n"))
	}
}

// warn tells each problem once.
func (s *Session) warn(problems ...error) {
	var fresh []error
	for _, problem := range problems {
		if problem != nil && !s.warned[problem.Error()] {
			s.warned[problem.Error()] = true
			fresh = append(fresh, problem)
		}
	}
	if len(fresh) > 0 {
		s.listener.Warn(errors.Join(fresh...))
	}
}

// changed ends every step.
func (s *Session) changed() {
	s.save()
	if !s.closed.Load() {
		s.listener.Changed()
	}
}
