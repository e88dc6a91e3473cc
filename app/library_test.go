package app

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"unbowed/app/internal/session"
	"unbowed/app/internal/store"
)

func TestADamagedFileOffersItsLastGoodCopy(t *testing.T) {
	p := playBrannoch(t)
	p.takeDamage("5")
	p.must(os.WriteFile(p.file(""), make([]byte, 4096), 0o600))
	p.launch()
	p.tap("Last good copy…")
	p.sees("18 of 23 hit points")
	p.tapStarting("Brannoch Vale · Paladin 3 · 18 of 23")
	p.seesNo("Left untouched")
	equal(t, "hit points", p.saved("").Body.Current, 18)
}

func TestAnEarlierVersionComesBackIntoAnOpenCharacter(t *testing.T) {
	p := playBrannoch(t)
	p.takeDamage("5")
	p.tap("Roster", "More", "Earlier versions…")
	p.tapStarting("Brannoch Vale · Paladin 3 · 23 of 23")
	p.tap("Play")
	p.takeDamage("1")
	equal(t, "hit points", p.saved("").Body.Current, 22)
}

func (p *player) tapStarting(start string) {
	p.t.Helper()
	for _, s := range p.sights() {
		if strings.HasPrefix(s.text(), start) {
			p.tap(s.text())
			return
		}
	}
	p.t.Fatalf("nothing starts with %q:\n%s", start, p.page())
}

func TestTheLibraryMovesToAChosenFolderWithItsCharacters(t *testing.T) {
	p, synced := playBrannoch(t), t.TempDir()
	p.shell.moveLibrary(synced, true)
	p.jobs.Wait()
	p.sees("The library is now in", "1 file added")
	p.tap("Brannoch Vale")
	p.takeDamage("5")
	equal(t, "hit points in the new folder", store.ListFolder(synced).Entries[0].Points, 18)
	equal(t, "hit points in the old one", p.saved("").Body.Current, 23)
	settings, err := p.library.LoadSettings()
	p.must(err)
	equal(t, "the remembered folder", settings.Library, synced)
}

func TestWhatCouldNotBeSavedAtClosingIsBackAtTheNextStart(t *testing.T) {
	p := playBrannoch(t)
	p.must(os.Chmod(p.file(""), 0o400))
	p.takeDamage("5")
	if err := p.shell.close(); err == nil || !strings.Contains(err.Error(), "the next start brings it back") {
		t.Fatalf("closing gave %v", err)
	}
	p.launch()
	p.sees("it is read-only, so its latest changes wait in a rescue copy.")
	p.tap("Brannoch Vale")
	p.sees("|18|of|23|")

	p.must(os.Chmod(p.file(""), 0o600))
	p.restart()
	p.sees("18 of 23", "1 character")
}

func TestAPanicLeavesALogThatHelpOpens(t *testing.T) {
	p := newPlayer(t)
	var said strings.Builder
	exitCode := 0
	func() {
		defer catchPanic(p.library, &said, &exitCode)
		panic("the die is cast")
	}()
	p.menu("Show the log")
	logged, err := os.ReadFile(p.viewed[0])
	p.must(err)
	if exitCode == 0 || !strings.Contains(string(logged), "the die is cast") || !strings.Contains(string(logged), "library_test.go") ||
		!strings.Contains(said.String(), filepath.Base(p.viewed[0])) {
		t.Errorf("exit code %d, said %q, logged %q", exitCode, &said, logged)
	}
}

func TestTheLibraryIsBackedUpAndRestoredThroughTheFileBrowser(t *testing.T) {
	ownHome(t)
	p := playBrannoch(t)
	p.takeDamage("5")
	p.menu("Back up the library…")
	p.tap("Back up")
	p.sees("The whole library")

	p = newPlayer(t)
	p.menu("Restore a library backup…")
	p.tapStarting("unbowed-library-")
	p.tap("Restore", "Add what is missing")
	p.sees("1 file added", "Brannoch Vale", "18 of 23")
}

func TestRestoringABackupAsksFirstAndTheBinShowsWhatWasReplaced(t *testing.T) {
	p, archive := playBrannoch(t), filepath.Join(t.TempDir(), store.ArchiveName())
	p.must(p.library.SaveDefaultRules(houseRules("[[purchase]]\nname = 'Jeer'\nvalor = 1")))
	p.must(p.library.Archive(archive))
	newer := houseRules("[[purchase]]\nname = 'Taunt'\nvalor = 2")
	p.shell.ui.Session.SetDefaultRules(newer)
	p.takeDamage("5")
	for _, choice := range []string{"Cancel", "Add what is missing", "Replace these too"} {
		equal(t, "hit points before "+choice, p.saved("").Body.Current, 18)
		p.shell.askToRestore(archive)
		p.jobs.Wait()
		p.sees("Now: Brannoch Vale · Paladin 3 · 18 of 23", "Backup: Brannoch Vale · Paladin 3 · 23 of 23", "The default house rules")
		p.tap(choice)
	}
	equal(t, "hit points", p.saved("").Body.Current, 23)
	p.tap("Bin")
	p.seesNo("The bin is empty")
	p.tapStarting("Replaced on")
	p.sees("These are the default house rules again")
	equal(t, "the default rules", p.shell.ui.Session.DefaultRules().ID(), newer.ID())
}

func TestAJournalExportedTwiceLeavesTheFirstAsItWas(t *testing.T) {
	p := newPlayer(t)
	ui := p.shell.ui
	p.must(ui.Session.StartCampaign("Tale", houseRules(""), nil, func(c *session.Campaign, err error) {
		p.must(err)
		ui.ExportTimeline(c, session.Excerpt{}, false)
		ui.ExportTimeline(c, session.Excerpt{}, false)
	}))
	p.jobs.Wait()
	files, err := os.ReadDir(ui.SheetsFolder())
	p.must(err)
	equal(t, "the number of files", len(files), 2)
}
