package app

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"unbowed/app/internal/exchange"
	"unbowed/app/internal/format"
	"unbowed/rules/action"
	"unbowed/rules/action/actiontest"
	"unbowed/rules/dice"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/storage"
)

func TestSheetsThatCameBackAreMergedInTurnAndOnlyOnce(t *testing.T) {
	gm := playBrannoch(t)
	start := gm.saved("").Body.Current
	gm.tap("Print")
	carried, err := exchange.ReadContents(gm.printed())
	gm.must(err)
	home := carried.Characters[0]
	var sheets []fyne.URI
	for range 2 {
		gm.must(actiontest.Do(&home.Record, home.Rules, action.Damage{Amount: 2}, dice.Seeded(1), format.Stamp()))
		attachment, err := home.Attachment(false)
		gm.must(err)
		path := filepath.Join(t.TempDir(), attachment.Name)
		gm.must(os.WriteFile(path, attachment.Data, 0o644))
		sheets = append(sheets, storage.NewFileURI(path))
	}
	gm.tap("Roster")
	gm.tap("Brannoch Vale")
	gm.takeDamage("5")

	gm.shell.drop(sheets)
	gm.jobs.Wait()
	gm.sees("Brannoch Vale has come back changed (1 of 2)", "Human Paladin 3, ", filepath.Base(gm.file("")), "Took 5 damage", fmt.Sprint("Both changes: ", start-5-2))
	gm.tap(fmt.Sprint("Here: ", start-5))
	gm.tap(fmt.Sprint("Both changes: ", start-5-2))
	gm.tap("Merge")
	gm.sees("(2 of 2)", fmt.Sprint("Both changes: ", start-5-2-2))
	gm.tap("Merge")
	equal(t, "hit points", gm.saved("").Body.Current, start-5-2-2)
	gm.drops(sheets[0].Path())
	gm.sees("The import has nothing new")
}
