package reference

import (
	"cmp"

	"unbowed/rules/kit"
	"unbowed/rules/ruleset"
	"unbowed/rules/words"
)

// traitNotes owns up to the rulings that the tables' own wording includes, or that bear on one row.
var traitNotes = map[ruleset.TraitID]string{
	"poor-health":     "The first level loses a point too, and the floor of 1 is ours.",
	"hulk":            "It raises Strength once, at creation, so a later injury still counts.",
	"eating-disorder": "The levels that you start with add nothing.",
	"quick-recovery":  "With Momentum Valor, a long rest gives the point as Health.",
}

func fortune(rs *ruleset.Ruleset) Topic {
	f := rs.Fortune
	sides := byColumn(func(column ruleset.Column) string { return die(rs.ColumnDie(column)) })
	twoMore := byColumn(func(column ruleset.Column) string { return words.Number(rs.TwoMore(column)) })
	return Topic{Title: "Banes and boons", Game: gaianar, Passages: []Passage{
		rulef("Roll %s. On %s you have a bane, on %s a boon, and on %s neither. If you have one, roll %s to see which; %s there brings two of the same kind.",
			die(f.Die), f.Bane, f.Boon, f.Neither, sides, twoMore),
		rulingf("Each further %s splits in two again, and one that you already have is rolled anew.", twoMore),
		ruling("Percentages are added as they stand. A cap is permanent. Add up your gains from every source, hold the sum to the cap, and only then take off your losses."),
		ruling("One that the GM grants in play does not reach into the past, so Poor Health spares the levels that you already have. It also skips whatever it does only at creation, such as a debt or a raised score."),
		rule("The banes.").with(traits(rs, ruleset.Bane)),
		rule("The boons.").with(traits(rs, ruleset.Boon)),
	}}
}

// byColumn names the boons apart only where house rules make them differ.
func byColumn(say func(ruleset.Column) string) string {
	bane, boon := say(ruleset.Bane), say(ruleset.Boon)
	if bane == boon {
		return bane
	}
	return bane + " (for a boon, " + boon + ")"
}

func traits(rs *ruleset.Ruleset, column ruleset.Column) Table {
	table := newTable(die(rs.ColumnDie(column)), words.Capital(string(column)), "Effect")
	for face := 1; face <= rs.ColumnDie(column); face++ {
		trait := rs.TraitAt(column, face)
		if trait.ID == "" {
			table.add(words.Number(face), "Two "+string(column)+"s", "Roll twice more on this table.")
			continue
		}
		text := cmp.Or(trait.Text, blank)
		if mean := trait.Mean; len(mean.Of) > 0 {
			text += " " + mean.Name + " is the average of " + words.List(each(mean.Of, kit.Stat.Name), "and") + ", rounded up."
		}
		table.addNoted(traitNotes[trait.ID], words.Number(trait.Row), trait.Name, text)
	}
	return table
}
