package campaign_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"unbowed/rules/action"
	"unbowed/rules/campaign"
	"unbowed/rules/dice"
	"unbowed/rules/kit"
	"unbowed/rules/solo"
	"unbowed/rules/tables"
)

// keys are the names of the moves, by their digits.
type keys [10]string

func (g tale) keys() (names keys) {
	for _, offer := range campaign.Offers(g.State, g.party) {
		names[offer.Key] = offer.Name
	}
	return names
}

func TestAMoveKeepsItsKeyWhenAnotherIsSpent(t *testing.T) {
	g := newTale(t, ann).supplied().inSite()
	equal(t, "the keys", g.keys(), keys{1: "Go deeper", 2: "Search this room", 4: "Leave"})
	equal(t, "those after a search", g.press("Search", 19).keys(), keys{1: "Go deeper", 4: "Leave"})
}

func TestGivingUpNeverTakesTheTileJustPressed(t *testing.T) {
	g := newTale(t, ann).supplied().press("Rest").press("Set out")
	g.Solo.Tale.Quests[0].Danger.Filled = 5
	g.do(campaign.SetHouseRules{Text: strings.Replace(plainRules, `"turn-back"`, `"turn-back", ticks = 1`, 1)})
	equal(t, "the last key", g.keys()[4], "Turn back")
	equal(t, "the keys at the threat", g.press("Turn back").keys(), keys{1: "Stand against it", 8: "Give up"})
	equal(t, "its tile", campaign.Offers(g.State, g.party)[1].Tile, 3)
}

func TestNothingThatSpendsTakesTheKeyOfAskingAround(t *testing.T) {
	g := newTale(t, ann)
	hero := g.party[ann]
	hero.Character.Coins = kit.Coins{Gold: 100}
	g.party[ann] = hero
	equal(t, "the keys after asking", g.press("Ask around", 19).keys(), keys{1: "Set out", 3: "Rest", 4: "Trade", 6: "Hire help"})
}

func TestNoMoveChangesItsKeyFromOnePressToTheNextInAPlace(t *testing.T) {
	for seed := range uint64(4) {
		random, source := rand.New(rand.NewPCG(seed, 1)), dice.Seeded(seed)
		g := tale{game: newGame(t, bo).do(campaign.BeginTale{Seed: int(seed) + 1})}
		for range 100 {
			m, before, where, fought := g.partysPress(random, source), g.keys(), g.Solo.Tale.Where(), g.Encounter.Running()
			equal(t, "the error", g.try(m, source), nil)
			if _, pressed := m.(campaign.TakeMove); !pressed || where != g.Solo.Tale.Where() || fought != g.Encounter.Running() {
				continue
			}
			for key, name := range g.keys() {
				if was := slices.Index(before[:], name); name != "" && was >= 0 && was != key {
					t.Fatalf("with seed %d, %q became %q", seed, before, g.keys())
				}
			}
		}
	}
}

func TestAPotionAndAnEarlyClimaxHaveKeysOfTheirOwn(t *testing.T) {
	g := newTale(t, ann).supplied().packed(kit.Item{Name: "Cordial", Quantity: 1, Use: kit.Use{Heal: expr("3")}}).inSite()
	g.press("Go deeper", 14).press("Go deeper", 14).press("Go deeper", 14).act(action.Damage{Amount: 7})
	equal(t, "the keys", g.keys(), keys{1: "Go deeper", 3: "Catch your breath", 4: "Leave", 5: "Cordial"})
	equal(t, "those when healed", g.act(action.Heal{Amount: 7}).keys(), keys{1: "Go deeper", 2: "Search this room", 4: "Leave", 7: "Face what waits"})
}

func TestPeaceAndTradeAreOnlyInAHavenWhileMovesAreOn(t *testing.T) {
	week := campaign.Rest{Days: 7, Pace: action.Peace}
	g := newTale(t, ann).supplied()
	g.do(week)
	g.inSite().refuses(week, "only in a haven")
	g.refuses(campaign.Act{Member: ann, Action: action.Rest{Days: 7, Pace: action.Peace}}, "only in a haven")
	g.refuses(campaign.Act{Member: ann, Action: action.BuyItem{Item: kit.Item{Name: "Rope"}, Quantity: 1}}, "only in a haven")
	equal(t, "the days with moves off", g.do(campaign.UseMoves{}).do(week).Days, 7+2+7)
}

func TestEachMeetingOfAQuestHasNewFoesAndALineForTheirMood(t *testing.T) {
	g := newTale(t, ann, "House rooms: Bones. => foes: dead", "Hunting: They come.", "Prowling: They wait.", "Unheeding: They doze.").supplied().inSite()
	lines := map[solo.Attitude]string{solo.Hostile: "They come.", solo.Wary: "They wait.", solo.Curious: "They wait.", solo.Friendly: "They doze."}
	var met []string
	for range 4 {
		news := g.news(g.move("Go deeper"), dice.Scripted([]int{2}, dice.ByHand{}))
		meeting := g.press("Go deeper", 2).Solo.Tale.Meeting
		equal(t, "the line", news[len(news)-1].Detail, lines[meeting.Attitude])
		equal(t, "having met "+meeting.Foes.Describe(), slices.Contains(met, meeting.Foes[0].Kind.Name), false)
		met = append(met, meeting.Foes[0].Kind.Name)
		g.press("Run")
	}
}

func TestAPlayersTableTakesThePlaceOfAPromptThroughRealDice(t *testing.T) {
	g := newGame(t, ann)
	own := func(name string) []tables.Table {
		return []tables.Table{{Name: name, Dice: expr("d2"), Entries: []tables.Entry{{From: 1, To: 2, Text: "Osk"}}}}
	}
	g.Solo.Tale.Tables = own("Name")
	equal(t, "the person", g.do(campaign.Solo{Move: solo.MeetSomeone{}}, 1, 50).Notebook[0].Title, "Osk")
	g.Solo.Tale.Tables = own("Place")
	equal(t, "the error", g.try(campaign.Solo{Move: solo.BeginScene{}}, dice.ByHand{}), nil)
	g.do(campaign.Resume{Faces: []int{2}})
	equal(t, "the scene, and the tables kept", []any{g.Solo.Scene.Title, len(g.Solo.Tale.Tables)}, []any{"Osk", 0})
}

func TestAMeetingHasTheSameKeysInEveryMood(t *testing.T) {
	g := newTale(t, ann, "House rooms: Bones. => foes: dead").supplied().inSite().press("Go deeper", 2)
	for _, mood := range []solo.Attitude{solo.Hostile, solo.Wary} {
		g.Solo.Tale.Meeting.Attitude, g.Solo.Tale.Meeting.Talks = mood, true
		equal(t, "the keys", g.keys(), keys{1: "Slip past", 2: "Fight", 3: "Talk", 4: "Run"})
	}
}

func TestABadlyHurtHeroIsSuggestedAPowerThenAPotionThenABreath(t *testing.T) {
	g := newTale(t, ann).supplied().packed(kit.Item{Name: "Cordial", Quantity: 1, Use: kit.Use{Heal: expr("2")}}).inSite()
	g.act(action.SetRow{Row: kit.Power{Name: "Touch", Uses: 1, Use: kit.Use{Heal: expr("1")}}}).act(action.Damage{Amount: g.of(ann).HitPoints - 1})
	for _, want := range []string{"Touch", "Cordial", "Catch your breath"} {
		equal(t, "the suggested move", g.offers()[0], want)
		g.press(want)
	}
}

func TestLettingALastChanceStandSaysThatItLosesTheQuest(t *testing.T) {
	g := newTale(t, mo).supplied()
	g.Solo.Tale.Quests[0].Threatened = true
	equal(t, "the note", campaign.Offers(g.press("Stand against it", 2).State, g.party)[0].Note, "The quest is lost")
}
