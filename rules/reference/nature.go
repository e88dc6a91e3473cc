package reference

import (
	"cmp"
	"slices"
	"strings"

	"unbowed/rules/kit"
	"unbowed/rules/ruleset"
	"unbowed/rules/words"
)

func empathy(rs *ruleset.Ruleset, s switches) Topic {
	table := newTable(append([]string{"Race"}, each(rs.EmpathyRolls, ruleset.Range.String)...)...)
	for _, race := range rs.Races {
		scores := each(race.Empathy, words.Number)
		scores[len(scores)-1] += " + Faith"
		table.add(append([]string{race.Name}, scores...)...)
	}
	return Topic{Title: "Empathy", Game: gaianar, Passages: []Passage{
		rulef("Roll %s, and read your empathy from your race's row.", die(kit.Percentile)).with(table),
		s.formerRace,
		ruling("The last column adds the Faith that you start with, whatever becomes of it later."),
		rule("Your empathic resistance is at least as high as your empathy."),
		ruling("Resistance equals empathy after boons, plus whatever adds to resistance alone."),
		rule("A Construct senses little but other Constructs. The GM decides whether the strongest empaths can plant illusions, and whether reading the living tires an Undead."),
	}}
}

func livingRaces(rs *ruleset.Ruleset) (living []ruleset.Race) {
	for _, id := range rs.FormerRaceIDs() {
		living = append(living, rs.Race(id))
	}
	return living
}

func handedness(rs *ruleset.Ruleset) Topic {
	table := newTable("Race", "Left die", "Right die")
	for _, race := range livingRaces(rs) {
		table.add(race.Name, die(race.LeftDie), die(race.RightDie))
	}
	return Topic{Title: "Handedness", Game: gaianar, Passages: []Passage{
		rule("Each hand rolls its own die, and you favor the one that rolls higher. Equal dice make you ambidextrous.").with(table),
		rule("A Construct does not roll: it is ambidextrous."),
		ruling("An Undead rolls the dice of its former race."),
	}}
}

func orientation(rs *ruleset.Ruleset) Topic {
	var kinds []ruleset.Orientation
	for _, race := range livingRaces(rs) {
		for _, row := range race.Orientations {
			if !slices.Contains(kinds, row.Is) {
				kinds = append(kinds, row.Is)
			}
		}
	}
	table := newTable(append([]string{"Race"}, each(kinds, func(kind ruleset.Orientation) string { return words.Capital(string(kind)) })...)...)
	for _, race := range livingRaces(rs) {
		table.add(append([]string{race.Name}, each(kinds, func(kind ruleset.Orientation) string {
			var rolls []string
			for _, row := range race.Orientations {
				if row.Is == kind {
					rolls = append(rolls, row.Roll.String())
				}
			}
			return cmp.Or(strings.Join(rolls, ", "), blank)
		})...)...)
	}
	return Topic{Title: "Orientation", Game: gaianar, Passages: []Passage{
		rulef("Roll %s, reading “00” as %d. A Construct does not roll.", die(kit.Percentile), kit.Percentile).with(table),
		rule("Where the table says asexual, the GM may name another orientation."),
		ruling("An Undead uses the row of its former race. An orientation marked private stays out of whatever is printed or shared."),
	}}
}
