package campaign_test

import (
	"encoding/json"
	"math"
	"math/rand/v2"
	"sync"
	"testing"

	"unbowed/rules/action"
	"unbowed/rules/bestiary"
	"unbowed/rules/campaign"
	"unbowed/rules/kit"
)

func (g *game) forecast(band bestiary.Band, fights int) campaign.Forecast {
	g.t.Helper()
	f, err := campaign.NewForecast(g.State, g.party, campaign.Prepared{Foes: band})
	for err == nil && f.Fights < fights {
		f, err = f.PlayAnother()
	}
	if err != nil {
		g.t.Errorf("in fight %d against %s: %v", f.Fights+1, band.Describe(), err)
	}
	return f
}

// slayer never flees, cannot be worn down, and kills with any hit.
func slayer() bestiary.Band {
	kind := foe(1)
	kind.HitPoints, kind.Morale, kind.Attacks = 9000, 12, []kit.Attack{{Name: "Doom", Bonus: 30, Damage: expr("100")}}
	return bestiary.Band{{Kind: kind, Count: 1}}
}

func TestAForecastSpendsValorToSurviveAndMaimsAsOftenAsTheRulesSay(t *testing.T) {
	const fights = 600
	f := newGame(t, ann, bo).do(campaign.SetAway{Member: ann, Away: true}).forecast(slayer(), fights)
	toll := f.Tolls[0]
	equal(t, "those who fought", len(f.Tolls), 1)
	equal(t, "won, fell and killed", [3]int{f.Won, toll.Fell, toll.Killed}, [3]int{0, fights, fights})
	// With 0 of 2 Valor left the save is at −2, and fails 12 times in 20. A tenth of the table is no injury.
	if maimed := f.Average(toll.Maimed); math.Abs(maimed-0.6*0.9) > 0.06 {
		t.Errorf("maimed in %.2f of the fights, want about 0.54", maimed)
	}
	// A 10 on the table hands the point back, to be spent again.
	if spent := f.Average(toll.Valor); spent <= 1 || spent > 1.12 {
		t.Errorf("spent %.2f Valor a fight, want about 1.06", spent)
	}
}

func TestWithoutValorNobodyIsMaimedAndTheDyingMakeTheirDeathSaves(t *testing.T) {
	equal(t, "the toll", newGame(t, ann).forecast(slayer(), 20).Tolls[0], campaign.Toll{Member: ann, Fell: 20, Killed: 20})
	f := newGame(t, mo).forecast(slayer(), 200)
	if killed := f.Tolls[0].Killed; f.Tolls[0].Fell != 200 || killed < 60 {
		t.Errorf("the toll is %+v, want every fight to fell and many to kill", f.Tolls[0])
	}
}

func TestAForecastUsesAPowerWhileItCanBePaidFor(t *testing.T) {
	for uses, wins := range map[int]bool{1: false, 2: true} {
		band := slayer()
		band[0].Kind.HitPoints, band[0].Kind.Attacks[0].Damage = 2000, expr("1")
		bolt := kit.Power{Name: "Bolt", Uses: uses, Use: kit.Use{Damage: expr("999")}}
		g := newGame(t, ann).do(campaign.Act{Member: ann, Action: action.SetRow{Row: bolt}})
		equal(t, "won", g.forecast(band, 10).Won > 0, wins)
	}
}

func TestAForecastHealsAFriendWhoIsDown(t *testing.T) {
	band := slayer()
	band[0].Kind.Attacks[0].Damage = expr("1")
	g := newGame(t, ann, extra).do(campaign.Act{Member: extra, Action: action.Damage{Amount: 10}})
	alone := g.forecast(band, 10).Rounds
	g.do(campaign.Act{Member: ann, Action: action.SetRow{Row: kit.Power{Name: "Mend", Uses: 1, Use: kit.Use{Heal: expr("10")}}}})
	// The foe has 10 more points to take, at 1 a round.
	if more := g.forecast(band, 10).Rounds - alone; more < 80 {
		t.Errorf("ten fights lasted %d rounds longer, want about 100", more)
	}
}

func TestAnyPartyCanBePlayedAgainstEachOfOurFoesAndIsLeftAsItWas(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, kind := range bestiary.Ours() {
		g, _ := strangers(t, random, min(10, kind.HitDice))
		band := bestiary.Band{{Kind: kind, Count: 2}}
		g.do(campaign.Engage{Foes: band, Unattended: true})
		before, err := json.Marshal([]any{g.State, band, g.of(g.Members[0].ID)})
		equal(t, "the error", err, nil)
		var twins [2]campaign.Forecast
		var both sync.WaitGroup
		for i := range twins {
			both.Go(func() { twins[i] = g.forecast(band, 1) })
		}
		both.Wait()
		equal(t, "the same forecast twice", twins[0].Tolls, twins[1].Tolls)
		after, err := json.Marshal([]any{g.State, band, g.of(g.Members[0].ID)})
		equal(t, "the error", err, nil)
		equal(t, "the game", string(after), string(before))
	}
}

func TestAnUnattendedBreathCatchesTwo(t *testing.T) {
	kind := foe(1)
	kind.Powers = []kit.Power{{Name: "Breath", Uses: 1, Recharge: 6, Use: kit.Use{Damage: expr("2"), Save: kit.DodgeSave, Half: true}}}
	g := newGame(t, ann, extra).do(campaign.Engage{Foes: bestiary.Band{{Kind: kind, Count: 1}}, Unattended: true}, 1, 1, 20, 20, 20)
	equal(t, "the hit points", [2]int{g.of(ann).HitPoints, g.of(extra).HitPoints}, [2]int{9, 9})
}
