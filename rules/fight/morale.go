package fight

import (
	"fmt"
	"slices"
	"strings"

	"unbowed/rules/bestiary"
	"unbowed/rules/words"
)

// Strain is how badly a fight has gone for the foes. Each step of it calls for one test of morale.
type Strain int

// The strains.
const (
	Unshaken Strain = iota
	FirstFallen
	// HalfFallen is also that of a lone foe at half its hit points.
	HalfFallen
)

// Strain counts the foes that are against the party. Those who fled did not fall.
func (e Encounter) Strain() Strain {
	var count, fallen int
	var last Foe
	for _, place := range e.Order {
		if place.Foe != 0 && place.Hostile() {
			last = e.Foe(place.Foe)
			count++
			if last.Health() == Down {
				fallen++
			}
		}
	}
	switch {
	case count == 1 && 2*last.Left <= last.HitPoints, fallen > 0 && 2*fallen >= count:
		return HalfFallen
	case fallen > 0:
		return FirstFallen
	}
	return Unshaken
}

// Wavering lists the enemies that a test of morale could drive off: neither the fearless nor the helpless.
func (e Encounter) Wavering() (ids []FoeID) {
	for _, place := range e.Order {
		if foe := e.Foe(place.Foe); foe.CanAct() && place.Hostile() && foe.MoraleScore() < bestiary.MaxMorale {
			ids = append(ids, place.Foe)
		}
	}
	return ids
}

// MoraleDue reports that the rules call for a test.
func (e Encounter) MoraleDue() bool { return e.Strain() > e.Tested && len(e.Wavering()) > 0 }

// DescribeWavering is "the orcs'" and "8", or for several kinds "the foes'" and "7–10". Somebody must be wavering.
func (e Encounter) DescribeWavering() (whose, scores string) {
	var nouns []string
	var morale []int
	for _, id := range e.Wavering() {
		foe := e.Foe(id)
		nouns, morale = append(nouns, foe.Noun()), append(morale, foe.MoraleScore())
	}
	least, most := slices.Min(morale), slices.Max(morale)
	scores = fmt.Sprint(least) + words.When(most > least, fmt.Sprint("–", most))
	switch {
	case len(nouns) == 1:
		return "the " + nouns[0] + "'s", scores
	case len(slices.Compact(nouns)) > 1:
		return "the foes'", scores
	}
	plural := words.Plural(nouns[0])
	return "the " + plural + "'" + words.When(!strings.HasSuffix(plural, "s"), "s"), scores
}

// Noun is "knight" for a "Black Knight of the Fen" or "Knight, Black". One too long for a button is just a foe.
func (f Foe) Noun() string {
	const longest = 12
	name, _, _ := strings.Cut(strings.ToLower(f.KindName), " of ")
	name, _, _ = strings.Cut(name, ",")
	noun := name[strings.LastIndex(name, " ")+1:]
	if noun == "" || len(noun) > longest {
		return "foe"
	}
	return noun
}
