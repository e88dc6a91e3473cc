package fight

import (
	"cmp"
	"math"
	"slices"

	"unbowed/rules/bestiary"
	"unbowed/rules/dice"
	"unbowed/rules/sheet"
)

// BandsNear has each kind in the number that comes nearest to a difficulty, the nearest kind first.
func BandsNear(ideal Difficulty, kinds bestiary.Bestiary, party []sheet.Sheet) (bands []bestiary.Band) {
	type sized struct {
		band bestiary.Band
		miss float64
	}
	byMiss := func(a, b sized) int { return cmp.Compare(a.miss, b.miss) }
	var best []sized
	for _, kind := range kinds {
		var sizes []sized
		for count := range len(party) + 2 {
			band := bestiary.Band{{Kind: kind, Count: count + 1}}
			difficulty := DifficultyOf(band, party)
			sizes = append(sizes, sized{band, math.Abs(float64(difficulty - ideal))})
			if difficulty > ideal {
				break
			}
		}
		best = append(best, slices.MinFunc(sizes, byMiss))
	}
	slices.SortStableFunc(best, byMiss)
	for _, one := range best {
		bands = append(bands, one.band)
	}
	return bands
}

// FairBands gives as many as a real die has faces, or else the one that is nearest to fair.
func FairBands(party []sheet.Sheet) []bestiary.Band {
	const ideal = 0.35
	bands := BandsNear(ideal, bestiary.Ours(), party)
	for _, sides := range []int{12, 10, 8, 6, 4, 2} {
		if DifficultyOf(bands[sides-1], party).Grade() == Fair {
			return bands[:sides]
		}
	}
	return bands[:1]
}

// BandCosting is the nearest band of some kinds, with hit points that make up for what it misses by.
func BandCosting(ideal Difficulty, kinds bestiary.Bestiary, party []sheet.Sheet) bestiary.Band {
	const weakest, strongest = 0.3, 1.5
	band := BandsNear(ideal, kinds, party)[0]
	kind, scale := &band[0].Kind, min(strongest, max(weakest, float64(ideal/DifficultyOf(band, party))))
	kind.HitPoints, kind.Rolled = max(1, int(math.Round(float64(kind.HitPoints)*scale))), dice.Expr{}
	return band
}
