package export

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"unbowed/rules/bestiary"
	"unbowed/rules/campaign"
	"unbowed/rules/character"
	"unbowed/rules/kit"
	"unbowed/rules/notebook"
	"unbowed/rules/ruleset"
	"unbowed/rules/rulesfile"
)

const guardroomNotes = "> Smoke hangs under the *low* roof.\n> Four orcs dice on a barrel.\n\n## Round two\n" +
	"The **troll** climbs out of [[The old well|the well]].\n- If the orcs break, they run for Hob.\n  1. He bars the door."

func guardroom(t testing.TB) campaign.Prepared {
	orc := bestiary.Improvised("Orc", 6, 13, expr(t, "d8"))
	orc.Attacks[0].Name, orc.Attacks[0].Bonus, orc.Spoils = "Axe", 1, bestiary.Spoils{Experience: 15}
	troll := bestiary.Improvised("Troll", 26, 12, expr(t, "d8"))
	troll.Attacks = []kit.Attack{{Name: "Claw", Bonus: 4, Damage: expr(t, "d4"), Times: 2, Routine: 1}, {Name: "Bite", Bonus: 4, Damage: expr(t, "d8"), Routine: 1}}
	troll.Powers, troll.Spoils = []kit.Power{{Name: "Marsh breath", Uses: 2, Text: "It reeks"}}, bestiary.Spoils{Experience: 280}
	cloak := kit.Item{Name: "Grey cloak", Quantity: 1, Secret: &kit.Secret{Text: "It strangles"}}
	return campaign.Prepared{
		Name: "Guardroom", Notes: guardroomNotes, Foes: bestiary.Band{{Kind: orc, Count: 4}, {Kind: troll, Count: 1, Hidden: true}},
		Spoils: bestiary.Spoils{Coins: kit.Coins{Silver: 70}, Items: kit.Items{cloak}},
	}
}

func encounterPage(t testing.TB, prepared campaign.Prepared) *page {
	pages := lay(Options{Layout: Night, Paper: Letter, Packet: Packet{Encounters: []campaign.Prepared{prepared}}}, whole(t))
	if pages.Count() != 1 {
		t.Fatalf("it takes %d pages", pages.Count())
	}
	return pages.pages[0]
}

func TestAnEncountersPageHasAllThatRunsIt(t *testing.T) {
	text := read(encounterPage(t, guardroom(t)))
	holds(t, text, "GM only", "Smoke hangs under the low roof.", "Round two", "The troll climbs out of the well.", "• If the orcs", "1. He bars",
		"4 × Orc", "ARMOR 13 AXE +1, d8", "Orc 4", "Troll Hidden at first", "2 claws and a bite in one turn", "2 CLAWS +4, d4 BITE +4, d8", "Marsh breath.",
		"Brannoch Vale _____ 16 14 of 23", "340 experience", "70 silver", "Grey cloak (secret: It strangles)")
	if strings.ContainsAny(text, "*#>[") || strings.Contains(text, "old well") {
		t.Errorf("the notes' marks are printed:\n%s", text)
	}
}

func TestEachFoeHasABoxForEachHitPoint(t *testing.T) {
	tougher := guardroom(t)
	tougher.Foes[0].Kind.HitPoints += 3
	if more := len(encounterPage(t, tougher).shapes) - len(encounterPage(t, guardroom(t)).shapes); more != 4*3 {
		t.Errorf("three more points for four orcs make %d more boxes", more)
	}
}

func TestACrowdOfWeakFoesKeepsToOnePage(t *testing.T) {
	crowd := guardroom(t)
	crowd.Foes[0].Count = 21
	holds(t, read(encounterPage(t, crowd)), "Orc 1 6 Orc 2 6", "Orc 21 6", "Rounds")
}

func TestTheGMsPageTakesOneSideUnderAnyRules(t *testing.T) {
	text, err := os.ReadFile("../docs/examples/saltwater.toml")
	if err != nil {
		t.Fatal(err)
	}
	saltwater, err := rulesfile.Load(string(text))
	if err != nil {
		t.Fatal(err)
	}
	all := []*ruleset.Ruleset{standard, saltwater}
	for _, id := range []ruleset.SetID{"gaianar", "dragoons"} {
		rs, err := rulesfile.OverSet(standard, id)
		if err != nil {
			t.Fatal(err)
		}
		all = append(all, rs)
	}
	for _, rs := range all {
		for _, paper := range Papers() {
			for _, system := range character.ValorSystems() {
				pages := lay(Options{Layout: Screen, Paper: paper, Rules: rs, Valor: system})
				if fault := misplaced(pages); fault != "" || pages.Count() != 1 {
					t.Errorf("%s with %s on %s: %d pages, %s", rs.Title(), system, paper, pages.Count(), fault)
				}
			}
		}
	}
}

func TestTheGMsPageFollowsThePartysValorAndTheHouseRules(t *testing.T) {
	rs, err := rulesfile.Load("survival_dice = [20, 6]\n")
	if err != nil {
		t.Fatal(err)
	}
	pages := lay(Options{Layout: Screen, Paper: A4, Rules: rs}, made(t), wizard(t), made(t))
	if pages.Count() != 2 {
		t.Fatalf("%d pages for two kinds of Valor", pages.Count())
	}
	reserve, momentum := read(pages.pages[0]), read(pages.pages[1])
	holds(t, reserve, "d20, then d6", "−1 for each Valor", "Bloodied", "Constructs", "Paralysed")
	holds(t, momentum, "Death saves", "Stabilize", "Bloodied", "Constructs", "Paralysed")
	if strings.Contains(reserve, "Stabilize") || strings.Contains(momentum, "Surviving") || strings.Contains(reserve, "Changeling") {
		t.Errorf("a page has what is not played:\n%s\n%s", reserve, momentum)
	}
}

func TestNoSheetOfPaperHasBothThePlayersPagesAndTheGMs(t *testing.T) {
	letter := Handout{Title: "Known", Blocks: notebook.Blocks("Known words")}
	for known := range 3 {
		packet := Packet{
			Known: Props{Handouts: slices.Repeat([]Handout{letter}, known)}, Held: []Handout{{Blocks: notebook.Blocks("Later words")}},
			Encounters: []campaign.Prepared{guardroom(t)},
		}
		for sheet := range slices.Chunk(lay(Options{Layout: Night, Paper: A4, Packet: packet}).pages, 2) {
			sorts := slices.DeleteFunc([]string{"Known words", "Later words", "GM only"}, func(mark string) bool { return !strings.Contains(read(sheet...), mark) })
			if len(sorts) != 1 {
				t.Errorf("after %d pages for the players, a sheet has %q", known, sorts)
			}
		}
	}
}

func TestWhatIsHandedOutKeepsAnItemsSecret(t *testing.T) {
	pages := lay(Options{Layout: Night, Paper: A4, Packet: Packet{Spoils: true, Encounters: []campaign.Prepared{guardroom(t)}}})
	if cards := read(pages.pages[0]); !strings.Contains(cards, "Grey cloak") || strings.Contains(cards, "strangles") {
		t.Errorf("the cards read: %s", cards)
	}
}

// crowdedEncounter has the longest texts, the most foes and 300 items.
func crowdedEncounter(t testing.TB) campaign.Prepared {
	name, text := strings.Repeat("W", kit.MaxRowName), longNote(3000)
	giant := bestiary.Improvised(name, kit.MaxValue, kit.MaxValue, expr(t, "d6"))
	giant.Attacks = slices.Repeat([]kit.Attack{weapon(t, name, -kit.MaxValue, "100d100+20d20+10d10+999")}, bestiary.MaxParts)
	giant.Powers, giant.Traits = []kit.Power{{Name: name, Text: text, Uses: 100}}, []bestiary.Trait{{Name: name, Text: text}}
	swarm := bestiary.Improvised("שרה 李", 100, 10, expr(t, "d6"))
	swarm.Rolled = expr(t, "20d10")
	prepared := campaign.Prepared{
		Name: strings.Repeat("W", character.MaxNameLength), Foes: bestiary.Band{{Kind: giant, Count: 1}, {Kind: swarm, Count: bestiary.MaxFoes - 1, Hidden: true}},
		Notes: "# " + name + "\n> " + longNote(20000) + "\n---\n        9999. " + text + "\n> - " + name,
	}
	for i := range 300 {
		prepared.Spoils.Items = append(prepared.Spoils.Items, kit.Item{Name: fmt.Sprintf("Trinket %03d", i), Quantity: 1})
	}
	prepared.Spoils.Items[0].Name, prepared.Spoils.Items[0].Secret = name, &kit.Secret{Text: text}
	return prepared
}

func TestTheNightKeepsToTheMarginsWithTheLongestOfEverything(t *testing.T) {
	crowded := crowdedEncounter(t)
	packet := Packet{Party: true, Encounters: []campaign.Prepared{crowded, guardroom(t)}, Held: []Handout{
		{Title: crowded.Name, Blocks: notebook.Blocks(crowded.Notes), Picture: redPortrait(t, 30, 400)},
		{Picture: redPortrait(t, 400, 30)}, {Blocks: notebook.Blocks(guardroomNotes), Picture: redPortrait(t, 30, 40)},
	}}
	for _, paper := range Papers() {
		pages := lay(Options{Layout: Night, Paper: paper, Packet: packet}, overfull(t), laden(t, 300), longestRows(t), wizard(t))
		if fault := misplaced(pages); fault != "" {
			t.Errorf("on %s, %s", paper, fault)
		}
		holds(t, read(pages.pages...), "Trinket 299", " 99 ")
	}
}

func TestEveryPageOfThePartyIsMarkedForTheGM(t *testing.T) {
	for _, p := range laySubjects(Options{Layout: Party, Paper: A4}, slices.Repeat(subjectsOf(made(t)), partySize+1)...).pages {
		holds(t, read(p), "GM only")
	}
}

func TestAHandoutHasAFrameAndATitleOrElseItsNumber(t *testing.T) {
	text := notebook.Blocks("Come to the mill.")
	pages := lay(Options{Layout: Night, Paper: A4, Packet: Packet{Held: []Handout{{Title: "The letter", Blocks: text}, {Blocks: text}}}}).pages
	for i, title := range []string{"The letter", "Handout 2"} {
		holds(t, read(pages[i]), title+" Come to the mill.")
		for _, written := range pages[i].texts {
			if !shapeBounds(pages[i].shapes[0]).holds(textBounds(written)) {
				t.Errorf("%q is outside the frame", written.text)
			}
		}
	}
}
