package campaign

import (
	"fmt"
	"slices"
	"strings"

	"unbowed/rules/fight"
	"unbowed/rules/journal"
	"unbowed/rules/words"
)

// foesFates says what the players saw become of their enemies: "3 × Orc fell and Bog Troll fled".
func (t *table) foesFates() journal.Figure {
	type fate struct{ name, verb string }
	var order []fate
	counts := make(map[fate]int)
	seen := t.ForPlayers(t.party).Encounter
	for i, foe := range seen.Foes {
		verb := map[fight.Health]string{fight.Down: "fell", fight.Fled: "fled", fight.Hurt: "still stood", fight.Unhurt: "still stood"}[foe.Health()]
		if seen.Order[seen.PlaceOf(fight.Fighter{Foe: fight.FoeID(i + 1)})].Turned {
			verb = words.When(foe.Left == 0, verb+" after having ") + "changed to the party's side"
		}
		one := fate{words.Shorten(strings.TrimRight(foe.Name, "0123456789"), 60), verb}
		if !slices.Contains(order, one) {
			order = append(order, one)
		}
		counts[one]++
	}
	var told []string
	for _, one := range order {
		told = append(told, words.When(counts[one] > 1, fmt.Sprintf("%d × ", counts[one]))+one.name+" "+one.verb)
	}
	return journal.Remark(words.List(told, "and"))
}
