package campaign_test

import (
	"encoding/json"
	"errors"
	"math/rand/v2"
	"reflect"
	"strconv"
	"strings"
	"testing"

	"unbowed/rules/action"
	"unbowed/rules/bestiary"
	"unbowed/rules/campaign"
	"unbowed/rules/character"
	"unbowed/rules/dice"
	"unbowed/rules/fight"
	"unbowed/rules/internal/pregen"
	"unbowed/rules/kit"
	"unbowed/rules/rulesfile"
)

// game is a party of level 1 Paladins, each with 10 hit points and a d6 sword.
type game struct {
	t *testing.T
	campaign.State
	party campaign.Party
}

const (
	ann   campaign.MemberID = "ann"   // Reserve, 0 of 2 Valor
	bo    campaign.MemberID = "bo"    // Reserve, 1 of 2 Valor
	mo    campaign.MemberID = "mo"    // Momentum, 1 Valor
	cog   campaign.MemberID = "cog"   // a Reserve Construct, 0 of 1 Valor
	extra campaign.MemberID = "extra" // an NPC
)

func newGame(t *testing.T, ids ...campaign.MemberID) *game {
	g, rs := &game{t: t, State: campaign.State{Name: "Test"}, party: campaign.Party{}}, rulesfile.Standard()
	for _, id := range ids {
		d := pregen.Paladin()
		switch d.Name = string(id); id {
		case mo:
			d.Valor = character.MomentumValor
		case cog:
			d.Race, d.Construct = "construct", character.Living
		case extra:
			d.Valor = character.NoValor
		}
		c := pregen.Finish(t, rs, d)
		c.Valor.Points = map[campaign.MemberID]int{bo: 1, mo: 1}[id]
		c.Attacks = []kit.Attack{{Name: "Sword", Damage: expr("d6")}}
		g.party[id] = campaign.Seat{Rules: rs, Character: c}
		g.do(campaign.Join{Member: id})
	}
	return g
}

func foe(hitDice int) bestiary.Kind {
	return bestiary.Kind{Name: "Ogre", HitDice: hitDice, HitPoints: 5, ArmorClass: 12, Attacks: []kit.Attack{{Name: "Blow", Damage: expr("d6")}}}
}

func engage(kinds ...bestiary.Kind) campaign.Move {
	var band bestiary.Band
	for _, kind := range kinds {
		band = append(band, bestiary.Group{Kind: kind, Count: 1})
	}
	return campaign.Engage{Foes: band}
}

func strike(by campaign.MemberID, at fight.FoeID) campaign.Move {
	return campaign.Attack{By: member(by), At: foeNumber(at), Weapon: "sword"}
}

func foeAttack(by fight.FoeID, at campaign.MemberID) campaign.Move {
	return campaign.Attack{By: foeNumber(by), At: member(at)}
}

// wound heals with a minus.
func wound(id fight.FoeID, amount int, by campaign.MemberID) campaign.Move {
	use := kit.Use{Damage: expr(strconv.Itoa(amount))}
	if amount < 0 {
		use = kit.Use{Heal: expr(strconv.Itoa(-amount))}
	}
	return campaign.Affect{Picked: fight.Picked{foeNumber(id)}, Use: use, By: by}
}

func (g *game) try(m campaign.Move, source dice.Source) error {
	outcome, err := campaign.Play(g.State, g.party, m, source)
	if err != nil {
		return err
	}
	g.State = outcome.State
	for id, c := range outcome.Changed {
		g.party[id] = campaign.Seat{Rules: outcome.Party[id].Rules, Character: c}
		if err := c.Validate(g.party[id].Rules); err != nil {
			g.t.Fatalf("after %#v, %s: %v", m, id, err)
		}
	}
	if err := g.Validate(); err != nil {
		g.t.Fatalf("after %#v: %v", m, err)
	}
	return nil
}

func (g *game) do(m campaign.Move, faces ...int) *game {
	g.t.Helper()
	script := pregen.Dice(faces...)
	if err := errors.Join(g.try(m, script), script.Finish()); err != nil {
		g.t.Fatalf("%#v: %v", m, err)
	}
	return g
}

// fight puts the party first, in its own order.
func (g *game) fight(kinds ...bestiary.Kind) *game {
	g.t.Helper()
	var faces []int
	for _, member := range g.Members {
		if !member.Away {
			faces = append(faces, 20-len(faces))
		}
	}
	for range kinds {
		faces = append(faces, 1)
	}
	return g.do(engage(kinds...), faces...)
}

func (g *game) refuses(m campaign.Move, reason string) {
	g.t.Helper()
	if _, err := campaign.Play(g.State, g.party, m, dice.Seeded(0)); err == nil || !strings.Contains(err.Error(), reason) {
		g.t.Errorf("%#v gave %v, want %q", m, err, reason)
	}
}

func (g *game) of(id campaign.MemberID) character.Character { return g.party[id].Character }

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s is %+v, want %+v", what, got, want)
	}
}

func TestPartyActionsSuitEachKindOfValorAndSkipThoseAway(t *testing.T) {
	g := newGame(t, ann, bo, mo).do(campaign.SetAway{Member: bo, Away: true}).do(campaign.GameNight{}).do(campaign.Award{Amount: 3})
	equal(t, "Momentum Valor", g.of(mo).Valor.Points, 5)
	equal(t, "Reserve Valor", g.of(ann).Valor.Points, 0)
	g.do(campaign.LongRest{}).do(campaign.Rest{Days: 7, Pace: action.Peace})
	equal(t, "Valor", []int{g.of(ann).Valor.Points, g.of(bo).Valor.Points, g.of(mo).Valor.Points}, []int{1, 1, 1})
	equal(t, "days", []int{g.Days, g.of(ann).Calendar.Days, g.of(bo).Calendar.Days}, []int{8, 8, 0})
	newGame(t, ann).refuses(campaign.Award{Amount: 1}, "nobody present has Momentum Valor")
}

func TestAPartyActionReachesAMemberOnceTheyHaveAnswered(t *testing.T) {
	const rules = "[switches]\ndaily_hit_points = 3\n"
	g := newGame(t, ann, bo).do(campaign.Act{Member: bo, Action: action.Damage{Amount: 30}})
	g.do(campaign.SetHouseRules{Text: rules}).do(campaign.LongRest{})
	equal(t, "the days before the answer", []int{g.Days, g.of(ann).Calendar.Days, g.of(bo).Calendar.Days}, []int{1, 1, 0})
	g.do(campaign.Act{Member: bo, Action: action.Survive{}}, 4, 20)
	equal(t, "the day and the hit points after it", []int{g.of(bo).Calendar.Days, g.of(bo).HitPoints}, []int{1, 4 + 3})
	equal(t, "the rules", g.party[bo].Rules.Text(), rules)
}

func TestRandomCampaignsStayValidAndReopenEqual(t *testing.T) {
	for seed := range uint64(12) {
		random, g := rand.New(rand.NewPCG(seed, 0)), newGame(t, ann, bo, mo, cog, extra)
		for range 250 {
			member, target := []campaign.MemberID{ann, bo, mo, cog, extra}[random.IntN(5)], fight.FoeID(random.IntN(4))
			act := func(a action.Action) campaign.Move { return campaign.Act{Member: member, Action: a} }
			moves := []campaign.Move{
				engage(foe(1), foe(3)), campaign.NextTurn{}, campaign.EndEncounter{}, campaign.LongRest{},
				strike(member, target), foeAttack(target, member), act(action.Accept{}),
				act(action.Buy{Purchase: "enemy-reroll"}), campaign.Resume{}, campaign.Award{Amount: 3}, wound(target, random.IntN(9)-2, member),
				campaign.Leave{Member: member}, campaign.Join{Member: member}, campaign.SetAway{Member: member, Away: random.IntN(3) == 0},
				campaign.SetInitiative{Fighter: fight.Fighter{Foe: target}, Initiative: random.IntN(30)}, campaign.Withdraw{Foe: target},
				act(action.Damage{Amount: 12}), act(action.Survive{}), act(action.Accept{}), act(action.Revive{}), act(action.Face{Face: 1 + random.IntN(20)}),
			}
			before, _ := json.Marshal(g.State)
			was := g.State
			// A refusal is as good an answer as any here.
			_ = g.try(moves[random.IntN(len(moves))], []dice.Source{dice.Seeded(random.Uint64()), dice.ByHand{}}[random.IntN(5)/4])
			after, _ := json.Marshal(was)
			equal(t, "the state that was given", string(after), string(before))
			var reopened campaign.State
			saved, _ := json.Marshal(g.State)
			equal(t, "the error on reopening", json.Unmarshal(saved, &reopened), nil)
			equal(t, "the reopened state", reopened, g.State)
		}
	}
}
