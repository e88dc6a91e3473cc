package app

import (
	"testing"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/view"
)

func TestASearchTakesThePluralForTheSingular(t *testing.T) {
	p := playBrannoch(t)
	p.follow("Gear", addButton)
	p.write("3 torches\n2 Daggers\n2 healing potions\n")
	p.sees("Added Healing potion.")
	equal(t, "the daggers", p.item("Dagger").Quantity, 2)
	equal(t, "the torch is the listed one", p.item("Torch").Text != "", true)

	p = playAtTable(t)
	p.meet("rattle sentries", 2)
	p.sees("Rattle Sentry 2")
}

func TestFindAnythingAddsGear(t *testing.T) {
	p := playBrannoch(t)
	p.chord(fyne.KeyK)
	p.write("add gear\n")
	p.write("dagger\n")
	equal(t, "the daggers", p.item("Dagger").Quantity, 1)
}

func TestFindAnythingOffersTheOpenScreensOwnMenu(t *testing.T) {
	p := newPlayer(t)
	for _, empty := range []string{"Table", "Solo"} {
		p.tap(empty)
		p.chord(fyne.KeyK)
		p.seesNo("Rename")
		p.press(fyne.KeyEscape)
	}
	p = playAtTable(t)
	p.chord(fyne.KeyK)
	p.write("rename\n")
	p.sees("Rename the campaign")

	p = playSolo(t)
	p.chord(fyne.KeyK)
	p.write("rest night\n")
	p.sees("Day 2")
}

func TestFindAnythingNamesTheKeysOfAFight(t *testing.T) {
	p := playAtTable(t)
	p.chord(fyne.KeyK)
	p.write("delay")
	p.sees(view.KeyName("Shift+N"))
}

func TestTheTablesOfHouseRulesAreEditedByKeyboard(t *testing.T) {
	p := newPlayer(t)
	p.menu("House rules…")
	p.tabTo("Edit the tables…")
	p.enter("Edit the tables…")
	p.write("d10")
	p.press(fyne.KeyDown)
	p.press(fyne.KeyReturn)
	p.sees("Spirit points a level")
	equal(t, "the class opened", p.inFocus(), "Paladin")
	p.press(fyne.KeyEscape)
	equal(t, "the focus back in the list", p.inFocus(), "d10 Search this table")
	p.press(fyne.KeyEscape)
	equal(t, "the focus back in the form", p.inFocus(), "Edit the tables…")
}

func TestEnterInTheBestiaryShowsTheLitFoe(t *testing.T) {
	p := playAtTable(t)
	p.follow("Bestiary", "Search the foes=goblin")
	p.press(fyne.KeyDown)
	p.press(fyne.KeyReturn)
	p.sees("Hurl the pot")
}
