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

// BandCosting is the nearest band of some kinds, made to fit. Foes who are too strong have fewer hit points, and those
// who are too weak hit harder, so that no fight is a long one.
func BandCosting(ideal Difficulty, kinds bestiary.Bestiary, party []sheet.Sheet) bestiary.Band {
	const mostRoundsEach, weakest, mostAdded, nearEnough = 4, 0.3, 8, 0.95
	kinds = slices.Clone(kinds)
	for i, kind := range kinds {
		kinds[i] = weakened(kind, max(weakest, mostRoundsEach/roundsToFell(kind, party)))
	}
	band := BandsNear(ideal, kinds, party)[0]
	kind := &band[0].Kind
	*kind = weakened(*kind, max(weakest, float64(ideal/DifficultyOf(band, party))))
	for added := 0; added < mostAdded && DifficultyOf(band, party) < nearEnough*ideal; added++ {
		kind.Attacks = slices.Clone(kind.Attacks)
		for i := range kind.Attacks {
			kind.Attacks[i].Bonus++
			kind.Attacks[i].Damage = kind.Attacks[i].Damage.PlusNumber(added % 2)
		}
	}
	return band
}

// weakened has at most a share of its hit points, and of its experience.
func weakened(kind bestiary.Kind, share float64) bestiary.Kind {
	part := func(whole int) int { return int(math.Ceil(float64(whole) * min(1, share))) }
	kind.HitPoints, kind.Rolled, kind.Spoils.Experience = part(kind.HitPoints), dice.Expr{}, part(kind.Spoils.Experience)
	return kind
}
