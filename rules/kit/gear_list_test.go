package kit_test

import (
	"fmt"
	"strings"
	"testing"

	"unbowed/rules/kit"
	"unbowed/rules/rulesfile"
	"unbowed/rules/words"
)

// readAs marks what is on no list with a question mark, followed by what is offered.
func readAs(lists kit.Lists, pasted string) string {
	var parts []string
	for _, f := range lists.ReadGear(pasted) {
		switch {
		case f.Mistake != nil:
			parts = append(parts, fmt.Sprintf("line %d: %v", f.Line, f.Mistake))
		case f.Items == nil:
			parts = append(parts, "purse "+f.DescribeCoins())
		default:
			parts = append(parts, f.Items.Describe()+words.When(!f.Listed, "?"+f.Near))
		}
	}
	return strings.Join(parts, " | ")
}

var pastedGear = map[string]string{
	"Short bow\nBattleaxe\nchain-mail\nPotions of healing x2\nMirror, steel\nan abacus\nLeather armour": "Shortbow | Battle axe | Chain mail | Healing potion x2 | Steel mirror | Abacus | Leather armor",
	"Crossbow bolts (30)\nThieves’ tools\nFlint and steel\n3 flasks of oil\nOil (flask)\ntwo daggers":   "Bolts x30 | Lockpicks | Tinderbox | Lamp oil x3 | Lamp oil | Dagger x2",
	"Rations (6 days)\n2 days of rations\na week of iron rations\nRations, 2 weeks\n5 days' food":       "Rations x6 | Rations x2 | Rations x7 | Rations x14 | Rations x5",
	"Quiver of 24 arrows\nCase with 10 bolts\nQuiver (6 arrows)":                                        "Arrows x24 | Bolts x10 | Arrows x6",
	"50 ft rope\nRope (50)\nRope, 50'\n50 feet of hempen rope\nRope (2)":                                "Rope | Rope | Rope | Rope | Rope x2",
	"2 handed sword\n10 foot pole\nRope (100)\nTwo handed sword\nPermit (3 days)":                       "2 handed sword? | 10 foot pole? | Rope (100)?Rope | Greatsword | Permit (3 days)?",
	"Longsword +1\na +2 war hammer\nShield, +1\n10 arrows +1":                                           "Longsword +1 | Warhammer +2 | Shield +1 | Arrows +1 x10",
	"Longswrod\nRusty spear\nDager +1\n3 silver daggers\nSword, rusty":                                  "Longswrod?Longsword | Rusty spear?Spear | Dager +1?Dagger +1 | silver daggers x3?Dagger | Sword, rusty?",
	"15 gp\n1,200 gold pieces\n2d6 silver\n3d6 x 100 cp\nGold: 7\n1.5 gold\nA bag of 9 sp\n2 gp, 4 sp": "purse 15 gold | purse 1200 gold | purse 2d6 silver | purse 3d6×100 copper | purse 7 gold | " +
		"purse 1 gold, 5 silver | purse 9 silver | purse 2 gold | purse 4 silver",
	"A tent, a steel mirror, 3 candles, and an odd key.":                  "Tent | Steel mirror | Candle x3 | odd key?",
	"Treasure: a drum, mirror, steel, beads (red, blue) and 12 gp":        "Drum | Steel mirror | beads (red, blue)? | purse 12 gold",
	"Sling with 8 sling stones; pouch containing 2d4 gp":                  "Sling | Sling stones x8 | Belt pouch | purse 2d4 gold",
	"Salt and pepper\nSword with a ruby hilt\nDagger, bent, engraved":     "Salt and pepper? | Sword with a ruby hilt? | Dagger, bent, engraved?Dagger",
	"# Kit\n**Worn things**\nOn the mule:\nWEAPONS\n---\n- **Mace**":      "Mace",
	"| # | Item |\n|--:|---|\n| 4 | Torch |\n| 30 | gp |\n| Total | 34 |": "Torch x4 | purse 30 gold",

	"Rope\n\n5 pp":                      "Rope | line 3: there are no coins such as “pp” here; give their worth in gold, silver or copper",
	"0.5 cp":                            "line 1: “0.5 cp” is no whole number of coins",
	"d6-3 gold":                         "line 1: coins need dice that never come to less than 0",
	"1d4 gems":                          "line 1: only coins are rolled; give the number for “1d4 gems”",
	"Opal, 50 gp":                       "line 1: “50 gp” may be a price or coins; put a price in brackets, and coins on a line of their own",
	"Item\tWeight\nAnvil\t4 stone":      "line 2: “4 stone” is not a number of pounds, such as 2 or 0.5",
	"Item\tCost\nAnvil\t4":              "line 2: coins are such as 12g, 4s, 3c or 1g5s, not “4”",
	"Anvil\t1\t40":                      "line 1: “40” has no unit, such as lb or gp, and no heading",
	strings.Repeat("Pebble\n", 1001):    "line 1001: the list has more than the limit of 1,000 things",
	strings.Repeat("Pebble, ", 100_000): "line 1: the list is longer than the limit of 200 kB",
}

func TestPastedGearIsReadRightOrRefusedWithItsLine(t *testing.T) {
	for pasted, want := range pastedGear {
		if got := readAs(rulesfile.Standard().Lists, pasted); got != want {
			t.Errorf("%.200q\n got %s\nwant %s", pasted, got, want)
		}
	}
}

func TestARowKeepsItsFigures(t *testing.T) {
	for pasted, want := range map[string]string{
		"Name\tQty\tWt\tPrice\nTin horn\t3\t1/2 lb.\t4 sp":        "Tin horn x3, 0.5 lb, 4s",
		"|Cost (gp)|Item|Weight (kg)|\n|-|-|-|\n|1.5|Anvil|20|":   "Anvil, 44.1 lb, 1g5s",
		"Item,Quantity,Weight,Value,Notes\nSpear,2,—,7 gp,barbed": "Spear x2, 5 lb, 7g, Notes: barbed",
		"Item    Qty   Cost\nTin horn   3   4 sp":                 "Tin horn x3, 0 lb, 4s",
		"Tin horn\t3\t8 oz\t4 sp":                                 "Tin horn x3, 0.5 lb, 4s",
		"Tin horn, 3, 2 lb, 4 sp":                                 "Tin horn x3, 2 lb, 4s",
		"Tin horn 3 2 lb 4 sp":                                    "Tin horn x3, 2 lb, 4s",
		"Anvil (25 kg, 9 gp)":                                     "Anvil, 55.125 lb, 9g",
		"3 opals worth 1,000 gp each":                             "opals x3, 0 lb, 1000g",
		"Arrows (20) 1 gp 1 lb.":                                  "Arrows x20, 0.05 lb, 5c",
	} {
		items := rulesfile.Standard().ReadItems(pasted)
		if len(items) != 1 {
			t.Errorf("%q gave %s", pasted, readAs(rulesfile.Standard().Lists, pasted))
		} else if got := words.Joined(", ", items.Describe(), kit.Pounds(items[0].Weight), items[0].Price.Short(), items[0].Text); got != want {
			t.Errorf("%q gave %q, want %q", pasted, got, want)
		}
	}
}

func TestANearMissThatIsAcceptedKeepsTheRestOfItsLine(t *testing.T) {
	const line = "a rope, 2 old  lanterns and 3 gp"
	lists := rulesfile.Standard().Lists
	if got := readAs(lists, lists.ReadGear(line)[1].Accepted(line)); got != "Rope | Lantern x2 | purse 3 gold" {
		t.Errorf("it gave %s", got)
	}
}

func TestHouseRulesGiveOtherNamesAndAReplacedItemKeepsItsOwn(t *testing.T) {
	rs, err := rulesfile.Load("[[item]]\nname = 'Glaive'\nother_names = ['Pole sword']\n[[item]]\nname = 'Rope'\nweight = 3\n[[item]]\nname = 'Knife'")
	if err != nil {
		t.Fatal(err)
	}
	if got := readAs(rs.Lists, "2 polesword\n50 ft rope\na knife"); got != "Glaive x2 | Rope | Knife" {
		t.Errorf("it gave %s", got)
	}
}

func TestEveryNameOnTheListsFindsItsOwnItem(t *testing.T) {
	lists := rulesfile.Standard().Lists
	for _, item := range lists.Items {
		for _, name := range append([]string{item.Name}, item.OtherNames...) {
			if got := readAs(lists, name); got != item.Name {
				t.Errorf("%q gave %s, want %s", name, got, item.Name)
			}
		}
	}
}

func FuzzPastedGearIsRefusedOrCanBeKept(f *testing.F) {
	for pasted := range pastedGear {
		f.Add(words.Shorten(pasted, 200))
	}
	f.Fuzz(func(t *testing.T, pasted string) {
		for _, found := range rulesfile.Standard().ReadGear(pasted) {
			found.Accepted(pasted)
			if found.Mistake == nil && (found.ValidateCoins() != nil || found.Items.Validate() != nil) {
				t.Errorf("%q gave %+v", pasted, found)
			}
		}
	})
}
