package campaign_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"unbowed/rules/bestiary"
	"unbowed/rules/campaign"
	"unbowed/rules/character"
	"unbowed/rules/creation"
	"unbowed/rules/dice"
	"unbowed/rules/fight"
	"unbowed/rules/kit"
	"unbowed/rules/ruleset"
	"unbowed/rules/rulesfile"
	"unbowed/rules/sheet"
)

// soldiers is a party with their classes' own kit. They have no Valor, which the estimate leaves out.
func soldiers(t *testing.T, size, level int) *game {
	g, rs := newGame(t), rulesfile.Standard()
	for i, class := range []ruleset.ClassID{"warrior", "priest", "thief", "ranger", "paladin", "shaman"}[:size] {
		draft := creation.New()
		draft.Name, draft.Race, draft.Class, draft.Level, draft.Valor, draft.Outfitted = string(class), "human", class, level, character.NoValor, true
		equal(t, "the error", draft.RollRest(rs, nil, dice.Seeded(uint64(i))), nil)
		c, _, err := creation.Finish(rs, draft)
		equal(t, "the error", err, nil)
		g.party[campaign.MemberID(class)] = campaign.Seat{Rules: rs, Character: c}
		g.do(campaign.Join{Member: campaign.MemberID(class)})
	}
	return g
}

// playOut fights by the real moves: the party gangs up on the first foe, and each foe opens with any harmful power.
func playOut(t *testing.T, state campaign.State, party campaign.Party, band bestiary.Band, seed uint64) (won bool) {
	random, source := rand.New(rand.NewPCG(seed, 1)), dice.Seeded(seed)
	play := func(m campaign.Move) {
		outcome, err := campaign.Play(state, party, m, source)
		if err != nil {
			t.Fatalf("%#v: %v", m, err)
		}
		state, party = outcome.State, outcome.Party
	}
	for play(campaign.Engage{Foes: band}); !state.Encounter.Won(); play(campaign.NextTurn{}) {
		var standing fight.Picked
		for _, m := range state.Members {
			if party[m.ID].Character.HitPoints > 0 {
				standing = append(standing, member(m.ID))
			}
		}
		if len(standing) == 0 {
			return false
		}
		random.Shuffle(len(standing), func(i, j int) { standing[i], standing[j] = standing[j], standing[i] })
		if move := turnOf(state.Encounter, party, standing); move != nil {
			play(move)
		}
		if !slices.ContainsFunc(state.Members, func(m campaign.Member) bool { return party[m.ID].Character.HitPoints > 0 }) {
			return false
		}
	}
	return true
}

func turnOf(e fight.Encounter, party campaign.Party, standing fight.Picked) campaign.Move {
	if slices.Contains(standing, e.Turn) {
		target := 1 + slices.IndexFunc(e.Foes, func(f fight.Foe) bool { return f.Left > 0 })
		melee := slices.DeleteFunc(sheet.Derive(party[e.Turn.Member].Rules, party[e.Turn.Member].Character).Attacks(), func(w kit.Attack) bool { return w.Ammunition != "" })
		return campaign.Attack{By: e.Turn, Weapon: melee[0].Key(), At: foeNumber(fight.FoeID(target))}
	}
	if e.Turn.Foe == 0 {
		return nil
	}
	for _, power := range e.Foe(e.Turn.Foe).Powers {
		if power.Uses > 0 && power.Spent == 0 && !power.Use.Damage.IsZero() {
			return campaign.UsePower{Foe: e.Turn.Foe, Name: power.Name, Picked: standing[:min(2, len(standing))]}
		}
	}
	return campaign.Routine{Foe: e.Turn.Foe, Weapon: e.Foe(e.Turn.Foe).Attacks[0].Key(), Picked: standing[:1]}
}

func TestSimulatedFightsAreWonAsOftenAsTheirDifficultySays(t *testing.T) {
	fights, wins, seed := map[string]float64{}, map[string]float64{}, uint64(0)
	for _, shape := range [][2]int{{4, 1}, {6, 3}, {3, 6}, {5, 10}} {
		g := soldiers(t, shape[0], shape[1])
		var sheets []sheet.Sheet
		for _, m := range g.Members {
			sheets = append(sheets, sheet.Derive(g.party[m.ID].Rules, g.of(m.ID)))
		}
		for _, kind := range bestiary.Ours() {
			for _, count := range []int{1, 2, 4, 8} {
				band := bestiary.Band{{Kind: kind, Count: count}}
				// Hopeless fights would flatter the estimate.
				if difficulty := fight.DifficultyOf(band, sheets); difficulty < 1.5 {
					seed++
					fights[difficulty.Grade().Name()]++
					wins[difficulty.Grade().Name()] += map[bool]float64{true: 1}[playOut(t, g.State, g.party, band, seed)]
				}
			}
		}
	}
	for name, bounds := range map[string][2]float64{"Easy": {0.99, 1}, "Fair": {0.9, 1}, "Hard": {0.65, 0.95}, "Deadly": {0, 0.3}} {
		share := wins[name] / fights[name]
		t.Logf("%s: won %.0f of %.0f", name, wins[name], fights[name])
		if fights[name] < 40 || share < bounds[0] || share > bounds[1] {
			t.Errorf("%s fights were won %.0f times in %.0f, want a share in %v", name, wins[name], fights[name], bounds)
		}
	}
}
