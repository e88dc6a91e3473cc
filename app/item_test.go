package app

import (
	"fmt"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"unbowed/rules/campaign"
	"unbowed/rules/kit"
)

// makeFlamingSword fills the one form, wherever items are added.
var makeFlamingSword = []string{
	addField + "=Longsword", "New weapon…", "Price each > =500g", "Attack bonus > =1", "Damage > =d8+1",
	"Deals damage > =2d6", "Charges > =3", "Description > =It hums.", "Keep",
}

func flaming(t *testing.T, items kit.Items) kit.Item {
	t.Helper()
	i := slices.IndexFunc(items, func(item kit.Item) bool { return item.Text == "It hums." })
	if i < 0 {
		t.Fatalf("the flaming sword is not among %s", items.Describe())
	}
	return items[i]
}

func TestOneFormMakesASwordThatIsItselfThroughout(t *testing.T) {
	p := playAtTable(t)
	p.follow("Roster", "Maren", "Gear", addButton)
	p.follow(makeFlamingSword...)
	p.follow("Actions", "Longsword > Use 1 charge")
	sword := flaming(t, p.saved("maren").Character.Items)
	equal(t, "the sword", sword.Describe(), "+1 to hit, d8+1 damage · 2d6 damage · 2 of 3 charges")

	p.tap("Gear")
	p.more("Longsword")
	p.follow("Hand over…", "The stash", "Brannoch Vale", "Hand it over")
	equal(t, "Brannoch's attacks", fmt.Sprint(kit.Labels(p.saved("brannoch").Attacks())), "[Longsword Longsword]")
	equal(t, "the sword in his hands", reflect.DeepEqual(flaming(t, p.saved("brannoch").Character.Items), sword), true)

	table := p.shell.hero().Campaign()
	p.must(table.Do(campaign.HandItem{From: table.Members()[0].MemberID(), Item: sword.ID, Quantity: 1}))
	p.restart()
	p.follow("Table", "Party", "Give one", "To Maren")
	equal(t, "the sword out of the stash", reflect.DeepEqual(flaming(t, p.saved("maren").Character.Items), sword), true)

	p.follow("Roster", "Maren", "Gear")
	printed := func() string {
		p.tap("Print")
		text := p.printedText()
		p.tap("Play")
		return text
	}
	equal(t, "its attack and its row of gear on paper", strings.Count(printed(), "Longsword"), 2)
	p.more("Longsword")
	p.follow("Sell…", "Sell")
	equal(t, "the gold that it brought", p.saved("maren").Character.Coins.Gold >= 250, true)
	equal(t, "a sold sword on paper", strings.Count(printed(), "Longsword"), 0)
	p.tap("Actions")
	p.seesNo("|Longsword|")
}

func TestTheSameFormMakesSpoilsAndEditsTheStash(t *testing.T) {
	p := playAtTable(t)
	p.follow("Party", "Spoils…", "Add items…")
	p.follow(makeFlamingSword...)
	p.follow("Add items…", addField+"=longsword +2\n", "Close", "Share them")
	p.follow("Longsword", "Charges used > =1", "Keep")
	stash := p.savedCampaign().Stash
	equal(t, "the sword", stash[0].Describe(), "+1 to hit, d8+1 damage · 2d6 damage · 2 of 3 charges")
	equal(t, "the loot with a bonus in its name", stash[1].Describe(), "+2 to hit, d8+2 damage")
}

func TestABowIsOfferedTheBetterArrows(t *testing.T) {
	p := playBrannoch(t)
	p.follow("Gear", addButton, "Paste a list…", "Items and coins > =Shortbow\n20 arrows\n2 arrows +1", "Add them", "Actions")
	p.follow("Shortbow", "Shoot Arrows +1 x2", "Shortbow > Attack")
	equal(t, "the better arrows", p.item("Arrows +1").Quantity, 1)
	equal(t, "the plain ones", p.item("Arrows").Quantity, 20)
}

func TestPrintingAgainKeepsTheEarlierFile(t *testing.T) {
	p := playBrannoch(t)
	p.tap("Print")
	first := p.printed()
	p.must(os.WriteFile(first, []byte("%PDF- with a player's own marks"), 0o644))
	equal(t, "the second file", p.printed(), strings.TrimSuffix(first, ".pdf")+"-2.pdf")
	kept, err := os.ReadFile(first)
	p.must(err)
	equal(t, "the first", string(kept), "%PDF- with a player's own marks")
}
