package houserules

import (
	"fmt"
	"maps"
	"slices"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/view/editor"
	"unbowed/rules/creation"
	"unbowed/rules/dice"
	"unbowed/rules/kit"
	"unbowed/rules/ruleset"
	"unbowed/rules/rulesfile"
	"unbowed/rules/words"
)

var tables = []table{
	classes, races, traits(ruleset.Bane, "Banes"), traits(ruleset.Boon, "Boons"), maimings, purchases, saves, numbers,
	list(titles{"Gear", "item", "item"}, func(d *rulesfile.Draft) *[]kit.Item { return &d.Items },
		func(item *kit.Item) *string { return &item.Name }, kit.Item{Quantity: 1}),
	list(titles{"Powers", "power", "power"}, func(d *rulesfile.Draft) *[]kit.Power { return &d.Powers },
		func(power *kit.Power) *string { return &power.Name }, kit.Power{}),
	list(titles{"Skills", "skill", "skill"}, func(d *rulesfile.Draft) *[]kit.Skill { return &d.Skills },
		func(skill *kit.Skill) *string { return &skill.Name }, kit.Skill{Check: kit.Check{Attribute: kit.Dexterity}}),
	list(titles{"Conditions", "condition", "condition"}, func(d *rulesfile.Draft) *[]kit.Condition { return &d.Conditions },
		func(condition *kit.Condition) *string { return &condition.Name }, kit.Condition{}),
}

var classes = tableOf[ruleset.Class]{
	titles: titles{"Classes", "class", "class"},
	in:     func(d *rulesfile.Draft) *[]ruleset.Class { return &d.Classes },
	naming: func(c *ruleset.Class) (name, id *string) { return &c.Name, (*string)(&c.ID) },
	blank: func(*rulesfile.Draft) ruleset.Class {
		return ruleset.Class{HitDie: rulesfile.Standard().Class("priest").HitDie, Spirit: slices.Repeat([]int{1}, len(ruleset.FaithColumns()))}
	},
	detail: func(_ *rulesfile.Draft, c ruleset.Class) string {
		return words.Joined(" · ", "Hit die "+c.HitDie.String(), c.Ability.Name)
	},
	fields: classFields,
	sample: func(c ruleset.Class, sample *creation.Draft) { sample.Class = c.ID },
}

var races = tableOf[ruleset.Race]{
	titles: titles{"Races", "race", "race"},
	in:     func(d *rulesfile.Draft) *[]ruleset.Race { return &d.Races },
	naming: func(r *ruleset.Race) (name, id *string) { return &r.Name, (*string)(&r.ID) },
	blank: func(d *rulesfile.Draft) ruleset.Race {
		race := rulesfile.Standard().Race("human")
		race.Text, race.Empathy = "", slices.Repeat(race.Empathy[:1], len(d.EmpathyRolls))
		return race
	},
	detail: func(_ *rulesfile.Draft, r ruleset.Race) string {
		return words.Joined(" · ", r.DescribeModifiers(), r.Text)
	},
	fields: raceFields,
	sample: func(r ruleset.Race, sample *creation.Draft) { sample.Race = r.ID },
}

func traits(column ruleset.Column, title string) table {
	return tableOf[ruleset.Trait]{
		titles: titles{title, string(column), "trait"},
		in:     func(d *rulesfile.Draft) *[]ruleset.Trait { return &d.Traits },
		naming: func(t *ruleset.Trait) (name, id *string) { return &t.Name, (*string)(&t.ID) },
		blank:  func(*rulesfile.Draft) ruleset.Trait { return ruleset.Trait{Column: column} },
		detail: func(d *rulesfile.Draft, t ruleset.Trait) string {
			return words.Joined(" · ", words.Number(t.Row), rulesfile.WordingOf(&d.Ruleset).Trait(t).Text)
		},
		fields: traitFields,
		holds:  func(t ruleset.Trait) bool { return t.Column == column },
		tidy:   func(d *rulesfile.Draft) { d.Renumber(column) },
		sample: func(t ruleset.Trait, sample *creation.Draft) { sample.Traits = []ruleset.TraitID{t.ID} },
	}
}

var maimings = tableOf[ruleset.Maiming]{
	titles: titles{"Maimings", "maiming", "maiming"},
	in:     func(d *rulesfile.Draft) *[]ruleset.Maiming { return &d.Maimings },
	naming: func(m *ruleset.Maiming) (name, id *string) { return &m.Name, (*string)(&m.ID) },
	blank:  func(*rulesfile.Draft) ruleset.Maiming { return ruleset.Maiming{Cures: []ruleset.Cure{ruleset.BedRest}} },
	detail: func(d *rulesfile.Draft, m ruleset.Maiming) string {
		return words.Joined(" · ", words.Number(m.Row), rulesfile.WordingOf(&d.Ruleset).Maiming(m).Brief)
	},
	fields: maimingFields,
	tidy: func(d *rulesfile.Draft) {
		for i := range d.Maimings {
			d.Maimings[i].Row = i + 1
		}
	},
}

var purchases = tableOf[ruleset.Purchase]{
	titles: titles{"Momentum", "purchase", "purchase"},
	in:     func(d *rulesfile.Draft) *[]ruleset.Purchase { return &d.Purchases },
	naming: func(p *ruleset.Purchase) (name, id *string) { return &p.Name, (*string)(&p.ID) },
	blank:  func(*rulesfile.Draft) ruleset.Purchase { return ruleset.Purchase{Valor: 1} },
	detail: func(_ *rulesfile.Draft, p ruleset.Purchase) string {
		return words.Joined(" · ", fmt.Sprint(p.Valor, " Valor"), p.Text)
	},
	fields: purchaseFields,
}

var saves = tableOf[ruleset.Save]{
	titles: titles{"Saves", "save", "save"},
	in:     func(d *rulesfile.Draft) *[]ruleset.Save { return &d.Saves },
	naming: func(s *ruleset.Save) (name, id *string) { return &s.Name, (*string)(&s.ID) },
	blank:  func(*rulesfile.Draft) ruleset.Save { return ruleset.Save{CountsAs: ruleset.AuraKind} },
	detail: func(_ *rulesfile.Draft, s ruleset.Save) string { return "Counts as " + s.CountsAs.Name() },
	fields: saveFields,
	tidy:   dropLost,
}

// dropLost takes a removed save or number out of the classes' targets and the tables by score.
func dropLost(d *rulesfile.Draft) {
	for i, class := range d.Classes {
		d.Classes[i].Saves = maps.Clone(class.Saves)
		maps.DeleteFunc(d.Classes[i].Saves, func(id ruleset.SaveID, _ int) bool { return !slices.Contains(d.SaveIDs(), id) })
	}
	known := append(d.Affectable(), kit.HitPointsPerLevel)
	for i, table := range d.ScoreTables {
		d.ScoreTables[i].Gives = maps.Clone(table.Gives)
		maps.DeleteFunc(d.ScoreTables[i].Gives, func(stat kit.Stat, _ []dice.Expr) bool { return !slices.Contains(known, stat) })
	}
}

var numbers = tableOf[ruleset.Number]{
	titles: titles{"Numbers", "number", "number"},
	in:     func(d *rulesfile.Draft) *[]ruleset.Number { return &d.Numbers },
	naming: func(n *ruleset.Number) (name, id *string) { return &n.Name, (*string)(&n.ID) },
	blank:  func(*rulesfile.Draft) ruleset.Number { return ruleset.Number{} },
	detail: func(d *rulesfile.Draft, n ruleset.Number) string {
		return words.Joined(" · ", d.Spell(n.Formula), n.DescribeUse())
	},
	fields: numberFields,
	tidy:   dropLost,
}

// list is a table of what a player picks from, whose rows have the fields that a character's own have.
func list[R kit.Thing](names titles, in func(*rulesfile.Draft) *[]R, name func(*R) *string, blank R) table {
	return tableOf[R]{
		titles: names, in: in,
		naming: func(row *R) (_, id *string) { return name(row), nil },
		blank:  func(*rulesfile.Draft) R { return blank },
		detail: func(_ *rulesfile.Draft, row R) string { return editor.Line(row).Detail },
		fields: func(e *editor.Editor, d *rulesfile.Draft, row *R) []fyne.CanvasObject {
			fields, read := e.Row(*row, editor.Owner{Rules: &d.Ruleset, Casts: true})
			e.Follow(func() { *row = read().(R) })
			return fields
		},
	}
}
