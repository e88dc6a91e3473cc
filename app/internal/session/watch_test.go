package session_test

import (
	"fmt"
	"sync"
	"testing"
	"time"

	"unbowed/app/internal/session"
	"unbowed/rules/action"
	"unbowed/rules/campaign"
	"unbowed/rules/dice"
)

// owner is the goroutine of a session that has its real background work.
type owner struct {
	t      *testing.T
	posted chan func()
}

// until serves the session until something holds. The limit only stops a broken test from hanging.
func (o owner) until(what string, holds func() bool) {
	o.t.Helper()
	limit := time.After(2 * time.Minute)
	for !holds() {
		select {
		case job := <-o.posted:
			job()
		case <-limit:
			o.t.Fatalf("gave up waiting until %s", what)
		}
	}
}

func (o owner) serveWaiting() {
	for range len(o.posted) {
		job := <-o.posted
		job()
	}
}

func TestPlayGoesOnWhileCommandsAndTheWatcherWorkBesideIt(t *testing.T) {
	const rounds = 20
	c := newComputer(t)
	o := owner{t, make(chan func(), 10_000)}
	post := func(job func()) { o.posted <- job }
	s := session.New(session.Config{Library: c.library, Random: dice.Seeded(1), Jobs: &session.Background{}, Post: post, Watching: true}, c.player)
	s.Recover()
	var g *session.Campaign
	s.OpenCampaign(c.path(tale), func(opened *session.Campaign, err error) {
		check(t, err)
		g = opened
	})
	o.until("the campaign opens", func() bool { return g != nil })

	var commands sync.WaitGroup
	commands.Go(func() {
		for i := range rounds {
			err := c.command(bo, dice.ByHand{}, func(story session.Story) error { return story.AddNote(fmt.Sprintf("Command %d.", i)) })
			if err != nil {
				t.Error(err)
			}
		}
	})
	for i := range rounds {
		check(t, g.Do(campaign.Award{Amount: 2}))
		check(t, g.Cross(session.Back))
		check(t, g.Do(campaign.Award{Amount: 1}))
		check(t, s.Opened(c.path(ann)).Type(action.SetNotes{Notes: fmt.Sprintf("Typed %d.", i)}))
		s.Rescan()
		o.until("the round is saved", func() bool {
			unwritten, _ := g.Saving()
			return !unwritten
		})
		o.serveWaiting()
	}
	commands.Wait()

	// Nothing but the watcher can bring this one in.
	check(t, c.command(bo, dice.ByHand{}, func(story session.Story) error { return story.AddNote("The last word") }))
	o.until("the last command shows", func() bool { return inJournal(g, "The last word") })
	check(t, g.AddNote("Just before closing"))
	check(t, s.Close())

	for i := range rounds {
		equal(t, "files with a command's note", c.holding(fmt.Sprintf("Command %d.", i)), 1)
	}
	equal(t, "files with the last note", c.holding("Just before closing"), 1)
	equal(t, "Mo's Valor", c.onDisk(mo).Record.State.Valor.Points, 1+rounds)
	equal(t, "Ann's notes", c.onDisk(ann).Record.State.Notes, fmt.Sprintf("Typed %d.", rounds-1))
	equal(t, "files", len(c.files()), len(allFiles))
	equal(t, "messages", c.told, nil)
}
