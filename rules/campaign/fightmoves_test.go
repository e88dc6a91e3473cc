package campaign_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"unbowed/rules/action"
	"unbowed/rules/bestiary"
	"unbowed/rules/campaign"
	"unbowed/rules/dice"
	"unbowed/rules/fight"
	"unbowed/rules/journal"
	"unbowed/rules/kit"
	"unbowed/rules/rulesfile"
	"unbowed/rules/sheet"
	"unbowed/rules/solo"
)

// byMoves is a fight with moves on, in which the first member is the hero and goes first.
func byMoves(t *testing.T, party []campaign.MemberID, kinds ...bestiary.Kind) *game {
	g := newGame(t, party...).do(campaign.UseMoves{On: true, Seed: 1})
	return g.fight(kinds...).do(campaign.LetFoesAct{On: true})
}

func (g *game) offered() []string { return tale{game: g}.offers() }

// pressed takes the move of a name, and gives all that it wrote.
func (g *game) pressed(name string, faces ...int) (told string) {
	g.t.Helper()
	at := slices.Index(g.offered(), name)
	if at < 0 {
		g.t.Fatalf("%q is not among %q", name, g.offered())
	}
	for _, news := range g.news(campaign.TakeMove{N: at + 1}, dice.Scripted(faces, dice.ByHand{})) {
		told += news.Summary.Title + " " + news.Sentences() + "\n"
	}
	g.do(campaign.TakeMove{N: at + 1}, faces...)
	return told
}

func tells(t *testing.T, told string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(told, part) {
			t.Errorf("%q is not in:\n%s", part, told)
		}
	}
}

// brute always deals so much, and never loses heart.
func brute(damage string) bestiary.Kind {
	kind := foe(1)
	kind.Attacks[0].Damage, kind.Morale, kind.Spoils.Experience = expr(damage), bestiary.MaxMorale, 40
	return kind
}

func TestOnePressIsARoundWithCompanionsAndAnimals(t *testing.T) {
	g := byMoves(t, []campaign.MemberID{ann, bo}, brute("1"))
	dog := bestiary.Animal{Kind: foe(1), KindName: "Dog", Left: 5}
	dog.Name = "Dog"
	g.do(campaign.Act{Member: ann, Action: action.AddAnimal{Animal: dog}})
	equal(t, "the moves", g.offered(), []string{"Sword", "Flee", "Parley"})
	// Ann, her dog and Bo each hit for 1, and the ogre misses.
	g.pressed("Sword", 19, 1, 19, 1, 19, 1, 2)
	equal(t, "the ogre's points and the round", []int{g.Encounter.Foe(1).Left, g.Encounter.Round}, []int{2, 2})
	tells(t, g.pressed("Sword", 19, 6), "Fought an Ogre", "The ogre was slain")
	equal(t, "the fight running", g.Encounter.Running(), false)
	equal(t, "each share of experience", []int{g.of(ann).Experience, g.of(bo).Experience}, []int{20, 20})
}

func TestAPotionIsOnePressForAHeroUnderHalf(t *testing.T) {
	g := byMoves(t, []campaign.MemberID{ann}, brute("6"))
	g.do(campaign.Act{Member: ann, Action: action.AddItems{Items: kit.Items{{Name: "Cordial", Quantity: 1, Use: kit.Use{Heal: expr("3")}}}}})
	equal(t, "the moves", g.offered(), []string{"Sword", "Flee", "Parley"})
	g.pressed("Sword", 2, 19)
	equal(t, "the moves", g.offered(), []string{"Cordial", "Sword", "Flee", "Parley"})
	g.pressed("Cordial", 2)
	equal(t, "hit points and the round", []int{g.of(ann).HitPoints, g.Encounter.Round}, []int{7, 3})
}

func TestAFailedFlightGivesEachFoeOneAttackAndEarnsNothing(t *testing.T) {
	twice := brute("2")
	twice.Attacks[0].Times = 2
	g := byMoves(t, []campaign.MemberID{ann}, twice, twice, twice).do(wound(3, 9, ann))
	tells(t, g.pressed("Flee", 2, 19, 19), "Fled from 3 Ogres", "One slain")
	equal(t, "hit points and experience", []int{g.of(ann).HitPoints, g.of(ann).Experience}, []int{6, 0})
}

func TestAParleyIsTriedOnceAndEarnsTheFoesExperience(t *testing.T) {
	beast, talker := brute("1"), brute("1")
	beast.Name = "Carrion Hound"
	equal(t, "the moves against a beast", byMoves(t, []campaign.MemberID{ann}, beast).offered(), []string{"Sword", "Flee"})
	talker.Name = "Toll-Road Brigand"
	g := byMoves(t, []campaign.MemberID{ann}, talker)
	g.pressed("Parley", 2, 2)
	equal(t, "the moves", g.offered(), []string{"Sword", "Flee"})
	g = byMoves(t, []campaign.MemberID{ann}, talker)
	tells(t, g.pressed("Parley", 19), "Came to terms with a Toll-Road Brigand")
	equal(t, "experience", g.of(ann).Experience, 40)
}

func TestAFightEndsInDefeatWhenNobodyStandsAndNoValorIsSpent(t *testing.T) {
	g := byMoves(t, []campaign.MemberID{ann}, brute("14"))
	tells(t, g.pressed("Sword", 2, 19), "Beaten by an Ogre", "ann went down")
	equal(t, "standing, out of the fight", g.of(ann).HitPoints > 0 && !g.Encounter.Running(), true)

	g = byMoves(t, []campaign.MemberID{bo}, brute("14"))
	g.pressed("Sword", 2, 19)
	equal(t, "the moves", g.offered(), []string{"Spend 1 Valor to survive", "Give in"})
	tells(t, g.pressed("Give in"), "Beaten by an Ogre")
}

func TestABeatenHeroUnderMomentumRollsDeathSavesFirst(t *testing.T) {
	g := byMoves(t, []campaign.MemberID{mo}, brute("99"))
	g.pressed("Sword", 2, 19)
	equal(t, "the moves", g.offered(), []string{"Roll a death save"})
	for range 3 {
		g.pressed("Roll a death save", 19)
	}
	equal(t, "who felled the hero", g.Solo.Tale.Life.FelledBy, "")
}

func TestAFoesConditionThatHasNoTimeEndsWithAFightByMoves(t *testing.T) {
	hound := brute("1")
	hound.Powers = []kit.Power{{Name: "Drag down", Recharge: 6, Uses: 1, Use: kit.Use{Condition: &kit.Condition{Name: "Prone", Effects: []kit.Effect{{On: "attack", Add: -2}}}}}}
	g := byMoves(t, []campaign.MemberID{ann}, hound)
	g.pressed("Sword", 2)
	equal(t, "the conditions", len(g.of(ann).Conditions), 1)
	g.pressed("Sword", 19, 6)
	equal(t, "the conditions", len(g.of(ann).Conditions), 0)
}

func TestADeathGetsAnEpitaphAndTheTaleGoesOnWithAnHeir(t *testing.T) {
	g := byMoves(t, []campaign.MemberID{ann}, brute("30"), brute("30"))
	tells(t, g.pressed("Sword", 19, 6, 19), "ann died", "Here lies **ann**, who came a long way, and would not turn back for the ogres. An Ogre was sent on ahead.")
	equal(t, "the moves", g.offered(), []string{"Go on as an heir", "Go on as a stranger", "End the tale"})
	successor := *campaign.Offers(g.State, g.party)[0].Newcomer
	dead := g.party[ann]
	dead.Character.Name, dead.Character.Coins.Gold = "Ann Vale", 5000
	heir, _, err := successor.Make(dead, dice.Seeded(1))
	equal(t, "the error", err, nil)
	equal(t, "the family, the class and the purse", []any{strings.HasSuffix(heir.Name, " Vale"), heir.Levels[0].Class, heir.Coins.Gold >= 5000}, []any{true, dead.Character.Levels[0].Class, true})
	g.party[extra] = campaign.Seat{Rules: rulesfile.Standard(), Character: heir}
	g.do(campaign.Succeed{Successor: successor, Member: extra})
	equal(t, "the hero", g.Hero(), extra)
	equal(t, "moves being on offer", len(g.offered()) >= 2, true)
}

func TestCompanionsFinishTheFightOfADeadHeroAndOneGoesOn(t *testing.T) {
	g := byMoves(t, []campaign.MemberID{ann, bo}, brute("30"))
	// Both miss, the ogre kills Ann, and Bo kills the ogre.
	g.pressed("Sword", 2, 2, 19, 19, 6)
	for g.Encounter.Running() {
		g.pressed("Fight on")
	}
	g.pressed("Go on as bo")
	equal(t, "the hero", g.Hero(), bo)
}

func TestEndingTheTaleTurnsTheMovesOff(t *testing.T) {
	g := newGame(t, ann).do(campaign.BeginTale{Seed: 1})
	news := g.news(campaign.Act{Member: ann, Action: action.Damage{Amount: 30}}, dice.ByHand{})
	equal(t, "an epitaph", slices.ContainsFunc(news, func(one campaign.News) bool {
		return one.Tone == journal.Note && strings.Contains(one.Detail, "is left for other hands")
	}), true)
	g.do(campaign.Act{Member: ann, Action: action.Damage{Amount: 30}})
	tells(t, g.pressed("End the tale"), "Quest lost", "Here the tale ends")
	equal(t, "the moves", g.offered(), nil)
}

// The player here presses anything, with any dice, and carries the tale past every death.
func TestATaleOfRandomPressesAlwaysHasAMoveOrAnAnswer(t *testing.T) {
	for seed := range uint64(*botQuests / 24) {
		random, source := rand.New(rand.NewPCG(seed, 0)), dice.Seeded(seed)
		party := [][]campaign.MemberID{{ann}, {mo, bo}, {cog}, {bo, mo, cog}}[seed%4]
		g := newGame(t, party...).do(campaign.BeginTale{Seed: int(seed) + 1})
		for press := range 150 {
			m := g.partysPress(random, source)
			if m == nil {
				t.Fatalf("with seed %d, press %d has nothing on offer", seed, press)
			}
			if err := g.try(m, []dice.Source{source, dice.ByHand{}}[random.IntN(4)/3]); err != nil {
				t.Fatalf("with seed %d, press %d of %q: %v", seed, press, g.offered(), err)
			}
		}
	}
}

func (g *game) partysPress(random *rand.Rand, source dice.Source) campaign.Move {
	if g.Pending.Waits() {
		return campaign.Resume{Faces: []int{1 + random.IntN(g.Pending.Needs)}}
	}
	for _, member := range g.Members {
		s := sheet.Derive(g.party[member.ID].Rules, g.of(member.ID))
		switch question := action.Ask(s.Rules, s); question.Kind {
		case "":
		case action.AskRoll:
			return campaign.Act{Member: member.ID, Action: action.Face{Face: 1 + random.IntN(question.Die.Sides)}}
		default:
			return campaign.Act{Member: member.ID, Action: question.Answers[len(question.Answers)-1].Action}
		}
	}
	offers := slices.DeleteFunc(campaign.Offers(g.State, g.party), func(offer campaign.Offer) bool { return offer.Name == "End the tale" })
	if len(offers) == 0 {
		return nil
	}
	// The first move comes oftenest, so that the tale gets somewhere.
	n := min(random.IntN(len(offers)), random.IntN(len(offers)))
	if newcomer := offers[n].Newcomer; newcomer != nil {
		c, _, err := newcomer.Make(g.party[g.Hero()], source)
		equal(g.t, "the error", err, nil)
		id := campaign.MemberID(fmt.Sprint("successor-", len(g.party)))
		g.party[id] = campaign.Seat{Rules: rulesfile.Standard(), Character: c}
		return campaign.Succeed{Successor: *newcomer, Member: id}
	}
	return campaign.TakeMove{N: n + 1}
}

func TestFoesAreMadeToFitWhetherTooWeakOrTooStrong(t *testing.T) {
	party := []sheet.Sheet{sheet.Derive(rulesfile.Standard(), newGame(t, ann).of(ann))}
	feeble := brute("1")
	feeble.HitPoints = 2
	for _, kind := range []bestiary.Kind{feeble, ours("Toll-Road Brigand")} {
		band := fight.BandCosting(0.7, bestiary.Bestiary{kind}, party)
		equal(t, "the grade of "+band.Describe(), fight.DifficultyOf(band, party).Grade(), fight.Hard)
	}
	equal(t, "the kind that was given", feeble.Attacks[0].Bonus, 0)
}

func TestAQuestThatIsWonAsTheHeroDiesStaysWon(t *testing.T) {
	g := newGame(t, ann).do(campaign.BeginTale{Seed: 1})
	g.Solo.Tale.Agenda = []solo.Step{{Kind: solo.WinStep}}
	g.do(campaign.Act{Member: ann, Action: action.Damage{Amount: 30}})
	equal(t, "the quest", g.Solo.Tale.Quests[0].State, solo.Won)
}

func TestAnAttackIsOnOfferWhateverHealingTheHeroHas(t *testing.T) {
	g := byMoves(t, []campaign.MemberID{ann}, brute("8"))
	g.do(campaign.Act{Member: ann, Action: action.AddItems{Items: kit.Items{
		{Name: "Cordial", Quantity: 1, Use: kit.Use{Heal: expr("3")}}, {Name: "Elixir", Quantity: 1, Use: kit.Use{Heal: expr("6")}},
	}}})
	g.pressed("Sword", 2, 19)
	equal(t, "the moves at 2 of 10", g.offered(), []string{"Elixir", "Sword", "Flee", "Parley"})
}

func TestHolyWaterIsOnlyForTheUnholy(t *testing.T) {
	water, _ := kit.Find(rulesfile.Standard().Items, kit.IDOf("Holy water"))
	against := func(kind string) *game {
		return byMoves(t, []campaign.MemberID{ann}, ours(kind)).do(campaign.Act{Member: ann, Action: action.AddItems{Items: kit.Items{water.Part(1)}}})
	}
	equal(t, "the first move against the dead", against("Rattle Sentry").offered()[0], "Holy water")
	g := against("Goblin Skirmisher")
	equal(t, "the moves against a goblin", g.offered(), []string{"Sword", "Flee", "Parley"})
	g.do(campaign.Act{Member: ann, Action: action.UseItem{Item: g.of(ann).Items[0].Key(), Targets: fight.Picked{foeNumber(1)}.Targets()}}, 4, 4)
	equal(t, "the goblin's points once it is thrown by hand", g.Encounter.Foe(1).Left, 5)
}

func TestAHirelingWhoGoesOnLeavesTheDeadAndTakesTheSupplies(t *testing.T) {
	g := newTale(t, ann, "Road: A pedlar. => person: Finch, a pedlar, who wants boots").supplied().press("Set out").press("Press on", 19).press("Bring Finch")
	g.act(action.Damage{Amount: 30})
	successor := *campaign.Offers(g.State, g.party)[0].Newcomer
	finch, _, err := successor.Make(g.party[ann], dice.Seeded(1))
	equal(t, "the error and the name", []any{err, finch.Name}, []any{nil, "Finch"})
	rules := rulesfile.Standard()
	own := campaign.SuppliesOf(rules, finch)
	g.party[extra] = campaign.Seat{Rules: rules, Character: finch}
	g.refuses(campaign.Succeed{Successor: successor, Member: ann}, "must be alive")
	g.do(campaign.Succeed{Successor: successor, Member: extra})
	equal(t, "what the dead keeps", []any{len(g.of(ann).Animals), campaign.SuppliesOf(rules, g.of(ann))}, []any{0, campaign.Supplies{}})
	equal(t, "what Finch has", campaign.SuppliesOf(rules, g.of(extra)), campaign.Supplies{Rations: own.Rations + 8, Torches: own.Torches + 2})
}
