package rulesfile

import (
	"cmp"
	"slices"
	"strings"

	"unbowed/rules/ruleset"
	"unbowed/rules/words"
)

// complete lets a row leave out its id or its name, and its place if it keeps it.
func complete(rs *ruleset.Ruleset, more *file) {
	more.Complete(rs.Lists)
	for i := range more.Methods {
		m := &more.Methods[i]
		fillName(&m.ID, &m.Name, ruleset.Find(rs.Methods, m.ID).Name)
	}
	for i := range more.Classes {
		c := &more.Classes[i]
		if known := rs.Class(c.ID); known.ID != "" && amendsClass(*c) {
			known.Saves, known.Grants = c.Saves, c.Grants
			*c = known
		}
		fillName(&c.ID, &c.Name, rs.Class(c.ID).Name)
		c.Emblem = cmp.Or(c.Emblem, rs.Class(c.ID).Emblem)
		c.Text, c.PowerGroups = cmp.Or(c.Text, rs.Class(c.ID).Text), either(c.PowerGroups, rs.Class(c.ID).PowerGroups)
		c.BestScores = either(c.BestScores, rs.Class(c.ID).BestScores)
		// House rules that were written for the standard game say nothing of these.
		if c.Saves == nil {
			c.Saves = rs.Class(c.ID).Saves
		}
		if c.Grants == nil {
			c.Grants = rs.Class(c.ID).Grants
		}
	}
	for i := range more.Races {
		r := &more.Races[i]
		if known := rs.Race(r.ID); known.ID != "" && amendsRace(*r) {
			known.Modifiers = r.Modifiers
			*r = known
		}
		fillName(&r.ID, &r.Name, rs.Race(r.ID).Name)
		r.Emblem = cmp.Or(r.Emblem, rs.Race(r.ID).Emblem)
		if r.Modifiers == nil {
			r.Modifiers = rs.Race(r.ID).Modifiers
		}
	}
	for i := range more.Saves {
		s := &more.Saves[i]
		fillName(&s.ID, &s.Name, ruleset.Find(rs.Saves, s.ID).Name)
	}
	for i := range more.Numbers {
		n := &more.Numbers[i]
		fillName(&n.ID, &n.Name, rs.Number(n.ID).Name)
	}
	if game := &more.Game; game.ID != "" || game.Name != "" {
		fillName(&game.ID, &game.Name, "")
	} else {
		game.ID, game.Name, game.Covers = rs.Game.ID, rs.Game.Name, cmp.Or(game.Covers, rs.Game.Covers)
		game.Rulings = slices.Concat(rs.Game.Rulings, game.Rulings)
	}
	for i := range more.Purchases {
		p := &more.Purchases[i]
		fillName(&p.ID, &p.Name, rs.Purchase(p.ID).Name)
	}
	for i := range more.Moves {
		m := &more.Moves[i]
		fillName(&m.ID, &m.Name, rs.Move(m.ID).Name)
	}
	for i := range more.Traits {
		t := &more.Traits[i]
		fillName(&t.ID, &t.Name, rs.Trait(t.ID).Name)
		t.Column, t.Row = cmp.Or(t.Column, rs.Trait(t.ID).Column), cmp.Or(t.Row, rs.Trait(t.ID).Row)
	}
	for i := range more.Maimings {
		m := &more.Maimings[i]
		fillName(&m.ID, &m.Name, rs.Maiming(m.ID).Name)
		m.Row = cmp.Or(m.Row, rs.Maiming(m.ID).Row)
		m.Shows = cmp.Or(m.Shows, rs.Maiming(m.ID).Shows)
	}
}

// amendsClass reports a row that gives only saves or grants, and so keeps the rest of the row that it names.
func amendsClass(c ruleset.Class) bool {
	return (c.Saves != nil || c.Grants != nil) && same(c, ruleset.Class{ID: c.ID, Saves: c.Saves, Grants: c.Grants})
}

// amendsRace reports a row that gives only modifiers.
func amendsRace(r ruleset.Race) bool {
	return r.Modifiers != nil && same(r, ruleset.Race{ID: r.ID, Modifiers: r.Modifiers})
}

func fillName[ID ~string](id *ID, name *string, known string) {
	*id = cmp.Or(*id, ID(words.Slug(*name)))
	*name = cmp.Or(words.OneLine(*name), known, words.Capital(strings.ReplaceAll(string(*id), "-", " ")))
}

func overlay(rs *ruleset.Ruleset, more *file) *ruleset.Ruleset {
	rs = without(rs, more)
	return &ruleset.Ruleset{
		Game: more.Game, PointBuy: more.PointBuy, LeastMeleeDamage: more.LeastMeleeDamage,
		Solo: more.Solo, Moves: merge(rs.Moves, more.Moves),
		Saves:       merge(rs.Saves, more.Saves),
		Numbers:     merge(rs.Numbers, more.Numbers),
		ScoreTables: merge(rs.ScoreTables, more.ScoreTables),
		Innate:      either(more.Innate, rs.Innate),
		Choices:     overlayChoices(rs.Choices, more.Choices),
		Switches:    more.Switches, Steps: more.Steps, Fortune: more.Fortune,
		Methods:      merge(rs.Methods, more.Methods),
		Classes:      merge(rs.Classes, more.Classes),
		Races:        merge(rs.Races, more.Races),
		Purchases:    merge(rs.Purchases, more.Purchases),
		Traits:       mergeNumbered(rs.Traits, more.Traits, byColumnAndRow),
		Maimings:     mergeNumbered(rs.Maimings, more.Maimings, byRow),
		SurvivalDice: either(more.SurvivalDice, rs.SurvivalDice),
		EmpathyRolls: either(more.EmpathyRolls, rs.EmpathyRolls),
		Experience:   either(more.Experience, rs.Experience),
		Lists:        rs.With(more.Lists),
		Kits:         merge(rs.Kits, more.Kits),
		Names:        ruleset.Names{Given: either(more.Names.Given, rs.Names.Given), Family: either(more.Names.Family, rs.Names.Family)},
	}
}

func overlayChoices(base, more ruleset.Choices) ruleset.Choices {
	return ruleset.Choices{
		Alignment: either(more.Alignment, base.Alignment), Deity: either(more.Deity, base.Deity),
		Trait: either(more.Trait, base.Trait), Flaw: either(more.Flaw, base.Flaw), Bond: either(more.Bond, base.Bond),
	}
}

func byRow(a, b ruleset.Maiming) int { return cmp.Compare(a.Row, b.Row) }

func byColumnAndRow(a, b ruleset.Trait) int {
	return cmp.Or(cmp.Compare(a.Column, b.Column), cmp.Compare(a.Row, b.Row))
}

func merge[ID comparable, R ruleset.Keyed[ID]](base, more []R) []R {
	rows := slices.Clone(base)
	for _, r := range more {
		if i := slices.Index(ruleset.Keys(rows), r.Key()); i >= 0 {
			rows[i] = r
		} else {
			rows = append(rows, r)
		}
	}
	return rows
}

// mergeNumbered keeps two new rows that claim one place, for validation to refuse.
func mergeNumbered[ID comparable, R ruleset.Keyed[ID]](base, more []R, order func(a, b R) int) []R {
	rows := slices.DeleteFunc(slices.Clone(base), func(old R) bool {
		return slices.ContainsFunc(more, func(r R) bool { return r.Key() == old.Key() || order(r, old) == 0 })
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
