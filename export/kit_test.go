package export

import (
	"fmt"
	"image"
	"reflect"
	"slices"
	"strings"
	"testing"

	"unbowed/rules/character"
	"unbowed/rules/kit"
)

func TestTheSheetHasATableForEachKindOfThing(t *testing.T) {
	wantText(t, whole(t), "Age 27 · Deity The Lantern · Languages Common, Dwarven", "Experience 5,200 of 7,000",
		// The Sprain takes 1 from each attack, and worn armor adds 5 and 1 to 10.
		"Long sword +2 d8+2 melee", "Short bow +0 d6 Arrows: 17", "ARMOR 16",
		"Bless 6 spirit", "Heals d8+3", "Hold the line 1 Valor Shields allies behind you",
		// Dexterity 11 and a bonus of 2 reach 21 on an 8.
		"Riding d20, 8+ 65% Dexterity +2", "Listen d100, 1–35 35%",
		"Chain mail 40 Worn · Armor class +5", "Arrows 17 0.1", "Tent 20 Stored",
		// 40 + 10 + 4 + 2 + 1.7 + 1 + 7 + 5, without the stored tent.
		"Gold 12 Silver 4 Copper 0 Load 70.7 lb", "The ford The ferryman knew our names.")
}

func TestPaperListsAConditionWithoutCountingIt(t *testing.T) {
	r := whole(t)
	wantText(t, r, "Not counted in the numbers Blessed rounds Attacks +1, Saves +1", "Long sword +2", "DODGE 11+")
	for _, layout := range []Layout{Cards, Party} {
		holds(t, read(lay(Options{Layout: layout, Paper: A4}, r).pages...), "Long sword +2", "Conditions, not counted: Blessed",
			"Powers: Bless, Mending touch, Hold the line", "Skills: Riding 65%, Listen 35%", "Items: Healing potion")
	}
}

func TestUsesAndFewThingsHaveTickBoxes(t *testing.T) {
	l := &sheetLayout{}
	for got, want := range map[string]string{
		l.uses(kit.Power{Uses: 3, Spent: 1}):                    "☒☐☐ a day",
		l.uses(kit.Power{Uses: 9, Spent: 2, Per: kit.PerScene}): "7 of 9 a scene",
		l.quantity(kit.Item{Quantity: 2}):                       "☐☐",
		l.quantity(kit.Item{Quantity: 1}):                       "",
		l.quantity(kit.Item{}):                                  "0",
		l.timeLeft(kit.Duration{Rounds: 2}):                     "☐☐ rounds",
		l.timeLeft(kit.Duration{Until: kit.UntilRest}):          "until a rest",
	} {
		if strings.Join(strings.Fields(got), " ") != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestPencilLeavesOutWhatIsUsedUp(t *testing.T) {
	spent := whole(t)
	spent.State.Items[4].Quantity, spent.State.Items[5].Quantity, spent.State.Powers[1].Spent = 3, 1, 2
	spent.State.Conditions, spent.State.Experience = nil, 6000
	o := Options{Layout: Sheet, Paper: A4, Pencil: true}
	if !reflect.DeepEqual(lay(o, whole(t)).pages, lay(o, spent).pages) {
		t.Errorf("the sheet tells what was used:\n%s", read(lay(o, spent).pages...))
	}
}

func TestEveryNewCharacterFitsOnePageWithRoomForConditions(t *testing.T) {
	for _, class := range standard.ClassIDs() {
		for _, system := range []character.ValorSystem{character.Reserve, character.MomentumValor} {
			r := outfitted(t, class, system)
			for _, paper := range Papers() {
				pages := sheetOf(r, paper)
				if pages.Count() != 1 || !strings.Contains(read(pages.pages...), "Conditions") || misplaced(pages) != "" {
					t.Errorf("a %s with %s on %s takes %d pages, or lacks Conditions. %s", class, system, paper, pages.Count(), misplaced(pages))
				}
			}
		}
	}
}

func TestThreeHundredItemsRunOnUnderRepeatedHeadings(t *testing.T) {
	for _, paper := range Papers() {
		pages := sheetOf(laden(t, 300), paper)
		holds(t, read(pages.pages[0]), "Gear Number lb each Chain mail", "Gold 12", "Maiming table", "Riding", "The ford")
		for _, p := range pages.pages[1:] {
			text := read(p)
			if !strings.HasPrefix(text, "Gear, continued Number lb each") {
				t.Errorf("a further page of %s starts %.60q", paper, text)
			}
		}
		rest := read(pages.pages...)
		for i := range 300 {
			var found bool
			_, rest, found = strings.Cut(rest, fmt.Sprintf("Trinket %03d", i))
			if !found {
				t.Fatalf("item %d is missing or out of order on %s", i, paper)
			}
		}
		if fault := misplaced(pages); fault != "" {
			t.Error(fault)
		}
	}
}

func TestTheLongestRowsPrintWhole(t *testing.T) {
	text := read(sheetOf(longestRows(t), Letter).pages...)
	last := strings.Fields(longNote(3000))
	// An item, a power, a skill, a condition, a note and a detail each end with it.
	if got := strings.Count(text, last[len(last)-1]); got != 6 {
		t.Errorf("%d of 6 long texts reach their end", got)
	}
}

func TestAPrivateNoteIsNowhere(t *testing.T) {
	s := Subject{Rules: standard, Record: whole(t)}
	all := s.Text() + s.Markdown() + s.JournalMarkdown()
	for _, layout := range Layouts() {
		all += read(laySubjects(Options{Layout: layout, Paper: A4, Journal: true, Packet: Packet{Decks: true, Party: true}}, s).pages...)
	}
	if strings.Count(all, "knew our names") != 3 || strings.Contains(all, "My oath") || strings.Contains(all, "I broke it") {
		t.Errorf("the public note is not told three times, or the private one is told:\n%s", all)
	}
}

func TestTextTellsTheKitWithConditionsCounted(t *testing.T) {
	holds(t, Subject{Rules: standard, Record: whole(t)}.Text(), "Load 70.7 lb", "- Short bow: missile +1, d6 · Arrows: 17",
		"- Mending touch: 1 left of 2 a day · Heals d8+3", "- Riding: d20, 8+ · 65% · Dexterity +2", "- Blessed: 3 rounds · Attacks +1, Saves +1",
		"- Healing potion x2: 0.5 lb, 25 gold each · Heals 2d4+2", "- Deity: The Lantern", "The ford\nThe ferryman knew our names.")
}

func TestDifferencesTellAChangedRowFromANewOne(t *testing.T) {
	after := whole(t)
	after.State.Powers[1].Spent, after.State.Notebook[0].Title = 2, "The bridge"
	got := Differences(Subject{Rules: standard, Record: whole(t)}, Subject{Rules: standard, Record: after})
	want := []string{"Powers: changes Mending touch", "Notebook: gains The bridge", "Notebook: loses The ford"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAFaceIsTheCroppedPortraitOrElseArms(t *testing.T) {
	// An NPC's sheet has no figure to count among the drawings.
	r := ordinaryCast(t)["npc"]
	r.State.Crop = character.Crop{X: 100, Y: -100, Zoom: 100}
	for _, layout := range []Layout{Sheet, Cards, Party} {
		o := Options{Layout: layout, Paper: A4}
		pictured := laySubjects(o, Subject{Rules: standard, Record: r, Portrait: redPortrait(t, 200, 100)}).pages[0]
		// Half the height, in the top right corner.
		if pictured.pictures[0].part != image.Rect(150, 0, 200, 50) || pictured.drawings != nil {
			t.Errorf("%s shows %v of the portrait, and %d parts of arms", layout, pictured.pictures[0].part, len(pictured.drawings))
		}
		armed := laySubjects(o, Subject{Rules: standard, Record: r, ID: "bran"}).pages[0]
		if armed.pictures != nil || len(armed.drawings) != 3 {
			t.Errorf("%s has %d parts of arms, want a division, a rim and an emblem", layout, len(armed.drawings))
		}
	}
}

func TestOnlyASkillsTextThatThePlayerWroteIsOnTheSheet(t *testing.T) {
	r := made(t)
	r.State.Skills = slices.Clone(standard.Skills[:2])
	r.State.Skills[1].Text = "Learned from my aunt."
	if text := wantText(t, r, "my aunt."); strings.Contains(text, standard.Skills[0].Text) {
		t.Errorf("the list's words are printed:\n%s", text)
	}
}
