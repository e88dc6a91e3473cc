package app

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"unbowed/app/internal/disk"
	"unbowed/app/internal/format"
	"unbowed/app/internal/store"
	"unbowed/rules/action"
	"unbowed/rules/action/actiontest"
	"unbowed/rules/dice"
	"unbowed/rules/notebook"
)

// elsewhere is another machine changing its copy of the file, which a sync service then brings here.
func (p *player) elsewhere(path string, a action.Action) {
	p.t.Helper()
	there := store.At(p.t.TempDir(), p.t.TempDir())
	theirs := filepath.Join(there.Folder, filepath.Base(path))
	p.copyFile(path, theirs)
	doc, err := store.Read(theirs)
	p.must(err)
	err = actiontest.Do(&doc.Record, doc.Rules, a, dice.Seeded(1), format.Stamp())
	p.must(err)
	_, err = there.Commit(&doc)
	p.must(err)
	p.copyFile(theirs, path)
}

func (p *player) copyFile(from, to string) {
	p.t.Helper()
	data, err := os.ReadFile(from)
	p.must(err)
	p.must(os.WriteFile(to, data, 0o600))
}

func TestAFailedWriteIsShownAndRetried(t *testing.T) {
	p := playBrannoch(t)
	p.must(os.Chmod(p.file(""), 0o400))
	p.takeDamage("5")
	p.takeDamage("2")
	p.sees("Not saved", "read-only", "|16|of|23|")
	p.jobs.letTimePass()
	equal(t, "hit points on disk", p.saved("").Body.Current, 23)

	p.must(os.Chmod(p.file(""), 0o600))
	p.jobs.letTimePass()
	p.seesNo("Not saved")
	equal(t, "hit points on disk", p.saved("").Body.Current, 16)
}

func TestQuittingWithAFailedWriteAsksFirst(t *testing.T) {
	p := playBrannoch(t)
	p.must(os.Chmod(p.file(""), 0o400))
	p.takeDamage("5")
	p.shell.quit()
	p.sees("Some changes are not saved", "Save to another folder…", "Quit anyway")

	rescued := t.TempDir()
	p.shell.ui.Session.CopyUnsaved(rescued, p.must)
	p.jobs.Wait()
	equal(t, "hit points in the other folder", store.ListFolder(rescued).Entries[0].Points, 18)
}

func TestAnotherProgramsChangeShowsInTheOpenWindow(t *testing.T) {
	p := playBrannoch(t)
	p.elsewhere(p.file(""), action.Damage{Amount: 3})
	p.shell.ui.Session.Rescan()
	p.jobs.Wait()
	p.takeDamage("5")
	equal(t, "hit points", p.saved("").Body.Current, 15)
}

func TestWhenBothSidesChangedBothAreKept(t *testing.T) {
	p := playBrannoch(t)
	p.elsewhere(p.file(""), action.Damage{Amount: 3})
	p.takeDamage("5")
	p.sees("Both versions are kept", "|18|of|23|")
	equal(t, "their hit points", p.saved("*.conflicted").Body.Current, 20)
	p.must(os.Remove(p.file("*.conflicted")))
	equal(t, "our hit points", p.saved("").Body.Current, 18)
}

func TestASyncedVersionThatLacksOurChangeIsKeptBesideIt(t *testing.T) {
	p := playBrannoch(t)
	path := p.file("")
	older, err := os.ReadFile(path)
	p.must(err)
	p.takeDamage("5")
	p.must(os.WriteFile(path, older, 0o600))
	p.elsewhere(path, action.Damage{Amount: 3})
	p.shell.ui.Session.Rescan()
	p.jobs.Wait()
	p.sees("Both versions are kept", "|20|of|23|")
	equal(t, "our hit points", p.saved("*.conflicted").Body.Current, 18)
}

func TestASecondWindowBuildsOnWhatTheFirstSaved(t *testing.T) {
	first := playBrannoch(t)
	hero := first.shell.hero()
	second := &player{t: t, library: first.library, random: first.random}
	second.launch(first.file(""))
	second.takeDamage("5")
	first.shell.ui.Session.Rescan()
	first.jobs.Wait()
	first.must(hero.Do(action.Damage{Amount: 2}))
	first.jobs.Wait()
	second.shell.ui.Session.Rescan()
	second.jobs.Wait()
	second.sees("|16|of|23|")
	equal(t, "hit points", first.saved("").Body.Current, 16)
}

func TestAClashsNoticeMergesTheCopyAndBinsIt(t *testing.T) {
	p := playBrannoch(t)
	before := p.saved("").Character.Experience
	p.elsewhere(p.file(""), action.GainExperience{Amount: 90})
	p.takeDamage("5")
	p.tap("Merge…", "Merge")
	p.sees("is merged, and is now in the bin")
	c := p.saved("").Character
	equal(t, "name, hit points and experience", [3]any{c.Name, c.HitPoints, c.Experience}, [3]any{"Brannoch Vale", 18, before + 90})
	p.restart()
	p.seesNo("Both versions are kept")
}

func TestACampaignsClashIsMergedFromItsNoticeAfterARestart(t *testing.T) {
	p := newPlayer(t)
	ours, err := format.NewCampaign("Tale", "")
	p.must(err)
	p.must(p.library.AddFile(&ours))
	theirs := ours
	for text, version := range map[string]*format.Campaign{"Written here": &ours, "Written there": &theirs} {
		version.Book.Journal = slices.Clone(version.Book.Journal)
		p.must(version.Book.AddNote(text, format.Stamp()))
		version.Book.State.Notebook = notebook.Pages{{Title: "Ferry", Text: text, Private: version == &ours}}
	}
	theirs.Book.State.Days = 3
	p.must(p.library.Save(&theirs).Failures[0])
	p.must(p.library.Save(&ours).Failures[0])
	p.restart()
	p.tap("Merge…")
	p.sees("Taken in: 1 journal line and the note “Ferry (other version)”", "left as it is here: the day.")
	p.tap("Merge")
	p.must(disk.Read(ours.Origin.Path, &ours))
	note := ours.Book.State.Notebook[1]
	equal(t, "their line, their note and its privacy", [3]any{ours.Book.Journal[2].Detail, note.Text, note.Private}, [3]any{"Written there", "Written there", true})
	left, _ := p.library.ListCampaigns()
	equal(t, "the number of campaigns", len(left), 1)
}
