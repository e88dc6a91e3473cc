package kit

import (
	"cmp"
	"slices"
	"strings"

	"unbowed/rules/valid"
	"unbowed/rules/words"
)

// Lists are what a player picks from. The built-in ones are ours, not the games'.
type Lists struct {
	Items      []Item      `json:"items,omitempty"      toml:"item"`
	Powers     []Power     `json:"powers,omitempty"     toml:"power"`
	Skills     []Skill     `json:"skills,omitempty"     toml:"skill"`
	Conditions []Condition `json:"conditions,omitempty" toml:"condition"`
}

// ListsCredit goes wherever the built-in lists are shown.
const ListsCredit = "These lists are Unbowed's own, not the games'."

// With lays more rows over the lists. A row replaces any of its name.
func (l Lists) With(more Lists) Lists {
	return Lists{
		mergeNamed(l.Items, more.Items), mergeNamed(l.Powers, more.Powers),
		mergeNamed(l.Skills, more.Skills), mergeNamed(l.Conditions, more.Conditions),
	}
}

func mergeNamed[R Row](base, more []R) []R {
	rows := slices.Clone(base)
	for _, r := range more {
		if i := Index(rows, r.Label()); i >= 0 {
			rows[i] = r
		} else {
			rows = append(rows, r)
		}
	}
	return rows
}

// Search keeps the rows that hold every word typed. One of just that name comes first, and then those that have them in their name.
func (l Lists) Search(typed string) Lists {
	return Lists{
		search(l.Items, typed, func(i Item) string { return i.Group + " " + i.Text + " " + i.Describe() }),
		search(l.Powers, typed, func(p Power) string { return p.Group + " " + p.Text + " " + p.Describe() }),
		search(l.Skills, typed, func(s Skill) string { return s.Text + " " + s.Describe() }),
		search(l.Conditions, typed, func(c Condition) string { return c.Text + " " + c.Describe() }),
	}
}

func search[R Row](rows []R, typed string, about func(R) string) []R {
	query := words.ParseQuery(typed)
	var byName, byText []R
	for _, r := range rows {
		if strings.EqualFold(r.Label(), strings.TrimSpace(typed)) {
			byName = slices.Insert(byName, 0, r)
		} else if query.Matches(r.Label()) {
			byName = append(byName, r)
		} else if query.Matches(r.Label(), about(r)) {
			byText = append(byText, r)
		}
	}
	return append(byName, byText...)
}

// Validate refuses lists with a row that play could not use.
func (l Lists) Validate() error {
	return cmp.Or(validateList("item", l.Items), validateList("power", l.Powers), validateList("skill", l.Skills), validateList("condition", l.Conditions))
}

func validateList[R Thing](table string, rows []R) error {
	for _, r := range rows {
		if err := r.Validate(); err != nil {
			return valid.In(table, r.Key(), err)
		}
	}
	return nil
}

// Complete fills in what a file may leave unsaid: one item, the other names of an item that is replaced, and a use's condition that is only named.
func (l *Lists) Complete(known Lists) {
	conditions := mergeNamed(known.Conditions, l.Conditions)
	for i := range l.Items {
		l.Items[i].Quantity = cmp.Or(l.Items[i].Quantity, 1)
		if was := Index(known.Items, l.Items[i].Name); was >= 0 && l.Items[i].OtherNames == nil {
			l.Items[i].OtherNames = known.Items[was].OtherNames
		}
		completeUse(l.Items[i].Use, conditions)
		if attack := l.Items[i].Attack; attack != nil {
			completeUse(attack.Use, conditions)
		}
		for _, power := range l.Items[i].Powers {
			completeUse(power.Use, conditions)
		}
	}
	for _, power := range l.Powers {
		completeUse(power.Use, conditions)
	}
}

func completeUse(use Use, conditions []Condition) {
	named := use.Condition
	if named == nil || named.Text != "" || named.DescribeEffects() != "" {
		return
	}
	if i := Index(conditions, named.Name); i >= 0 {
		lasts := cmp.Or(named.Lasts, conditions[i].Lasts)
		*named = conditions[i]
		named.Lasts = lasts
	}
}

// The most characters in a row's name and text.
const (
	MaxRowName = 500
	MaxRowText = 100_000
)

func validateWords(kind, name, text, group string) error {
	return cmp.Or(valid.Need(words.OneLine(name) != "", "name", "the "+kind+"'s name cannot be blank"),
		valid.ShortEnough("name", name, MaxRowName), valid.ShortEnough("text", text, MaxRowText), valid.ShortEnough("group", group, MaxRowName))
}

// MaxConditions is the most that anybody has at once.
const MaxConditions = 100
