package session_test

import (
	"testing"

	"unbowed/app/internal/session"
	"unbowed/rules/action"
	"unbowed/rules/campaign"
	"unbowed/rules/dice"
)

// diverge writes a note in a file on each of two computers.
func diverge(t *testing.T, file string) (here, there *computer) {
	here = newComputer(t)
	there = here.another()
	here.done(here.story(file).AddNote("Written here"))
	there.done(there.story(file).AddNote("Written there"))
	return here, there
}

func (c *computer) keptBoth() {
	c.t.Helper()
	equal(c.t, "files with this computer's note", c.holding("Written here"), 1)
	equal(c.t, "files with the other's note", c.holding("Written there"), 1)
	equal(c.t, "files", len(c.files()), len(allFiles)+1)
}

func TestAFileReplacedWhileClosedLeavesBothKept(t *testing.T) {
	for _, file := range []string{ann, tale} {
		t.Run(file, func(t *testing.T) {
			here, there := diverge(t, file)
			here.restart()
			here.receive(there, file)
			here.done(here.story(file).Roll(d6))
			here.toldOnce("Both versions are kept", "conflicted copy")
			here.restart()
			here.done(here.story(file).Roll(d6))
			here.keptBoth()
		})
	}
}

func TestAFileReplacedBeforeACommandLeavesBothKept(t *testing.T) {
	for _, file := range []string{ann, tale} {
		t.Run(file, func(t *testing.T) {
			here, there := diverge(t, file)
			here.receive(there, file)
			for range 2 {
				check(t, here.command(file, dice.Seeded(1), func(story session.Story) error { return story.Roll(d6) }))
			}
			here.keptBoth()
		})
	}
}

func TestAFileReplacedWhileOpenLeavesBothKept(t *testing.T) {
	for _, file := range []string{ann, tale} {
		for name, next := range map[string]func(*computer){
			"a rescan": (*computer).rescan,
			"a step":   func(c *computer) { c.done(c.story(file).Roll(d6)) },
		} {
			t.Run(file+" before "+name, func(t *testing.T) {
				here, there := diverge(t, file)
				here.receive(there, file)
				next(here)
				here.rescan()
				here.keptBoth()
				here.toldOnce("Both versions are kept", "conflicted copy")
				equal(t, "our note is on screen", inJournal(here.story(file), "Written here"), name == "a step")
			})
		}
	}
}

func TestWorkThatBuildsOnOursIsNoConflict(t *testing.T) {
	for name, notice := range map[string]func(*computer){"open": (*computer).rescan, "closed": (*computer).restart} {
		t.Run(name, func(t *testing.T) {
			here := newComputer(t)
			here.do(ann, action.Damage{Amount: 1})
			there := here.another()
			there.move(campaign.GameNight{})
			// This is more saves than a file remembers one by one.
			for range 60 {
				there.done(there.character(ann).AddNote("Written there"))
			}
			here.receive(there, allFiles...)
			notice(here)
			here.do(ann, action.Damage{Amount: 2})
			equal(t, "hit points", here.state(ann).HitPoints, 7)
			equal(t, "Valor after a game night", here.state(mo).Valor.Points, 2)
			equal(t, "their note is on screen", inJournal(here.story(ann), "Written there"), true)
			equal(t, "files", len(here.files()), len(allFiles))
			equal(t, "messages", here.told, nil)
		})
	}
}

func TestAStepTakenDuringARescanIsNotWipedOut(t *testing.T) {
	c := newComputer(t)
	open := c.character(ann)
	check(t, c.command(ann, dice.ByHand{}, func(story session.Story) error { return story.AddNote("Written there") }))
	c.Rescan()
	c.done(open.AddNote("Written here"))
	c.keptBoth()
}

func TestAnAttackLandsInTheCampaignThatBeganItAndNotInAConflictedCopy(t *testing.T) {
	here := newComputer(t)
	here.fight()
	// A miss leaves the aim standing, in both versions.
	here.move(strike(here.id(ann)), 2)
	there := here.another()
	here.done(here.campaign().AddNote("Written here"))
	there.done(there.campaign().AddNote("Written there"))
	here.receive(there, tale)
	here.rescan()
	here.restart()
	here.move(strike(here.id(ann)))
	here.answer(ann, action.Face{Face: 15}, 4)
	equal(t, "the ogre's hit points", here.ogreLeft(), 16)
}

func TestAFightLeftInAConflictedCopyDoesNotHoldOnToTheParty(t *testing.T) {
	here := newComputer(t)
	here.fight()
	there := here.another()
	there.done(there.campaign().AddNote("Written there"))
	here.move(campaign.EndEncounter{})
	here.receive(there, tale)
	here.rescan()
	here.restart()
	equal(t, "Ann's campaign", here.character(ann).Campaign().Name(), "Tale")
}
