package campaign_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"unbowed/rules/bestiary"
	"unbowed/rules/campaign"
	"unbowed/rules/character"
	"unbowed/rules/creation"
	"unbowed/rules/dice"
	"unbowed/rules/fight"
	"unbowed/rules/kit"
	"unbowed/rules/rulesfile"
	"unbowed/rules/sheet"
)

// strangers are ready-made characters of any race and class, with their powers and either kind of Valor.
func strangers(t *testing.T, random *rand.Rand, level int) (g *game, sheets []sheet.Sheet) {
	g, rs := newGame(t), rulesfile.Standard()
	system := []character.ValorSystem{character.Reserve, character.MomentumValor}[random.IntN(2)]
	for i := range 2 + random.IntN(5) {
		id, source := campaign.MemberID(fmt.Sprint("member ", i)), dice.Seeded(random.Uint64())
		draft := creation.New()
		draft.Name, draft.Level, draft.Valor, draft.Outfitted, draft.Ready = string(id), level, system, true, true
		equal(t, "the error", draft.RollRest(rs, nil, source), nil)
		c, _, err := creation.Finish(rs, draft)
		equal(t, "the error", err, nil)
		g.party[id] = campaign.Seat{Rules: rs, Character: c}
		g.do(campaign.Join{Member: id})
		sheets = append(sheets, sheet.Derive(rs, c))
	}
	return g, sheets
}

// strangeBand is one or two kinds of foe that are in no bestiary.
func strangeBand(random *rand.Rand, level int) (band bestiary.Band) {
	for i := range 1 + random.IntN(2) {
		hitDice := 1 + random.IntN(level+2)
		blow := kit.Attack{Name: "Blow", Bonus: hitDice, Damage: expr(fmt.Sprint("d", 4+2*random.IntN(5))), Times: 1 + random.IntN(min(3, hitDice))}
		band = append(band, bestiary.Group{Count: 1 + random.IntN(5), Kind: bestiary.Kind{
			Name: fmt.Sprint("Stranger ", i), HitDice: hitDice, HitPoints: hitDice * (3 + random.IntN(4)), ArmorClass: 11 + random.IntN(8),
			Saves: bestiary.UsualSaves(hitDice), Morale: 7 + random.IntN(6), Attacks: []kit.Attack{blow},
		}})
	}
	return band
}

func TestTheEstimateErrsOnTheSafeSideForPartiesAndFoesThatItWasNotTunedOn(t *testing.T) {
	const parties, bandsForEach = 60, 10
	random := rand.New(rand.NewPCG(21, 0))
	var fights, won, maimed, killed [fight.Deadly + 1]int
	for i := range parties {
		level := 1 + i%10
		g, sheets := strangers(t, random, level)
		for range bandsForEach {
			band := strangeBand(random, level)
			difficulty := fight.DifficultyOf(band, sheets)
			// Hopeless fights would flatter the estimate.
			if difficulty >= 1.5 {
				continue
			}
			f, grade := g.forecast(band, 2), difficulty.Grade()
			fights[grade] += f.Fights
			won[grade] += f.Won
			for _, toll := range f.Tolls {
				maimed[grade] += toll.Maimed
				killed[grade] += toll.Killed
			}
		}
	}
	for grade, least := range []float64{0.99, 0.95, 0.95, 0.9} {
		share := float64(won[grade]) / float64(fights[grade])
		t.Logf("%s: won %d of %d, with %d maimed and %d killed", fight.Grade(grade).Name(), won[grade], fights[grade], maimed[grade], killed[grade])
		if fights[grade] < 80 || share < least {
			t.Errorf("%s fights were won %d times in %d, want a share of %v or more", fight.Grade(grade).Name(), won[grade], fights[grade], least)
		}
	}
	if harmed := maimed[fight.Deadly] + killed[fight.Deadly]; harmed <= 2*(maimed[fight.Fair]+killed[fight.Fair]) {
		t.Errorf("Deadly fights maimed or killed %d, want over twice as many as Fair ones", harmed)
	}
}
