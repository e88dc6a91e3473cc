package export

import (
	"strings"
	"testing"
	"time"

	"unbowed/rules/action"
	"unbowed/rules/character"
	"unbowed/rules/creation"
	"unbowed/rules/kit"
	"unbowed/rules/record"
	"unbowed/rules/rulesfile"
)

func wantText(t *testing.T, r record.Record, phrases ...string) string {
	t.Helper()
	text := read(sheetOf(r, A4).pages...)
	for _, phrase := range phrases {
		if !strings.Contains(text, phrase) {
			t.Errorf("%q is not on the sheet:\n%s", phrase, text)
		}
	}
	return text
}

func TestOrdinaryCharactersFitOnePageWithoutWarnings(t *testing.T) {
	for name, r := range ordinaryCast(t) {
		for _, paper := range Papers() {
			if pages := sheetOf(r, paper); pages.Count() != 1 || pages.Warnings != nil {
				t.Errorf("%s on %s: %d pages, warnings %q", name, paper, pages.Count(), pages.Warnings)
			}
		}
	}
}

func TestSheetCarriesEveryCreationResult(t *testing.T) {
	wantText(t, made(t), "Brannoch Vale", "Human · Paladin 3 · right-handed", "Orientation bisexual",
		"STR 16 DEX 11 CON 14 INT 10 WIS 12 CHA 13 COM 9 FAITH 15",
		"HIT POINTS 23 now 23", "Hit points 10 + 6 + 7", "SPIRIT POINTS 33 now 33", "Spirit points Faith 15 + 6 + 6 + 6",
		"DODGE 11+ HEALTH 11+ AURA 11+", "EMPATHY 15 RESISTANCE 15", "ARMOR 10",
		"4 of 4 level 3, +1 right-handed", "Good Luck.")
}

func TestSheetCarriesWhatPlayHasChanged(t *testing.T) {
	r := maimed(t)
	play(t, &r, action.Eyepatch{})
	play(t, &r, action.SpendSpirit{Amount: 33})
	wantText(t, r, "HIT POINTS 23 now 9", "SPIRIT POINTS 33 now 0", "spiritually fatigued", "3 of 4",
		"Attack −1", "Lost an Eye.", "Silver −1", "an eyepatch")
}

func TestValorLeftIsMarkedInThePips(t *testing.T) {
	marked := 0
	for _, s := range sheetOf(maimed(t), A4).pages[0].shapes {
		if s.filled {
			marked++
		}
	}
	if marked != 3 {
		t.Errorf("%d pips are marked, want 3 after paying 1 of 4", marked)
	}
}

func TestConstructHasStructureAndNoSurvivalDie(t *testing.T) {
	text := wantText(t, made(t, construct(character.Awakened)), "Awakened Construct", "ambidextrous, with grippers",
		"STRUCTURAL POINTS 3 now 3", "Spirit points None", "3 of 3", "with 1 structural point")
	for _, absent := range []string{"hit point", "survival die"} {
		if strings.Contains(strings.ToLower(text), absent) {
			t.Errorf("a Construct's sheet speaks of %q", absent)
		}
	}
	wantText(t, made(t, construct(character.Living)), "Living Construct", "SPIRIT POINTS 33")
}

func TestNPCHasNoValor(t *testing.T) {
	if text := wantText(t, ordinaryCast(t)["npc"], "right-handed · NPC"); strings.Contains(text, "Spend 1") {
		t.Error("an NPC is told how to spend Valor")
	}
}

func TestRepeatedLevelsAreMultiplied(t *testing.T) {
	wantText(t, made(t, func(d *creation.Draft) { d.Level = 9 }), "SPIRIT POINTS 69 now 69", "Faith 15 + 6 × 9")
}

func TestEveryTraitPrintsInFull(t *testing.T) {
	for _, trait := range standard.Traits {
		r := made(t, func(d *creation.Draft) { d.Traits[0] = trait.ID })
		text := trait.Taken(r.State.Traits[0].Option).Text
		wantText(t, r, trait.Name+". "+strings.Join(strings.Fields(text), " "))
	}
}

func TestManySheetsKeepTheirOwnPageNumbersAndWarnOnce(t *testing.T) {
	both := lay(Options{Layout: Sheet, Paper: Letter}, written(t, "Ann", "\u0378"), written(t, "Bo", "\u0378"))
	if both.Count() != 2 || len(both.Warnings) != 1 {
		t.Fatalf("%d pages, warnings %q", both.Count(), both.Warnings)
	}
	if text := read(both.pages[1]); !strings.HasSuffix(text, "Bo · page 1 of 1") {
		t.Errorf("the second sheet reads %q", text)
	}
}

func TestMomentumSheetHasItsPoolsAndPricesAndNoMaimingTable(t *testing.T) {
	text := wantText(t, wizard(t), "VITALITY 23 now 23", "HEALTH 10 now 10", "HEALTH SAVE 11+", "Momentum Valor Valor 1 Action points 0", "Caster wizard",
		"Circle 3", "Ki 12 of 20", "Reroll 1 Roll", "Spell slot 3 a circle 5", "Health 5 each 5", "Guard 3 3")
	if strings.Contains(text, "Maiming table") || strings.Contains(text, "Survival die") {
		t.Error("a Momentum sheet has parts of Reserve Valor")
	}
}

func TestSheetCarriesTheKitWithInjuriesAndBanesCountedIn(t *testing.T) {
	r := equipped(t, made(t, func(d *creation.Draft) { d.Traits[0] = "nearsighted" }))
	play(t, &r, action.Maim{}, 2)
	wantText(t, r, "Longsword +2 2d4+1 melee", "Crossbow −2 2d6 − 1 missile", "Gold 12 Silver 40", "ARMOR 15 DODGE 10+",
		"Chain shirt Shield", "Experience 4,500 of 7,000", "Weight 180 lb", "Background A ferryman's son",
		"Ring of the abbess. Saves +1.")
}

func TestSheetFollowsHouseRules(t *testing.T) {
	rs, err := rulesfile.Load("[[maiming]]\nname = 'Limp'\nrow = 11\n[[class]]\nid = 'paladin'\nhit_die = '2d6'\n" +
		"ability = { name = 'Smite', text = 'Strike true.' }\nspirit = [" + strings.Repeat("1, ", 17) + "]")
	if err != nil {
		t.Fatal(err)
	}
	text := read(laySubjects(Options{Layout: Sheet, Paper: A4}, Subject{Rules: rs, Record: made(t)}).pages...)
	for _, phrase := range []string{"Smite 1 Valor", "Strike true.", "Limp"} {
		if !strings.Contains(text, phrase) {
			t.Errorf("%q is not on the sheet:\n%s", phrase, text)
		}
	}
}

func TestTheBlankSheetFollowsHouseRules(t *testing.T) {
	rs, err := rulesfile.Load("survival_dice = [20, 6]\n[[maiming]]\nname = 'Limp'\nrow = 11\n[switches]\nambidextrous_bonus = true")
	if err != nil {
		t.Fatal(err)
	}
	holds(t, read(lay(Options{Layout: Blank, Paper: A4, Rules: rs}).pages...), "Limp", "d20 then d6", "+1 unless left-handed")
}

func TestTheSheetNamesItsPlayerCampaignAndDate(t *testing.T) {
	r := made(t)
	r.State.Details = map[character.Detail]string{character.Player: "Sam"}
	o := Options{Layout: Sheet, Paper: A4, Printed: time.Date(2026, 3, 12, 12, 0, 0, 0, time.Local)}
	holds(t, read(laySubjects(o, Subject{Rules: standard, Record: r, Campaign: "The Salt Road"}).pages...), "Player Sam Campaign The Salt Road Date 12 March 2026")
}

func TestPointsOverThePrintedMaximumAreExplained(t *testing.T) {
	r := made(t)
	r.State.Conditions = []kit.Condition{{Name: "Giant", Effects: []kit.Effect{{On: kit.MaxHitPoints, Add: 20}}}}
	r.State.HitPoints = 43
	wantText(t, r, "HIT POINTS 23 now 43", "While the conditions last, the maximum is 43 hit points")
}

func TestAmmunitionHasABoxForEachShot(t *testing.T) {
	few := whole(t)
	few.State.Items[4].Quantity = 7
	if more := len(sheetOf(whole(t), A4).pages[0].shapes) - len(sheetOf(few, A4).pages[0].shapes); more != 10 {
		t.Errorf("17 arrows have %d more boxes than 7", more)
	}
}

func TestASecondPageIsUsedToTheFootOfBothColumns(t *testing.T) {
	pages, f := sheetOf(laden(t, 30), A4), flow{paper: A4}
	var lowest [2]float64
	for _, s := range pages.pages[1].shapes {
		side := int(s.points[0].x / 105)
		lowest[side] = max(lowest[side], s.points[0].y)
	}
	if pages.Count() != 2 || min(lowest[0], lowest[1]) < f.bottom()-writingHeight {
		t.Errorf("of %d pages, the second's columns end at %v", pages.Count(), lowest)
	}
}

func TestTheBlankSheetLacksEachStepThatTheHouseRulesTurnOff(t *testing.T) {
	asks := map[string][]string{"handedness": {"Hand _", "handed"}, "orientation": {"Orientation"}, "bane_or_boon": {"banes", "boons"}}
	for off := range asks {
		rs, err := rulesfile.Load("[steps]\n" + off + " = false")
		if err != nil {
			t.Fatal(err)
		}
		text := read(lay(Options{Layout: Blank, Paper: A4, Rules: rs}).pages...)
		for step, phrases := range asks {
			for _, phrase := range phrases {
				if has := strings.Contains(text, phrase); has == (step == off) {
					t.Errorf("with %s off, that the sheet has %q is %v", off, phrase, has)
				}
			}
		}
	}
}
