package session_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"unbowed/app/internal/exchange"
	"unbowed/app/internal/session"
	"unbowed/rules/action"
	"unbowed/rules/dice"
)

// printed gives the path of the file that a sheet printed now would carry.
func (c *computer) printed(file string) string {
	attachment, err := c.character(file).Attachment(false)
	check(c.t, err)
	path := filepath.Join(c.t.TempDir(), attachment.Name)
	check(c.t, os.WriteFile(path, attachment.Data, 0o644))
	return path
}

func (c *computer) examine(path string) exchange.Incoming {
	delivery, err := session.NewCommand(c.library, dice.ByHand{}).PlanImport(path, "")
	check(c.t, err)
	return delivery.Characters[0]
}

func TestAnOlderSheetSaysSoListsItsChangesAndKeepsWhatIsPrivate(t *testing.T) {
	c := newComputer(t)
	sheet := c.printed(ann)
	c.do(ann, action.Edits{
		action.SetOrientation{Orientation: "my own business"}, action.SetPrivateOrientation{Private: true},
		action.SetNotes{Notes: "Owes the ferryman"},
	})
	c.do(ann, action.Damage{Amount: 4})
	incoming := c.examine(sheet)
	equal(t, "it is the older", incoming.Older, true)
	equal(t, "the changes", strings.Join(incoming.Differences, "; "), "State: Wounded → Unhurt; Hit points: 6/10 → 10/10; Notes: now none")

	c.done(c.character(ann).Import(incoming.Document))
	after := c.onDisk(ann).Record.State
	equal(t, "hit points", after.HitPoints, 10)
	equal(t, "the orientation", after.Orientation, "my own business")
	equal(t, "it is private", after.PrivateOrientation, true)
	equal(t, "the notes are in the journal", inJournal(c.story(ann), "Owes the ferryman"), true)
	c.cross(ann, session.Back)
	equal(t, "hit points after undo", c.state(ann).HitPoints, 6)
}

func TestANewerSheetWithoutItsPrivateOrientationLeavesOurs(t *testing.T) {
	here := newComputer(t)
	ours := here.state(ann).Orientation
	there := here.another()
	there.do(ann, action.SetPrivateOrientation{Private: true})
	there.do(ann, action.Damage{Amount: 4})
	incoming := here.examine(there.printed(ann))
	equal(t, "it is the older", incoming.Older, false)
	equal(t, "the sheet's orientation", incoming.Record.State.Orientation, "")
	here.done(here.character(ann).Import(incoming.Document))
	equal(t, "hit points", here.state(ann).HitPoints, 6)
	equal(t, "the orientation", here.state(ann).Orientation, ours)
	equal(t, "it is private", here.state(ann).PrivateOrientation, true)
}
