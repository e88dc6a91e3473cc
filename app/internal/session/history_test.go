package session_test

import (
	"bytes"
	"fmt"
	"image"
	"image/jpeg"
	"os"
	"testing"

	"unbowed/app/internal/format"
	"unbowed/app/internal/portrait"
	"unbowed/app/internal/session"
	"unbowed/rules/action"
	"unbowed/rules/campaign"
	"unbowed/rules/dice"
	"unbowed/rules/kit"
	"unbowed/rules/record"
)

func TestUndoneWritingGoesToTheJournalWhenPlayGoesOn(t *testing.T) {
	const text = "Owes the ferryman"
	writings := map[string]func(*session.Character) error{
		"notes":      func(c *session.Character) error { return c.Do(action.SetNotes{Notes: text}) },
		"name":       func(c *session.Character) error { return c.Do(action.SetName{Name: text}) },
		"typed":      func(c *session.Character) error { return c.Type(action.SetNotes{Notes: text}) },
		"a new note": func(c *session.Character) error { return c.AddNote(text) },
	}
	sequels := map[string]func(*computer){
		"an own step":  func(c *computer) { c.do(ann, action.Damage{Amount: 1}) },
		"a party step": func(c *computer) { c.move(campaign.LongRest{}) },
	}
	for what, write := range writings {
		for next, playOn := range sequels {
			t.Run(what+" then "+next, func(t *testing.T) {
				c := newComputer(t)
				c.done(write(c.character(ann)))
				c.cross(ann, session.Back)
				c.restart()
				playOn(c)
				c.cross(ann, session.Back)
				equal(t, "the text is in the journal", inJournal(c.story(ann), text), true)
			})
		}
	}
}

func TestUndoneWritingOfACampaignGoesToItsJournal(t *testing.T) {
	c := newComputer(t)
	c.done(c.campaign().AddNote("The bridge is out"))
	c.cross(tale, session.Back)
	c.move(campaign.LongRest{})
	c.restart()
	equal(t, "the note is in the journal", inJournal(c.campaign(), "The bridge is out"), true)
}

func TestAnUndonePortraitStaysInTheFile(t *testing.T) {
	var picture bytes.Buffer
	check(t, jpeg.Encode(&picture, image.NewGray(image.Rect(0, 0, 8, 8)), nil))
	face, err := portrait.Make(picture.Bytes())
	check(t, err)
	id := format.PortraitID(face)
	c := newComputer(t)
	c.done(c.character(ann).SetPortrait(face))
	c.cross(ann, session.Back)
	c.do(ann, action.Damage{Amount: 1})
	c.restart()
	kept := ""
	for line := range c.story(ann).Timeline() {
		kept += line.Picture
	}
	equal(t, "the picture that the journal keeps", kept, string(id))
	c.do(ann, action.SetPortrait{Portrait: id})
	equal(t, "the picture can be put back", bytes.Equal(c.character(ann).Portrait(), face), true)
}

func TestKeysTypedInOneFieldAreOneStep(t *testing.T) {
	c := newComputer(t)
	open := c.character(ann)
	for _, text := range []string{"R", "Ro", "Rope"} {
		c.done(open.Type(action.SetNotes{Notes: text}))
	}
	equal(t, "the notes on disk", c.onDisk(ann).Record.State.Notes, "Rope")
	c.cross(ann, session.Back)
	equal(t, "the notes after one undo", open.Record.State.Notes, "")
}

func (c *computer) days() []int {
	return []int{c.campaign().State().Days, c.state(ann).Calendar.Days, c.state(bo).Calendar.Days, c.state(mo).Calendar.Days}
}

func TestASharedStepIsCrossedForEveryoneFromAnyOfItsFiles(t *testing.T) {
	for _, file := range allFiles {
		t.Run(file, func(t *testing.T) {
			c := newComputer(t)
			c.move(campaign.Rest{Days: 3})
			c.restart()
			c.cross(file, session.Back)
			c.restart()
			equal(t, "days after undo", c.days(), []int{0, 0, 0, 0})
			c.restart()
			c.cross(file, session.Forward)
			c.restart()
			equal(t, "days after redo", c.days(), []int{3, 3, 3, 3})
		})
	}
}

func TestASharedStepWaitsForWhatWasBuiltOnIt(t *testing.T) {
	c := newComputer(t)
	c.move(campaign.Rest{Days: 3})
	c.do(bo, action.Damage{Amount: 4})
	refused(t, c.character(ann).Cross(session.Back), "Bo has changed since")
	equal(t, "days after the refusal", c.days(), []int{3, 3, 3, 3})

	c.cross(tale, session.Back)
	equal(t, "Bo's hit points", c.state(bo).HitPoints, 10)
	c.cross(tale, session.Back)
	equal(t, "days", c.days(), []int{0, 0, 0, 0})
	c.cross(tale, session.Forward)
	c.cross(tale, session.Forward)
	equal(t, "days after redo", c.days(), []int{3, 3, 3, 3})
	equal(t, "Bo's hit points after redo", c.state(bo).HitPoints, 6)
}

func TestASharedStepIsNotRedoneForSomeOnly(t *testing.T) {
	c := newComputer(t)
	c.move(campaign.Rest{Days: 3})
	c.cross(tale, session.Back)
	c.do(bo, action.Damage{Amount: 4})
	refused(t, c.character(ann).Cross(session.Forward), "Bo has changed since")
	refused(t, c.campaign().Cross(session.Forward), "Bo has changed since")
	equal(t, "days", c.days(), []int{0, 0, 0, 0})
}

func (c *computer) gold() []int { return []int{c.state(ann).Coins.Gold, c.state(bo).Coins.Gold} }

// handGold has Ann hand Bo her 50 gold.
func (c *computer) handGold() {
	c.character(ann).Record.State.Coins.Gold, c.character(bo).Record.State.Coins.Gold = 50, 0
	c.move(campaign.HandCoins{From: c.id(ann), To: c.id(bo), Coins: kit.Coins{Gold: 50}})
}

func TestASharedStepThatOneSideHasLostIsCrossedByNone(t *testing.T) {
	losses := map[string]func(*computer){
		"the campaign played on": func(c *computer) {
			for range record.KeptSteps {
				check(c.t, c.campaign().AddNote("Later"))
			}
		},
		"the other member played on": func(c *computer) {
			for range record.KeptSteps {
				check(c.t, c.character(bo).AddNote("Later"))
			}
		},
		"the campaign is in the bin": func(c *computer) {
			c.Delete(c.path(tale), func(_ string, err error) { check(c.t, err) })
		},
		"the campaign's file is gone": func(c *computer) { check(c.t, os.Remove(c.path(tale))) },
	}
	for loss, lose := range losses {
		for way, want := range map[session.Direction][]int{session.Back: {0, 50}, session.Forward: {50, 0}} {
			t.Run(fmt.Sprint(loss, ", redo ", way), func(t *testing.T) {
				c := newComputer(t)
				c.handGold()
				if way == session.Forward {
					c.cross(ann, session.Back)
				}
				lose(c)
				c.jobs.settle()
				c.restart()
				refused(t, c.character(ann).Cross(way), "that step")
				refused(t, c.command(ann, dice.ByHand{}, func(story session.Story) error { return story.Cross(way) }), "that step")
				c.restart()
				equal(t, "the gold of Ann and Bo", c.gold(), want)
			})
		}
	}
}

func TestASharedStepCanBeUndoneOnceItsCampaignIsBackFromTheBin(t *testing.T) {
	c := newComputer(t)
	c.handGold()
	c.Delete(c.path(tale), func(binned string, err error) {
		check(t, err)
		refused(t, c.Opened(c.path(ann)).Cross(session.Back), "not in the library")
		_, err = c.library.Restore(binned)
		check(t, err)
	})
	c.jobs.settle()
	c.cross(ann, session.Back)
	equal(t, "the gold of Ann and Bo", c.gold(), []int{50, 0})
}
