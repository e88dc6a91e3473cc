package export

import (
	"fmt"
	"image"
	"image/color"
	"slices"
	"strings"
	"testing"
	"time"

	"unbowed/rules/journal"
)

func holds(t *testing.T, text string, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(text, phrase) {
			t.Errorf("%q is not in:\n%s", phrase, text)
		}
	}
}

func TestNineCardsOrEightOfThePartyFitAPage(t *testing.T) {
	for name, r := range ordinaryCast(t) {
		for _, paper := range Papers() {
			for layout, fit := range map[Layout]int{Cards: 9, Party: 8} {
				ten := slices.Repeat([]Subject{{Rules: standard, Record: r, Portrait: redPortrait(t, 30, 40)}}, 10)
				if pages := laySubjects(Options{Layout: layout, Paper: paper}, ten...); pages.Count() != 2 || len(pages.pages[0].bookmarks) != fit {
					t.Errorf("%s as %s on %s: %d on the first of %d pages", name, layout, paper, len(pages.pages[0].bookmarks), pages.Count())
				}
			}
		}
	}
}

func TestCardsAndThePartyTellWhatAFightNeeds(t *testing.T) {
	holds(t, read(lay(Options{Layout: Cards, Paper: A4}, equipped(t, maimed(t))).pages...),
		"HUMAN PALADIN 3", "16 11 14 10 12 13 9 15", "HIT POINTS 23 now 9", "ARMOR 15 DODGE 10+", "Longsword +1, 2d4+1", "Lost an Eye", "Good Luck")
	holds(t, read(lay(Options{Layout: Party, Paper: A4}, equipped(t, maimed(t))).pages...),
		"Human Paladin 3", "STR 16", "FAITH 15", "HIT POINTS 23 now 9 ARMOR 15 DODGE 10+", "Valor 3/4", "Longsword +1, 2d4+1", "Lost an Eye", "Good Luck")
	holds(t, read(lay(Options{Layout: Party, Paper: A4, Title: "The Salt Road"}, made(t)).pages...), "The Salt Road · page 1 of 1")
}

func TestPencilLeavesOutWhatPlayChanges(t *testing.T) {
	for _, layout := range []Layout{Sheet, Cards, Party} {
		o, hurt := Options{Layout: layout, Paper: A4, Pencil: true}, equipped(t, made(t))
		hurt.State.HitPoints, hurt.State.SpiritPoints, hurt.State.Valor.Points, hurt.State.Coins.Gold = 4, 0, 1, 77
		hurt.State.Valor.Survivals = 2
		fresh, worn := lay(o, equipped(t, made(t))).pages[0], lay(o, hurt).pages[0]
		if read(fresh) != read(worn) || len(fresh.shapes) != len(worn.shapes) {
			t.Errorf("%s tells the wounds:\n%s", layout, read(worn))
		}
		holds(t, read(worn), "23", "33")
	}
}

func TestEightyItemsAllPrint(t *testing.T) {
	text := read(sheetOf(overfull(t), Letter).pages...)
	for i := range 80 {
		if !strings.Contains(text, fmt.Sprintf(" %d ", i)) || strings.Count(text, "Keepsake") != 80 {
			t.Fatalf("item %d is missing, of %d", i, strings.Count(text, "Keepsake"))
		}
	}
}

func TestTheReferenceHasEveryRowOfTheTables(t *testing.T) {
	text := strings.ReplaceAll(read(lay(Options{Layout: Reference, Paper: Letter}).pages...), " ", "")
	var names []string
	for _, class := range standard.Classes {
		names = append(names, class.Name)
	}
	for _, trait := range standard.Traits {
		names = append(names, strings.Fields(trait.Name)[0])
	}
	for _, name := range append(names, "Bloodied", "Stabilize", "Changeling2030405050+Faith", "Warriord12+1122334") {
		holds(t, text, strings.ReplaceAll(name, " ", ""))
	}
}

func TestTheReferenceOwnsUpToRulingsAndSwitchesWithinFivePages(t *testing.T) {
	for _, paper := range Papers() {
		pages := lay(Options{Layout: Reference, Paper: paper})
		if pages.Count() > 5 {
			t.Errorf("it takes %d pages of %s", pages.Count(), paper)
		}
		text := strings.ReplaceAll(read(pages.pages...), " ", "")
		for _, want := range []string{"(Ruling: Paying the 3", "0 structural points Disabled", "look like a slip for 17. Now: used as printed."} {
			holds(t, text, strings.ReplaceAll(want, " ", ""))
		}
	}
}

func TestAJournalPrintsByDayWithLongNotesWhole(t *testing.T) {
	evening, note := time.Date(2026, 3, 14, 20, 5, 0, 0, time.Local), longNote(20000)
	pages := JournalPages("The Salt Road", []journal.Entry{
		{At: evening, Title: "Took 3 damage", Detail: "From a ghoul"}, {At: evening.AddDate(0, 0, 7), Tone: journal.Note, Detail: note},
	}, Letter)
	holds(t, read(pages.pages...), "The Salt Road 14 March 2026 20:05 Took 3 damage From a ghoul 21 March 2026")
	if fault := misplaced(pages); fault != "" || !strings.Contains(printedIn(pages, func(s style) bool { return s == bodyStyle }), strings.ReplaceAll(note, " ", "")) {
		t.Errorf("the note is not whole, or %s", fault)
	}
}

func TestThePreviewPutsInkWhereThePageHasIt(t *testing.T) {
	pages := laySubjects(Options{Layout: Sheet, Paper: A4}, Subject{Rules: standard, Record: written(t, "Ann 李", ""), Portrait: redPortrait(t, 25, 29)})
	const perMillimetre = 4
	picture := pages.Image(0, 210*perMillimetre)
	inked := func(b bounds) bool {
		for y := int(b.top * perMillimetre); y < int(b.bottom*perMillimetre); y++ {
			for x := int(b.left * perMillimetre); x < int(b.right*perMillimetre); x++ {
				if picture.RGBAAt(x, y) != (color.RGBA{255, 255, 255, 255}) {
					return true
				}
			}
		}
		return false
	}
	if red := picture.RGBAAt(24*perMillimetre, 26*perMillimetre); picture.Rect.Size() != image.Pt(840, 1188) || red.R < 150 || red.G > 50 {
		t.Errorf("the page is %v, and the portrait %v", picture.Rect, red)
	}
	page := pages.pages[0]
	for _, text := range page.texts {
		if strings.TrimSpace(text.text) != "" && !inked(textBounds(text)) {
			t.Errorf("%q is not drawn", text.text)
		}
	}
	if o := page.outlines[0]; !inked(bounds{o.at.x, o.at.y - 5, o.at.x + o.width, o.at.y}) {
		t.Error("an outline is not drawn")
	}
	for _, edge := range []bounds{{0, 0, 210, 10}, {0, 0, 10, 297}, {200, 0, 210, 297}, {0, 287, 210, 297}} {
		if inked(edge) {
			t.Errorf("there is ink in the margin %v", edge)
		}
	}
}

func TestLetterIsUsualOnlyWhereItIsSold(t *testing.T) {
	for region, want := range map[string]Paper{"US": Letter, "CA": Letter, "MX": Letter, "GB": A4, "DE": A4, "": A4} {
		if got := PaperIn(region); got != want {
			t.Errorf("%q gets %s", region, got)
		}
	}
}
