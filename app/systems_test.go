package app

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/format"
	"unbowed/app/internal/platform"
	"unbowed/app/internal/store"
	"unbowed/app/internal/view"
)

func TestAnExportTakesAFreeNameAndReplacesNothing(t *testing.T) {
	p, typed := playBrannoch(t), filepath.Join(t.TempDir(), "for the GM")
	p.shell.ui.Choose = func(platform.Request) (string, error) { return typed, nil }
	path := typed + format.Extension
	p.must(os.WriteFile(path, []byte("precious"), 0o600))
	p.menu("Export a copy…")
	kept, err := os.ReadFile(path)
	p.must(err)
	equal(t, "the file that was there", string(kept), "precious")
	doc, err := store.Read(strings.TrimSuffix(path, ".unbowed") + "-2.unbowed")
	p.must(err)
	equal(t, "the copy", doc.Record.State.Name, "Brannoch Vale")
}

// ownHome gives the test a home folder, where the file browser starts. Windows names it differently.
func ownHome(t *testing.T) string {
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	return home
}

func TestWithoutASystemDialogTheWindowTakesAPathTypedOrPicked(t *testing.T) {
	home := ownHome(t)
	p := playBrannoch(t)
	p.shell.ui.Choose = func(platform.Request) (string, error) { return "", platform.ErrNoChooser }
	p.must(os.Mkdir(filepath.Join(home, "Heroes"), 0o700))
	p.menu("Export a copy…")
	p.fill("A path", "~/Nowhere/mine\n")
	p.sees("There is no folder")
	p.fill("A path", "mine")
	p.tap("Heroes", "Export")
	saved := filepath.Join(home, "Heroes", "mine.unbowed")
	_, err := store.Read(saved)
	p.must(err)

	p = newPlayer(t)
	p.menu("Import…")
	p.fill("A path", "yours.unbowed\n")
	p.sees("There is no file")
	p.fill("A path", `"`+saved+`"`+"\n")
	p.sees("Brannoch Vale")
}

func TestThePlusKeyMakesTextLargerEvenFromAField(t *testing.T) {
	t.Setenv(scaleVariable, startingScale)
	p := playBrannoch(t)
	p.tap("Roster")
	p.field("Search by name, race, class or state").widget.(fyne.Shortcutable).TypedShortcut(view.Command(fyne.KeyPlus, 0))
	equal(t, "the text size", p.shell.ui.Settings.TextSize, 110)
}

func TestTheBinIsEmptiedAfterAsking(t *testing.T) {
	p := playBrannoch(t)
	p.travel("Roster", "More", "Move to the bin", "Bin", "Empty the bin…", "Cancel")
	equal(t, "what is in the bin", len(p.library.ListBin().Entries), 1)
	p.tap("Empty the bin…", "Delete for good")
	p.sees("The bin is empty", "Deleted 1 file")
}

func TestTheRosterStaysInViewAmongManyDamagedFiles(t *testing.T) {
	p := playBrannoch(t)
	p.resize(900, 600)
	for i := range 40 {
		p.must(os.WriteFile(filepath.Join(p.library.Folder, fmt.Sprint("bad-", i, format.Extension)), []byte("{"), 0o600))
	}
	p.copyFile(p.file("brannoch"), filepath.Join(p.library.Folder, "synced.unbowed"))
	p.tap("Roster")
	p.sees("40 files cannot be opened", "Saved ", " in synced.unbowed")
	equal(t, "what does not fit", fmt.Sprint(p.misfits()), "[]")
	equal(t, "a row in the upper two thirds", position(p.find("Brannoch Vale").widget).Y < 380, true)
	p.tap("Details…")
	p.sees("bad-39.unbowed")
}

func TestANoticeCoversNothingAndGoesWithTheNextStep(t *testing.T) {
	p := playBrannoch(t)
	p.menu("Copy as text")
	p.sees("Copied.")
	equal(t, "what does not fit", fmt.Sprint(p.misfits()), "[]")
	p.takeDamage("5")
	p.seesNo("Copied.")
}

func TestANoticeLeavesALaptopsScreensAsTheyAre(t *testing.T) {
	p := playBrannoch(t)
	p.resize(1366, 670)
	p.tap("Gear")
	p.menu("Copy as text")
	p.sees("Copied.", "|Chain mail|", "|Pass Dodge|")

	p = playAtTable(t)
	p.resize(1366, 670)
	p.shell.ui.Insist("Some news.")
	p.jobs.Wait()
	p.sees("|Some news.|", "|Write|")
	equal(t, "what does not fit", fmt.Sprint(p.misfits()), "[]")
}
