package app

import (
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/storage"

	"unbowed/app/internal/platform"
	"unbowed/export/formtest"
	"unbowed/rules/action"
)

// fillIn gives a copy of a sheet with some answers.
func (p *player) fillIn(sheet string, answers ...string) fyne.URI {
	p.t.Helper()
	path := filepath.Join(p.t.TempDir(), "filled.pdf")
	p.must(formtest.Fill(sheet, path, answers...))
	return storage.NewFileURI(path)
}

func TestAFilledSheetShowsItsChangesAndAppliesThemOnceAsOneStep(t *testing.T) {
	gm := playBrannoch(t)
	start := gm.saved("").Body.Current
	gm.follow("Print", "Phone")
	sheet := gm.printed()
	gm.follow("Roster", "Brannoch Vale")
	gm.takeDamage("5")

	gm.drops(gm.fillIn(sheet, "Hit points=3", "Gold=lots").Path())
	gm.sees("The sheet of Brannoch Vale in filled.pdf changes nothing: in “Gold”")
	filled := gm.fillIn(sheet, "Hit points=23-9", "Notes=Met Hob.")
	gm.shell.drop([]fyne.URI{filled, filled})
	gm.jobs.Wait()
	gm.sees("The sheet of Brannoch Vale has come back", "Met Hob")
	gm.tap("Apply")
	equal(t, "hit points", gm.saved("").Body.Current, 14-5)
	gm.tap("Undo")
	equal(t, "hit points after an undo", gm.saved("").Body.Current, start-5)
	gm.tap("Redo")
	gm.drops(filled.Path())
	gm.sees("Nothing is new on the sheet of Brannoch Vale")
}

func TestThePartysSheetsComeBackTogetherAndAnInjuryAsksForItsDie(t *testing.T) {
	gm := playBrannoch(t)
	gm.follow("Journal", "I roll my own dice", "Print", "Phone")
	first := gm.fillIn(gm.printed(), "Internal Injury=Yes")
	gm.follow("Roster", "Ready-made", "Ninth Bell, Living Construct Protector 4", "Print", "Phone")
	gm.shell.drop([]fyne.URI{gm.fillIn(gm.printed(), "Gold=+5"), first})
	gm.jobs.Wait()
	gm.sees("2 sheets have come back", "Injured: Internal Injury")
	gm.tap("Apply")
	gm.sees("Roll a d4", "For Internal Injury")
}

func TestSheetsAreUndoneTogetherFromWhereTheyLeaveYouAndNamesakesToldApart(t *testing.T) {
	gm := playBrannoch(t)
	gm.follow("Print", "Phone")
	first := gm.fillIn(gm.printed(), "Hit points=-2", "Survivals, 2=Yes")
	gm.follow("Roster", "Ready-made", "Ninth Bell, Living Construct Protector 4")
	gm.take(action.SetName{Name: "Brannoch Vale"})
	bell, gold := gm.shell.hero(), gm.shell.hero().Sheet.Character.Coins.Gold
	gm.follow("Print", "Phone")
	gm.shell.drop([]fyne.URI{first, gm.fillIn(gm.printed(), "Gold=+5")})
	gm.jobs.Wait()
	gm.sees("Brannoch Vale (Paladin 3), in filled.pdf", "Survival die d12 → d8", "Brannoch Vale (Protector 4)")
	gm.tap("Apply")
	gm.sees("21 of")
	gm.menu("Undo")
	gm.sees("Undone: After the game, for Brannoch Vale (Paladin 3) and Brannoch Vale (Protector 4)", "23 of")
	equal(t, "gold undone", bell.Sheet.Character.Coins.Gold, gold)
	gm.menu("Redo")
	gm.sees("Redone: After the game", "21 of")
	equal(t, "gold redone", bell.Sheet.Character.Coins.Gold, gold+5)
}

func TestACampaignsImportTakesAFilledSheet(t *testing.T) {
	gm := playBrannoch(t)
	gm.follow("Print", "Phone")
	filled := gm.fillIn(gm.printed(), "Gold=+5")
	gm.shell.ui.Choose = func(platform.Request) (string, error) { return filled.Path(), nil }
	gm.follow("Table", "Start a campaign", "Name > =The Salt Road\n", "Campaign", "Import…")
	gm.sees("The sheet of Brannoch Vale has come back")
}
