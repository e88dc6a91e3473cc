package session_test

import (
	"os"
	"testing"

	"unbowed/app/internal/disk"
	"unbowed/app/internal/format"
	"unbowed/app/internal/session"
	"unbowed/app/internal/store"
	"unbowed/rules/action"
	"unbowed/rules/campaign"
	"unbowed/rules/dice"
	"unbowed/rules/rulesfile"
)

func (c *computer) onDisk(file string) format.Document {
	c.t.Helper()
	doc, err := store.Read(c.path(file))
	check(c.t, err)
	return doc
}

// gameNightThatCannotReachMo leaves a change that only memory and a rescue copy hold.
func gameNightThatCannotReachMo(t *testing.T) *computer {
	c := newComputer(t)
	c.setReadOnly(mo, true)
	c.move(campaign.GameNight{})
	refused(t, c.Unsaved(), "mo.unbowed: it is read-only")
	return c
}

func TestAReadOnlyMemberHoldsUpNoOtherFileAndIsSavedOnceWritable(t *testing.T) {
	c := gameNightThatCannotReachMo(t)
	for range 3 {
		c.do(ann, action.Damage{Amount: 1})
		c.jobs.letTimePass()
		c.rescan()
	}
	equal(t, "Ann's hit points on disk", c.onDisk(ann).Record.State.HitPoints, 7)
	c.setReadOnly(mo, false)
	c.jobs.letTimePass()
	check(t, c.Unsaved())
	equal(t, "Mo's Valor on disk", c.onDisk(mo).Record.State.Valor.Points, 2)
	c.restart()
	equal(t, "files", len(c.files()), len(allFiles))
	equal(t, "messages", c.told, nil)
}

func TestAReadOnlyMemberGivesOneMessageAtEachStartAndOneCleanRecovery(t *testing.T) {
	c := gameNightThatCannotReachMo(t)
	for range 3 {
		refused(t, c.Close(), "mo.unbowed: it is read-only")
		c.told = nil
		c.start()
		equal(t, "Mo's Valor", c.state(mo).Valor.Points, 2)
		c.toldOnce("mo.unbowed: it is read-only")
	}
	refused(t, c.Close(), "read-only")
	c.setReadOnly(mo, false)
	c.told = nil
	c.start()
	equal(t, "Mo's Valor on disk", c.onDisk(mo).Record.State.Valor.Points, 2)
	c.cross(tale, session.Back)
	equal(t, "Mo's Valor after undo", c.onDisk(mo).Record.State.Valor.Points, 1)
	equal(t, "files", len(c.files()), len(allFiles))
	equal(t, "messages", c.told, nil)
}

func TestACommandThatPlacesARescueCopyMakesNoConflictWithTheWindow(t *testing.T) {
	c := gameNightThatCannotReachMo(t)
	c.setReadOnly(mo, false)
	check(t, c.command(ann, dice.Seeded(1), func(story session.Story) error { return story.Roll(d6) }))
	c.jobs.letTimePass()
	c.rescan()
	check(t, c.Unsaved())
	equal(t, "files", len(c.files()), len(allFiles))
	equal(t, "messages", c.told, nil)
}

func TestACommandThatGetsToAFileBeforeTheWindowsNextTryLosesNothing(t *testing.T) {
	c := gameNightThatCannotReachMo(t)
	c.setReadOnly(mo, false)
	check(t, c.command(mo, dice.ByHand{}, func(story session.Story) error { return story.AddNote("Writable again") }))
	c.jobs.letTimePass()
	c.rescan()
	check(t, c.Unsaved())
	equal(t, "files with the note", c.holding("Writable again"), 1)
	equal(t, "Mo's Valor on disk", c.onDisk(mo).Record.State.Valor.Points, 2)
	c.toldOnce("mo.unbowed", "Both versions are kept")
}

func TestChangesOutliveACrashWhileTheirFileIsReadOnly(t *testing.T) {
	c := gameNightThatCannotReachMo(t)
	c.done(c.character(mo).AddNote("Before the crash"))
	c.setReadOnly(mo, false)
	c.start()
	equal(t, "files with the note", c.holding("Before the crash"), 1)
	equal(t, "files", len(c.files()), len(allFiles))
}

func TestOpeningAnotherCampaignKeepsChangesThatCannotBeWrittenYet(t *testing.T) {
	c := newComputer(t)
	c.setReadOnly(tale, true)
	c.done(c.campaign().AddNote("Not on disk yet"))
	var second *session.Campaign
	c.done(c.StartCampaign("Second", rulesfile.Standard(), nil, func(g *session.Campaign, err error) {
		check(t, err)
		second = g
	}))
	c.done(second.AddNote("In the second"))
	equal(t, "files with the second's note", c.holding("In the second"), 1)
	refused(t, c.Unsaved(), "read-only")
	c.setReadOnly(tale, false)
	c.jobs.letTimePass()
	equal(t, "files with the first's note", c.holding("Not on disk yet"), 1)
	equal(t, "the first's note is in the second", inJournal(second, "Not on disk yet"), false)
}

func TestAFileWithUnsavedChangesIsNotMovedToTheBin(t *testing.T) {
	c := gameNightThatCannotReachMo(t)
	var refusal error
	c.Delete(c.path(mo), func(_ string, err error) { refusal = err })
	c.jobs.settle()
	refused(t, refusal, "not saved yet")
	equal(t, "files", len(c.files()), len(allFiles))
}

func TestNoLaterStepBringsADeletedMemberBack(t *testing.T) {
	c := newComputer(t)
	c.move(campaign.GameNight{})
	c.Delete(c.path(mo), func(_ string, err error) { check(t, err) })
	c.jobs.settle()
	refused(t, c.campaign().Cross(session.Back), "Mo, whose file is not in the library")
	c.move(campaign.LongRest{})
	equal(t, "files", len(c.files()), len(allFiles)-1)
}

func TestCampaignRulesThatFailToLoadAreAnErrorAndNotTheStandardGame(t *testing.T) {
	c := newComputer(t)
	var broken format.Campaign
	err := disk.Read(c.path(tale), &broken)
	check(t, err)
	broken.Book.State.HouseRules = "[switches]\nno_such_switch = 1\n"
	_, err = c.library.Commit(&broken)
	check(t, err)
	_, err = c.campaign().Rules()
	refused(t, err, "no_such_switch")
}

func TestAMemberThatCannotBeReadIsToldOnce(t *testing.T) {
	c := newComputer(t)
	data, err := os.ReadFile(c.path(bo))
	check(t, err)
	check(t, os.WriteFile(c.path(bo), data[:len(data)-20], 0o644))
	c.move(campaign.LongRest{})
	c.rescan()
	equal(t, "members at hand", len(c.campaign().Members()), 2)
	c.toldOnce("bo.unbowed")
}
