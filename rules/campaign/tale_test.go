package campaign_test

import (
	"encoding/json"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"unbowed/rules/action"
	"unbowed/rules/bestiary"
	"unbowed/rules/campaign"
	"unbowed/rules/character"
	"unbowed/rules/dice"
	"unbowed/rules/fight"
	"unbowed/rules/journal"
	"unbowed/rules/kit"
	"unbowed/rules/lore"
	"unbowed/rules/notebook"
	"unbowed/rules/ruleset"
	"unbowed/rules/rulesfile"
	"unbowed/rules/sheet"
	"unbowed/rules/solo"
	"unbowed/rules/tables"
)

// plainRules leave every move at the Paladin's bare scores: a check passes on a 9, and cleanly on a 14.
const plainRules = `
move = [
  { id = "ask-around", attributes = ["cha"] }, { id = "press-on", attributes = ["con"], days = 1 },
  { id = "go-deeper", skills = ["Listen"], attributes = ["wis"] }, { id = "talk", attributes = ["cha"] },
  { id = "rest", days = 1, heals = 100, ticks = 3 }, { id = "last-chance", attributes = ["str"] }, { id = "turn-back" },
]
[solo]
reprieve = 3
wanderers = 0
`

// quietTables take the place of ours with rows that do nothing, but for those that are given as "Name: row".
func quietTables(t *testing.T, rows ...string) []tables.Table {
	var all []tables.Table
	for _, ours := range lore.Tables() {
		text := "Nothing."
		for _, row := range rows {
			if rest, is := strings.CutPrefix(row, ours.Name+": "); is {
				text = rest
			}
		}
		all = append(all, tables.Table{Name: ours.Name, Dice: expr("d2"), Entries: []tables.Entry{{From: 1, To: 2, Text: text}}})
	}
	equal(t, "the tables' mistake", solo.State{Tale: solo.Tale{Tables: all}}.Validate(), nil)
	return all
}

// tale is a game on a quest of the player's own: two days of road, and then a house.
type tale struct {
	*game
	tables []tables.Table
}

func newTale(t *testing.T, hero campaign.MemberID, rows ...string) tale {
	g := newGame(t, hero).do(campaign.SetHouseRules{Text: plainRules}).do(campaign.Solo{Move: solo.AddQuest("Find the bell")})
	return tale{g.do(campaign.MakeQuest{Page: g.Notebook[0].ID}), quietTables(t, rows...)}
}

func (g tale) quest() solo.Quest {
	quest, _ := g.Solo.Tale.Quest()
	return quest
}

func (g tale) offers() (names []string) {
	for _, offer := range campaign.Offers(g.State, g.party) {
		names = append(names, offer.Name)
	}
	return names
}

func (g tale) move(name string) campaign.Move {
	g.t.Helper()
	n := slices.IndexFunc(g.offers(), func(offered string) bool { return strings.HasPrefix(offered, name) })
	if n < 0 {
		g.t.Fatalf("%q is not among %q", name, g.offers())
	}
	return campaign.TakeMove{N: n + 1, Tables: g.tables}
}

func (g tale) press(name string, faces ...int) tale {
	g.t.Helper()
	g.do(g.move(name), faces...)
	return g
}

func (g tale) act(a action.Action, faces ...int) tale {
	g.t.Helper()
	g.do(campaign.Act{Member: g.Hero(), Action: a}, faces...)
	return g
}

func (g tale) packed(items ...kit.Item) tale { return g.act(action.AddItems{Items: items}) }

func (g tale) supplied() tale {
	return g.packed(kit.Item{Name: "Rations", Quantity: 9}, kit.Item{Name: "Torch", Quantity: 2})
}

// inSite gains no mark on the way.
func (g tale) inSite() tale { return g.press("Set out").press("Press on", 9).press("Press on", 9) }

func (g tale) conditions() []string { return kit.Labels(g.of(g.Hero()).Conditions) }

func TestAMoveShowsItsChancesAndGivesAMarkOnlyOnAPass(t *testing.T) {
	g := newTale(t, ann).supplied().inSite()
	offer := campaign.Offers(g.State, g.party)[0]
	equal(t, "the offer", []string{offer.Name, offer.Note, offer.Chances()}, []string{"Go deeper", "Wisdom", "35% clean · 25% at a cost"})
	for face, want := range map[int]string{8: "a setback", 9: "at a cost", 13: "at a cost", 14: "cleanly"} {
		outcome, err := campaign.Play(g.State, g.party, g.move("Go deeper"), dice.Scripted([]int{face}, dice.ByHand{}))
		equal(t, "the error", err, nil)
		equal(t, "the headline", outcome.News[1].Title, "Go deeper: "+want)
		equal(t, "the marks", outcome.State.Solo.Tale.Quests[0].Marks, map[bool]int{true: 1}[face >= 9])
	}
}

func TestAMoveRollsTheBetterSkillAndOnAD100IsCleanBy25(t *testing.T) {
	g := newTale(t, ann).supplied().inSite().act(action.SetRow{Row: kit.Skill{Name: "Listen", Check: kit.Check{Percent: 70}}})
	offer := campaign.Offers(g.State, g.party)[0]
	equal(t, "the skill and its chances", []any{offer.Note, math.Round(offer.Clean * 100), math.Round(offer.AtCost * 100)}, []any{"Listen", 45.0, 25.0})
	equal(t, "the marks after a 70", g.press("Go deeper", 70).quest().Marks, 1)
}

func TestAFailedMoveWaitsForAMomentumReroll(t *testing.T) {
	g := newTale(t, mo).press("Ask around", 2)
	equal(t, "the offers", g.offers(), []string{"Let it stand", "Reroll for 1 Valor"})
	g.press("Reroll", 15)
	equal(t, "the marks and the Valor", []int{g.quest().Marks, g.of(mo).Valor.Points}, []int{1, 0})

	g = newTale(t, mo).press("Ask around", 2).act(action.MakeCheck{On: kit.Strength}, 19)
	equal(t, "the marks after another check", []any{g.quest().Marks, g.Solo.Tale.Waits()}, []any{0, false})
}

func TestASignWaitsForTheValorQuestionOfAHazard(t *testing.T) {
	g := newTale(t, bo, "Cost: Dodge save or 3 damage").supplied().press("Ask around", 9, 2)
	equal(t, "the question, the marks and the offers", []any{g.of(bo).Pending().Kind, g.quest().Marks, len(g.offers())}, []any{character.FailedSave, 0, 0})
	g.act(action.Spend{})
	equal(t, "the hit points and the marks", []int{g.of(bo).HitPoints, g.quest().Marks}, []int{10, 1})
	equal(t, "the player's tables that are kept", len(g.Solo.Tale.Tables), 0)
}

func TestEachDayEatsARationAndATorchLastsSixTurns(t *testing.T) {
	g := newTale(t, ann).packed(kit.Item{Name: "Rations", Quantity: 1}, kit.Item{Name: "Torch", Quantity: 1}).press("Set out").press("Press on", 9)
	equal(t, "the first day", []any{g.Days, campaign.SuppliesOf(g.party[ann].Rules, g.of(ann)), len(g.conditions())}, []any{1, campaign.Supplies{Torches: 1}, 0})
	g.press("Press on", 9)
	equal(t, "the second", []any{g.Solo.Tale.Where(), g.conditions()}, []any{solo.Site, []string{"Hungry"}})
	for range 6 {
		g.press("Go deeper", 2)
	}
	equal(t, "after six turns", g.conditions(), []string{"Hungry"})
	equal(t, "after seven", g.press("Go deeper", 2).conditions(), []string{"Hungry", "In the dark"})
	equal(t, "back in the haven", len(g.press("Leave").press("Turn back").conditions()), 0)
}

func TestAFullDangerGivesOneLastChanceAndThenLosesTheQuest(t *testing.T) {
	g := newTale(t, ann).press("Rest").press("Rest")
	equal(t, "the scene and the offers", []any{g.Solo.Scene.Title, g.offers()}, []any{g.quest().Danger.Name, []string{"Stand against it", "Give up"}})
	equal(t, "the danger after it", g.press("Stand against it", 9).quest().Danger.Filled, 3)
	equal(t, "the quest", g.press("Rest").quest().State, solo.Lost)
	equal(t, "its thread, and what lasts", []any{g.Notebook[0].Closed, g.Notebook[1].Text}, []any{true, lore.OwnQuest(false).Consequence})
	equal(t, "three quests and a rest", len(g.offers()), 4)
	tells(t, g.pressed(g.offers()[0]), "from a quest that was lost")
	equal(t, "the next quest's danger", []any{g.quest().State, g.quest().Danger.Filled}, []any{solo.Open, 1})
}

func TestAWonQuestPaysAThirdOfALevel(t *testing.T) {
	g := newTale(t, ann).supplied().inSite()
	climax := lore.OwnQuest(false).Climax.Name
	for marks := range 6 {
		equal(t, "an early climax, and its own name", []bool{slices.Contains(g.offers(), "Face what waits"), slices.Contains(g.offers(), climax)}, []bool{marks >= 3, false})
		g.press("Go deeper", 14)
	}
	equal(t, "the first offer and the day", []any{g.offers()[0], g.Days}, []any{climax, 2})
	equal(t, "the error", g.try(g.move(climax), dice.Scripted([]int{20}, dice.Seeded(1))), nil)
	spoils := 0
	for i, foe := range g.Encounter.Foes {
		spoils += foe.Spoils.Experience
		equal(t, "the error", g.try(wound(fight.FoeID(i+1), 500, ""), dice.Seeded(1)), nil)
	}
	equal(t, "the quest and the experience", []any{g.quest().State, g.of(ann).Experience}, []any{solo.Won, spoils + 1500/3})
	equal(t, "the days, with two for the way home", g.Days, 4)
}

func TestAFeatIsWonByTwoChecksOfThree(t *testing.T) {
	plot := lore.Quests()[slices.IndexFunc(lore.Quests(), func(q lore.Quest) bool { return q.Climax.Kind == lore.Feat && len(q.Sites) == 1 })]
	for faces, want := range map[[3]int]solo.QuestState{{19, 2, 19}: solo.Won, {2, 19, 2}: solo.Lost} {
		g := newTale(t, ann).supplied().inSite()
		quest := &g.Solo.Tale.Quests[0]
		quest.Plot, quest.Marks = plot.ID, quest.Length
		g.press(plot.Climax.Name)
		for i, step := range plot.Climax.Steps {
			equal(t, "the error", g.try(g.move(step.Name), dice.Scripted(faces[i:i+1], lowDice{})), nil)
		}
		equal(t, "the quest", g.quest().State, want)
	}
}

// lowDice always show 1.
type lowDice struct{}

func (lowDice) Roll(int) (int, error) { return 1, nil }

func TestALongQuestHasTwelveMarksOverTwoSites(t *testing.T) {
	g := newGame(t, ann).do(campaign.SetHouseRules{Text: plainRules}).do(campaign.Solo{Move: solo.AddQuest("Find the bell")})
	long := tale{g.do(campaign.MakeQuest{Page: g.Notebook[0].ID, Long: true}), quietTables(t)}.supplied().inSite()
	for range 6 {
		long.press("Go deeper", 14)
	}
	quest := long.press("Press on", 14).quest()
	equal(t, "the place, the marks and the pay", []int{quest.At, quest.Marks, quest.Length, quest.Pays}, []int{solo.FirstSite + 1, 6, 12, 1000})
}

func TestFoesAreMetBeforeTheSignAndAFailedTalkIsAFight(t *testing.T) {
	const met = "Cost: Voices. => foes: outlaws"
	g := newTale(t, ann, met).press("Ask around", 9)
	equal(t, "the place and the marks", []any{g.Solo.Tale.Where(), g.quest().Marks}, []any{solo.AtMeeting, 0})
	g.press("Talk", 19)
	equal(t, "after talking", []any{g.Solo.Tale.Where(), g.quest().Marks}, []any{solo.Haven, 1})

	g = newTale(t, ann, met).press("Ask around", 9).press("Talk", 2, 20, 1)
	equal(t, "a fight", g.Encounter.Running(), true)
}

func TestFoesWanderByAsOftenAsTheRulesSay(t *testing.T) {
	g := newTale(t, ann, "Wanderers: A drum. => foes: goblins").supplied().inSite()
	g.do(campaign.SetHouseRules{Text: strings.Replace(plainRules, "wanderers = 0", "wanderers = 100", 1)})
	equal(t, "the place", g.press("Go deeper", 14).Solo.Tale.Where(), solo.AtMeeting)
}

func TestCatchingYourBreathEndsExhaustion(t *testing.T) {
	g := newTale(t, ann, "House rooms: Stairs. Health save or Exhausted").supplied().inSite().press("Go deeper", 14, 2)
	equal(t, "the conditions", g.conditions(), []string{"Exhausted"})
	equal(t, "those after a breath", len(g.press("Catch your breath").conditions()), 0)
}

func TestNoRowComesTwiceInThreeQuests(t *testing.T) {
	g := newTale(t, ann).supplied()
	var weathers []string
	g.tables = slices.DeleteFunc(g.tables, func(table tables.Table) bool { return table.Name == string(lore.Weather) })
	for range 3 {
		for range 4 {
			weathers = append(weathers, g.press("Set out").press("Press on", 19).Solo.Tale.Weather)
			g.press("Turn back")
		}
		g.do(campaign.Solo{Move: solo.KeepPage{Page: notebook.Page{ID: g.quest().Page, Topic: notebook.Quest, Title: "Done", Closed: true}}})
		equal(t, "a quest whose page was closed", g.quest().State, solo.Won)
		g.do(campaign.TakeMove{N: 1})
	}
	equal(t, "the kinds of weather", len(slices.Compact(slices.Sorted(slices.Values(weathers)))), 12)
}

func TestHouseRulesForSoloPlayAreCheckedAndLeaveTheStandardOnes(t *testing.T) {
	rules, err := rulesfile.Load("[solo]\nfood = [\"Bread\"]")
	equal(t, "the foods", []any{err, rules.Solo.Food, rulesfile.Standard().Solo.Food}, []any{nil, []string{"Bread"}, []string{"Rations"}})
	for _, text := range []string{"[solo]\ndanger = 0", "[solo]\nreactions = [7]", "[[move]]\nid = \"dance\"", "[[move]]\nid = \"camp\"\ndays = -1"} {
		if _, err := rulesfile.Load(text); err == nil {
			t.Errorf("%q was taken", text)
		}
	}
}

func TestSomeoneWhoIsHelpedCanComeAlong(t *testing.T) {
	g := newTale(t, ann, "Road: A pedlar. => person: Finch, a pedlar, who wants a dry pair of boots").supplied().press("Set out").press("Press on", 9)
	finch := g.SoloGame().People()[0]
	equal(t, "Finch", g.Solo.Tale.People[finch.ID], solo.Person{Attitude: solo.Curious, Want: "a dry pair of boots"})
	g.press("Help Finch").press("Bring Finch")
	equal(t, "the hirelings", []any{g.of(ann).Animals[0].Name, g.Solo.Tale.People[finch.ID].Attitude}, []any{"Finch", solo.Devoted})
}

func TestTradeFillsThePackAsFarAsThePurseGoes(t *testing.T) {
	g := newTale(t, ann)
	hero := g.party[ann]
	hero.Character.Coins = kit.Coins{Gold: 1}
	g.party[ann] = hero
	g.press("Trade")
	equal(t, "the supplies", campaign.SuppliesOf(hero.Rules, g.of(ann)), campaign.Supplies{Rations: 2, Torches: 3})
}

func TestALineOfAPlayersTableIsActedOnOnceWithMovesOff(t *testing.T) {
	g := newGame(t, ann).do(campaign.Solo{Move: solo.UseTension{On: true}})
	foe, before := bestiary.Ours()[0].Name, g.of(ann).Coins
	line := journal.Entry{Number: 7, Tone: journal.Omen, Title: "100 silver and a Healing potion, under a " + foe + ". Dodge save or 3 damage"}
	offers := func() []campaign.Offer { return campaign.LineOffers(g.State, g.party, line, bestiary.Ours()) }
	take := offers()[0]
	g.do(take).refuses(take, "done already")
	equal(t, "the silver and the items", []any{g.of(ann).Coins.Silver - before.Silver, kit.Labels(g.of(ann).Items), len(g.Stash)}, []any{100, []string{"Healing potion"}, 0})
	equal(t, "the hit points", g.do(offers()[1], 2).of(ann).HitPoints, 7)
	equal(t, "the foe", g.do(offers()[0], 20, 1).Encounter.Foes[0].KindName, foe)
	equal(t, "what is left to do", len(offers())+len(campaign.Offers(g.State, g.party)), 0)
}

func TestASceneThatWentBadlyTicksTheDangerOnlyWithMovesOn(t *testing.T) {
	badly := campaign.Solo{Move: solo.SettleScene{Ending: "lost", Onward: true, Title: "Next"}}
	g := newTale(t, ann)
	g.do(badly).do(campaign.UseMoves{}).do(badly)
	equal(t, "the danger and the offers", []int{g.quest().Danger.Filled, len(g.offers())}, []int{1, 0})
}

func TestALongRestFromTheHerosSheetMovesTheDay(t *testing.T) {
	g := newGame(t, mo).do(campaign.Solo{Move: solo.BeginScene{Title: "Dusk"}}).do(campaign.Act{Member: mo, Action: action.LongRest{}})
	equal(t, "the days", g.Days, 1)
}

func TestOneScenePaysMomentumOnce(t *testing.T) {
	g := newGame(t, mo).do(campaign.Solo{Move: solo.BeginScene{Title: "Dusk"}})
	g.fight(foe(1)).do(campaign.EndEncounter{}).fight(foe(1)).do(campaign.EndEncounter{})
	g.do(campaign.Act{Member: mo, Action: action.StartScene{Scene: ruleset.Social}}).do(campaign.Solo{Move: solo.BeginScene{Title: "Night"}})
	equal(t, "the Valor", g.of(mo).Valor.Points, 1+1)
	equal(t, "the Valor after the next scene", g.do(campaign.Solo{Move: solo.BeginScene{Title: "Dawn"}}).of(mo).Valor.Points, 1+2)
}

// A player presses at random, with real dice half the time, and the program is restarted after every press.
func TestRandomTalesAlwaysGoOnAndReopenEqual(t *testing.T) {
	for seed, set := range []string{"standard", "standard", "gaianar", "dragoons"} {
		random, hero := rand.New(rand.NewPCG(uint64(seed), 0)), []campaign.MemberID{bo, mo}[seed%2]
		g := newGame(t, hero)
		rules, err := rulesfile.Load(`rules = "` + set + `"`)
		equal(t, "the error", err, nil)
		equal(t, "the error", g.try(campaign.SetHouseRules{Text: rules.Text()}, dice.Seeded(1)), nil)
		g.do(campaign.BeginTale{Seed: seed + 1})
		for presses := 0; presses < 150 && !g.of(hero).Dead; presses++ {
			was, _ := json.Marshal(g.State)
			outcome, err := campaign.Play(g.State, g.party, g.anyPress(random), []dice.Source{dice.Seeded(random.Uint64()), dice.ByHand{}}[random.IntN(2)])
			if err != nil {
				t.Fatalf("with %s rules: %v", set, err)
			}
			for _, news := range outcome.News {
				if news.Kind == journal.OtherKind || strings.ContainsAny(news.Detail, "{}") {
					t.Errorf("with %s rules, the tale told %q", set, news.Sentences())
				}
			}
			now, _ := json.Marshal(g.State)
			equal(t, "the state that was given", string(now), string(was))
			saved, _ := json.Marshal(outcome.State)
			g.State, g.party = campaign.State{}, outcome.Party
			equal(t, "the errors on reopening", []error{json.Unmarshal(saved, &g.State), g.Validate()}, []error{nil, nil})
			again, _ := json.Marshal(g.State)
			equal(t, "the reopened state", string(again), string(saved))
		}
	}
}

func (g *game) anyPress(random *rand.Rand) campaign.Move {
	hero := g.party[g.Hero()]
	question, offers := action.Ask(hero.Rules, sheet.Derive(hero.Rules, hero.Character)), campaign.Offers(g.State, g.party)
	switch {
	case g.Pending.Waits():
		return campaign.Resume{Faces: []int{1 + random.IntN(g.Pending.Needs)}}
	case question.Kind == action.AskRoll:
		return campaign.Act{Member: g.Hero(), Action: action.Face{Face: 1 + random.IntN(question.Die.Sides)}}
	case question.Kind != "":
		return campaign.Act{Member: g.Hero(), Action: allowedAnswer(hero, question)}
	case len(offers) == 0:
		g.t.Fatalf("nothing is on offer in %+v", g.Solo.Tale)
	}
	return campaign.TakeMove{N: 1 + min(random.IntN(len(offers)), random.IntN(len(offers)))}
}

func allowedAnswer(hero campaign.Seat, question action.Question) action.Action {
	s := sheet.Derive(hero.Rules, hero.Character)
	return question.Answers[slices.IndexFunc(question.Answers, func(answer action.Answer) bool { return action.Check(hero.Rules, s, answer.Action) == nil })].Action
}
