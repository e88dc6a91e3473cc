package reference

import (
	"cmp"
	"strings"

	"unbowed/rules/ruleset"
	"unbowed/rules/words"
)

// traitNotes owns up to the rulings that the tables' own wording includes.
var traitNotes = map[ruleset.TraitID]string{
	"poor-health":     "The first level loses a point too, and the floor of 1 is ours.",
	"hulk":            "It raises Strength once, at creation, so a later injury still counts.",
	"eating-disorder": "The levels that you start with add nothing.",
}

func fortune(rs *ruleset.Ruleset) Topic {
	f := rs.Fortune
	return Topic{"Banes and boons", gaianar, []Passage{
		rulef("Roll %s. On %s you have a bane, on %s a boon, and on %s neither. If you have one, roll %s to see which; %d there brings two of the same kind.",
			die(f.Die), f.Bane, f.Boon, f.Neither, die(f.RowDie), f.RowDie),
		rulingf("Each further %d splits in two again, and one that you already have is rolled anew.", f.RowDie),
		ruling("Percentages are added as they stand. A cap is permanent, and losses are taken after it."),
		ruling("One that the GM grants in play skips whatever it does only at creation, such as a debt or a raised score."),
		rule("The banes.").with(traits(rs, ruleset.Bane)),
		rule("The boons.").with(traits(rs, ruleset.Boon)),
	}}
}

func traits(rs *ruleset.Ruleset, column ruleset.Column) Table {
	table := newTable(die(rs.Fortune.RowDie), words.Capital(string(column)), "Effect")
	for _, trait := range rs.Column(column) {
		text := cmp.Or(trait.Text, describe(trait.Effects), blank)
		if mean := trait.Mean; len(mean.Of) > 0 {
			text += " " + mean.Name + " is the average of " + words.List(each(mean.Of, ruleset.Stat.Name), "and") + ", rounded up."
		}
		table.addNoted(traitNotes[trait.ID], words.Number(trait.Row), trait.Name, text)
	}
	table.add(words.Number(rs.Fortune.RowDie), "Two "+string(column)+"s", "Roll twice more on this table.")
	return table
}

// describe stands in for the text that a house rule left out.
func describe(effects []ruleset.Effect) string {
	return strings.Join(each(effects, func(effect ruleset.Effect) string {
		text := effect.On.Name()
		if effect.Add != 0 {
			text += " " + words.Signed(effect.Add)
		}
		if !effect.Dice.IsZero() {
			text += " " + effect.Dice.String()
		}
		if effect.Cap != 0 {
			text += " at most " + words.Number(effect.Cap)
		}
		if effect.RaiseTo != 0 {
			text += " at least " + words.Number(effect.RaiseTo)
		}
		if effect.When != "" {
			text += " (" + effect.When + ")"
		}
		return text + "."
	}), " ")
}
