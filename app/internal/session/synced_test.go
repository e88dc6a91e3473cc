package session_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/google/uuid"

	"unbowed/app/internal/format"
	"unbowed/app/internal/session"
	"unbowed/app/internal/store"
	"unbowed/rules/campaign"
	"unbowed/rules/character"
	"unbowed/rules/kit"
	"unbowed/rules/rulesfile"
	"unbowed/rules/tables"
)

var syncedRuns = flag.Int("synced-runs", 2, "how many random evenings two computers play with each sync service")

func (s *service) clashOn(file string) (here, there *computer) {
	here, there = s.sides[0], s.sides[1]
	here.done(here.story(file).AddNote("Written here"))
	there.done(there.story(file).AddNote("Written there"))
	return here, there
}

func TestAClashLeavesOneCopyAndBothComputersAreTold(t *testing.T) {
	forEachService(t, func(t *testing.T, connect func() *service) {
		for _, file := range []string{ann, tale} {
			s := connect()
			s.clashOn(file)
			s.pass()
			s.settle()
			for _, c := range s.sides {
				c.keptBoth()
				c.toldOnce("Both versions are kept", "conflicted copy")
				equal(t, "the winning note is on screen", inJournal(c.story(file), "Written there"), true)
			}
		}
	})
}

func TestAClashOnAClosedFileIsFoundAtTheNextStart(t *testing.T) {
	forEachService(t, func(_ *testing.T, connect func() *service) {
		s := connect()
		here, there := s.clashOn(ann)
		here.restart()
		there.restart()
		s.pass()
		here.restart()
		here.keptBoth()
	})
}

func TestPlayingOnBeforeAClashIsSeenStillLeavesOneCopy(t *testing.T) {
	forEachService(t, func(_ *testing.T, connect func() *service) {
		s := connect()
		here, there := s.clashOn(ann)
		s.pass()
		s.look(1)
		here.done(here.story(ann).Roll(d6))
		s.pass()
		s.settle()
		here.keptBoth()
		there.keptBoth()
	})
}

func TestAServicesCopyOfACampaignIsNeverPlayedInItsPlace(t *testing.T) {
	forEachService(t, func(t *testing.T, connect func() *service) {
		s := connect()
		here, there := s.sides[0], s.sides[1]
		here.done(here.campaign().AddNote("Written here"))
		there.move(campaign.GameNight{})
		s.pass()
		check(t, there.command(mo, there.Random, func(story session.Story) error { return story.Cross(session.Back) }))
		there.restart()
		equal(t, "Valor once the game night is undone", there.state(mo).Valor.Points, 1)
		equal(t, "steps to redo in the real campaign", len(there.campaign().Book.Redo), 1)
	})
}

func TestAnEditByHandThatClashesIsKept(t *testing.T) {
	s := newService(t, nil, false)
	c := s.sides[0]
	edited := strings.Replace(s.agreed[ann], `"state": {`, `"state": {"mood": "Written there",`, 1)
	check(t, os.WriteFile(c.path(ann), []byte(edited), 0o644))
	c.done(c.story(ann).AddNote("Written here"))
	s.settle()
	c.keptBoth()
}

// evening is random work on two computers. Each change bears a mark of its own.
type evening struct {
	*service
	random *rand.Rand
	marks  int
	// owed has the marks that no one has knowingly replaced or removed, and whether the bin may be what holds each.
	owed map[string]bool
	// late counts the steps taken on a file that had just been replaced, each of which is a clash too.
	late int
}

func (e *evening) mark(inBin bool) string {
	e.marks++
	mark := fmt.Sprintf("Mark%dx", e.marks)
	e.owed[mark] = inBin
	return mark
}

func (e *evening) step(side int, files []string, take func() error) {
	for _, file := range files {
		if e.arrived[side][file] {
			e.late++
		}
	}
	e.sides[side].done(take())
}

// shelved gives the mark of each foe, item and table, by its kind and name.
func shelved(c *computer) map[[2]string]string {
	marks := map[[2]string]string{}
	foes, err := c.library.OwnFoes()
	check(c.t, err)
	for _, foe := range foes {
		marks[[2]string{"foe", foe.Name}] = foe.Attacks[0].Name
	}
	lists, err := c.library.OwnLists()
	check(c.t, err)
	for _, item := range lists.Items {
		marks[[2]string{"item", item.Name}] = item.Text
	}
	listed, err := c.library.Tables()
	check(c.t, err)
	for _, one := range listed {
		table, err := c.library.Table(one)
		check(c.t, err)
		marks[[2]string{"table", table.Name}] = table.Entries[0].Text
	}
	return marks
}

// shelve adds, edits or removes a thing. Both computers use one name, so that they often meet.
func (e *evening) shelve(c *computer, kind string) {
	const name = "Mire"
	was, there := shelved(c)[[2]string{kind, name}]
	delete(e.owed, was)
	switch remove := there && e.random.IntN(3) == 0; {
	case kind == "foe" && remove:
		c.done(c.library.ForgetFoe(name))
	case kind == "foe":
		foe := ogre
		foe.Name, foe.Attacks = name, []kit.Attack{{Name: e.mark(false), Damage: d6}}
		c.done(c.library.KeepFoe(name, foe))
	case kind == "item" && remove:
		c.done(c.library.ForgetRow(character.ItemRow, name))
	case kind == "item":
		c.done(c.library.KeepRow(kit.Item{Name: name, Text: e.mark(false)}))
	case remove:
		c.done(c.library.RemoveTables(func(one store.Listed) bool { return one.Name == name }))
	default:
		c.done(c.library.KeepTables("", tables.Read("", "# "+name+"\n- "+e.mark(false)+"\n- other").Tables, uuid.Nil))
	}
}

func (e *evening) act() {
	side := e.random.IntN(2)
	c := e.sides[side]
	switch e.random.IntN(12) {
	case 0, 1, 2:
		file := []string{ann, ann, bo, tale}[e.random.IntN(4)]
		e.step(side, []string{file}, func() error { return c.story(file).AddNote(e.mark(false)) })
	case 3:
		e.step(side, allFiles, func() error { return c.campaign().Do(campaign.GameNight{}) })
	case 4, 5:
		e.shelve(c, []string{"foe", "item", "table"}[e.random.IntN(3)])
	case 6:
		rs, err := rulesfile.Load("[[purchase]]\nname = '" + e.mark(true) + "'\nvalor = 2\n")
		check(e.t, err)
		c.SetDefaultRules(rs)
		c.jobs.settle()
	case 7, 8:
		e.pass()
	case 9, 10:
		e.look(side)
	default:
		c.restart()
	}
}

func (e *evening) holds(mark string, inBin bool) bool {
	for name, data := range e.agreed {
		servicesCopy := strings.Contains(name, ".sync-conflict-") || strings.Contains(name, "'s conflicted copy ")
		hidden := strings.HasPrefix(name, "backups/") || (path.Dir(name) == "bin" && !inBin) || servicesCopy
		if !hidden && strings.Contains(data, mark) {
			return true
		}
	}
	return false
}

func (e *evening) checkLaws(t *testing.T) {
	here, there := e.sides[0], e.sides[1]
	for mark, inBin := range e.owed {
		if !e.holds(mark, inBin) {
			t.Errorf("%s is lost", mark)
		}
	}
	clashes := e.late
	for _, file := range allFiles {
		clashes += e.clashes[file]
		equal(t, "the number of lines of "+file+" on the two screens",
			len(slices.Collect(here.story(file).Timeline())), len(slices.Collect(there.story(file).Timeline())))
		onDisk := format.Blank(file)
		check(t, onDisk.Decode([]byte(e.agreed[file])))
		for _, c := range e.sides {
			equal(t, "the version of "+file+" on screen", c.story(file).(format.File).Describe(), onDisk.Describe())
		}
	}
	if copies := len(here.files()) - len(allFiles); copies > clashes {
		t.Errorf("%d clashes left %d copies: %q", clashes, copies, here.files())
	}
	equal(t, "the shelves", shelved(here), shelved(there))
	for thing, mark := range shelved(here) {
		if _, owed := e.owed[mark]; !owed {
			t.Errorf("%s, which was replaced or removed, is back as %s", mark, thing)
		}
	}
	equal(t, "the default rules", here.DefaultRules().ID(), there.DefaultRules().ID())
	for _, told := range slices.Concat(here.told, there.told) {
		if strings.Contains(told, "annot") {
			t.Errorf("a player was told %q", told)
		}
	}
}

func TestTwoComputersComeToAgreeAndLoseNothing(t *testing.T) {
	forEachService(t, func(t *testing.T, connect func() *service) {
		for seed := range uint64(*syncedRuns) {
			e := &evening{service: connect(), random: rand.New(rand.NewPCG(seed, uint64(len(t.Name())))), owed: map[string]bool{}}
			e.newer = func() int { return e.random.IntN(2) }
			for range 50 {
				e.act()
			}
			e.settle()
			if e.checkLaws(t); t.Failed() {
				t.Fatalf("the seed was %d", seed)
			}
		}
	})
}
