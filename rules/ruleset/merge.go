package ruleset

import (
	"cmp"
	"slices"
	"strings"

	"unbowed/rules/words"
)

// complete lets a row leave out its id or its name, and its place if it keeps it.
func (rs *Ruleset) complete(more *Ruleset) {
	more.Lists.complete(rs.Lists)
	for i := range more.Methods {
		m := &more.Methods[i]
		fillName(&m.ID, &m.Name, find(rs.Methods, m.ID).Name)
	}
	for i := range more.Classes {
		c := &more.Classes[i]
		fillName(&c.ID, &c.Name, rs.Class(c.ID).Name)
		c.Emblem = cmp.Or(c.Emblem, rs.Class(c.ID).Emblem)
	}
	for i := range more.Races {
		r := &more.Races[i]
		fillName(&r.ID, &r.Name, rs.Race(r.ID).Name)
	}
	for i := range more.Purchases {
		p := &more.Purchases[i]
		fillName(&p.ID, &p.Name, rs.Purchase(p.ID).Name)
	}
	for i := range more.Traits {
		t := &more.Traits[i]
		fillName(&t.ID, &t.Name, rs.Trait(t.ID).Name)
		t.Column, t.Row = cmp.Or(t.Column, rs.Trait(t.ID).Column), cmp.Or(t.Row, rs.Trait(t.ID).Row)
	}
	for i := range more.Maimings {
		m := &more.Maimings[i]
		fillName(&m.ID, &m.Name, rs.Maiming(m.ID).Name)
		m.Row, m.Brief = cmp.Or(m.Row, rs.Maiming(m.ID).Row), cmp.Or(m.Brief, m.Text)
	}
}

func fillName[ID ~string](id *ID, name *string, known string) {
	*id = cmp.Or(*id, ID(words.Slug(*name)))
	*name = cmp.Or(words.OneLine(*name), known, words.Capital(strings.ReplaceAll(string(*id), "-", " ")))
}

func (rs *Ruleset) overlay(more *Ruleset) *Ruleset {
	return &Ruleset{
		Switches: more.Switches, Steps: more.Steps, Fortune: more.Fortune,
		Methods:      merge(rs.Methods, more.Methods),
		Classes:      merge(rs.Classes, more.Classes),
		Races:        merge(rs.Races, more.Races),
		Purchases:    merge(rs.Purchases, more.Purchases),
		Traits:       mergeNumbered(rs.Traits, more.Traits, byColumnAndRow),
		Maimings:     mergeNumbered(rs.Maimings, more.Maimings, byRow),
		SurvivalDice: either(more.SurvivalDice, rs.SurvivalDice),
		EmpathyRolls: either(more.EmpathyRolls, rs.EmpathyRolls),
		Experience:   either(more.Experience, rs.Experience),
		Lists:        rs.without(more.ReplaceLists).With(more.Lists),
		Kits:         merge(rs.Kits, more.Kits),
		Names:        Names{either(more.Names.Given, rs.Names.Given), either(more.Names.Family, rs.Names.Family)},
	}
}

func byRow(a, b Maiming) int { return cmp.Compare(a.Row, b.Row) }

func byColumnAndRow(a, b Trait) int {
	return cmp.Or(cmp.Compare(a.Column, b.Column), cmp.Compare(a.Row, b.Row))
}

func merge[ID comparable, R row[ID]](base, more []R) []R {
	rows := slices.Clone(base)
	for _, r := range more {
		if i := slices.Index(ids(rows), r.key()); i >= 0 {
			rows[i] = r
		} else {
			rows = append(rows, r)
		}
	}
	return rows
}

// mergeNumbered keeps two new rows that claim one place, for validation to refuse.
func mergeNumbered[ID comparable, R row[ID]](base, more []R, order func(a, b R) int) []R {
	rows := slices.DeleteFunc(slices.Clone(base), func(old R) bool {
		return slices.ContainsFunc(more, func(r R) bool { return r.key() == old.key() || order(r, old) == 0 })
	})
	rows = append(rows, more...)
	slices.SortStableFunc(rows, order)
	return rows
}

func either[T any](given, otherwise []T) []T {
	if len(given) > 0 {
		return given
	}
	return otherwise
}
