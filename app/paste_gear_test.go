package app

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"unbowed/rules/kit"
)

const pastedGear = "Items and coins > ="

func TestPastedGearIsShownAndANearMissIsOnlyOffered(t *testing.T) {
	p := playBrannoch(t)
	before := p.saved("").Character.Coins
	p.follow("Gear", addButton, "Paste a list…", pastedGear+"Long bow, 2 rusty spears, a bent crowbar and 15 gp\n4 pp")
	p.sees("Longbow", "Not on the lists. Did you mean Spear?", "15 gold", "Line 2")
	p.tap("Add them")
	p.sees("Line 2: there are no coins such as “pp”")
	p.follow(pastedGear+"Long bow, 2 rusty spears, a bent crowbar and 15 gp", "rusty spears > Use that", "Add them")
	equal(t, "spears", p.item("Spear").Quantity, 2)
	equal(t, "the weight of what was not accepted", p.item("bent crowbar").Weight, 0)
	equal(t, "the purse", p.saved("").Character.Coins, before.Plus(kit.Coins{Gold: 15}))
	p.tap("Undo")
	equal(t, "the purse after undo", p.saved("").Character.Coins, before)
}

func TestCoinsTypedIntoTheSearchGoToThePurse(t *testing.T) {
	p := playBrannoch(t)
	before := p.saved("").Character.Coins
	p.follow("Gear", addButton, addField+"=7 sp\n", addField+"=vial of holy water\n")
	equal(t, "the purse", p.saved("").Character.Coins, before.Plus(kit.Coins{Silver: 7}))
	equal(t, "flasks", p.item("Holy water").Quantity, 1)
}

func TestCoinsPastedAmongSpoilsKeepTheirDiceUntilTheyAreShared(t *testing.T) {
	p := playAtTable(t)
	before := p.saved("maren").Character.Coins.Worth()
	p.follow("Party", "Spoils…", "Add items…", "Paste a list…", pastedGear+"a spyglass and 2d6 x 100 gold", "Add them")
	p.holds("Coins > ", "2d6×100 gold")
	p.tap("Share them")
	equal(t, "Maren is richer", p.saved("maren").Character.Coins.Worth() > before, true)
}

func TestCoinsPastedIntoTheWizardsKitReachThePurse(t *testing.T) {
	p := newPlayer(t)
	p.follow("Create", "What are they called?=Osk", "Dwarf", "Roll the rest for me", "Kit", "Add", "Paste a list…", pastedGear+"a drum and 900 gp", "Add them", "Review", "Begin play")
	equal(t, "drums", p.item("Drum").Quantity > 0, true)
	equal(t, "rich", p.saved("").Character.Coins.Gold >= 900, true)
}

// paste presses Ctrl+V in whatever has the focus.
func (p *player) paste(text string) {
	clipboard := test.NewClipboard()
	clipboard.SetContent(text)
	p.window.Canvas().Focused().(fyne.Shortcutable).TypedShortcut(&fyne.ShortcutPaste{Clipboard: clipboard})
	p.jobs.Wait()
}

func TestAListInTheSearchGoesToThePreview(t *testing.T) {
	p := playBrannoch(t)
	before := p.saved("").Character.Coins
	p.follow("Gear", addButton, addField+"=40 gp, Longsword +1, Silver ring\n", "Add them", addButton)
	p.paste("2 gp\nTin whistle")
	p.tap("Add them")
	equal(t, "the purse", p.saved("").Character.Coins, before.Plus(kit.Coins{Gold: 42}))
	equal(t, "rings and whistles", p.item("Silver ring").Quantity+p.item("Tin whistle").Quantity, 2)
}
