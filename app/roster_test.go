package app

import (
	"os"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/storage"
)

const searchField = "Search by name, race, class or state"

func TestAnEmptyRosterOffersThreeCharactersThatAllOpen(t *testing.T) {
	p := newPlayer(t)
	p.sees("Make your first character", "Brannoch Vale", "Isaude Thornlight", "Ninth Bell")
	p.tap("Ninth Bell", "Roster", "Ready-made", "Isaude Thornlight, Changeling Wishsinger 2 / Thief 1", "Roster")
	p.sees("2 characters", "Living Construct · Protector 4")
}

func TestSearchIgnoresCaseAndAccentsAndEnterOpensTheFirst(t *testing.T) {
	p := newPlayer(t)
	p.tap("Ninth Bell", "Roster", "Ready-made", "Brannoch Vale, Human Paladin 3", "Roster")
	p.fill(searchField, "zzz")
	p.sees("No character matches “zzz”")
	p.fill(searchField, "PALADÍN human")
	p.sees("1 of 2")
	p.seesNo("Ninth Bell")
	p.write("\n")
	p.sees("|Human Paladin 3|")
}

func TestADeletedCharacterWaitsInTheBinWithItsHistory(t *testing.T) {
	p := playBrannoch(t)
	p.takeDamage("5")
	p.tap("Roster", "More", "Move to the bin")
	p.sees("Make your first character")
	p.tap("Play")
	p.sees("Open a character from the roster first.")
	p.restart()
	p.tap("Bin", "Restore", "Back to the roster", "Brannoch Vale", "Undo")
	equal(t, "hit points", p.saved("").Body.Current, 23)
}

func TestADuplicateLivesItsOwnLife(t *testing.T) {
	p := playBrannoch(t)
	original := p.file("")
	p.tap("Roster", "More", "Duplicate", "Brannoch Vale (copy)")
	p.takeDamage("5")
	equal(t, "the copy's hit points", p.saved("brannoch-vale-copy").Body.Current, 18)
	p.must(os.Remove(p.file("brannoch-vale-copy")))
	equal(t, "the remaining file", p.file(""), original)
	equal(t, "the original's hit points", p.saved("").Body.Current, 23)
}

func TestDroppedFilesAreImportedAndABadOneIsNamed(t *testing.T) {
	theirs := playBrannoch(t).file("")
	bad := filepath.Join(t.TempDir(), "torn.unbowed")
	p := newPlayer(t)
	p.must(os.WriteFile(bad, []byte("{"), 0o600))
	p.shell.drop([]fyne.URI{storage.NewFileURI(theirs), storage.NewFileURI(bad)})
	p.jobs.Wait()
	p.sees("1 character", "Brannoch Vale is in the roster.", "cut short")
}

func TestAnUnreadableFileIsNamedAndTheOthersOpen(t *testing.T) {
	p := playBrannoch(t)
	p.must(os.WriteFile(filepath.Join(p.library.Folder, "torn.unbowed"), nil, 0o600))
	p.restart()
	p.sees("Left untouched", "Cannot open torn.unbowed: it is empty")
	p.tap("Brannoch Vale")
	p.sees("|23|of|23|")
}

func TestAFileNamedAtStartOpensInPlay(t *testing.T) {
	p := playBrannoch(t)
	p.launch(p.file(""))
	p.sees("|Human Paladin 3|")
}

func TestTwoFilesOfOneCharacterAreNamedUntilOneIsBinned(t *testing.T) {
	p := playBrannoch(t)
	data, err := os.ReadFile(p.file(""))
	p.must(err)
	p.must(os.WriteFile(filepath.Join(p.library.Folder, "synced.unbowed"), data, 0o600))
	p.tap("Roster")
	p.sees("Brannoch Vale is in both brannoch-vale-", "and synced.unbowed")
	p.tap("More", "Move to the bin")
	p.seesNo("is in both")
	p.tap("Undo")
	p.sees("Brannoch Vale (restored) is back")
	p.seesNo("is in both")
}
