package fightview

import (
	"fmt"
	"math"
	"strings"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/view"
	"unbowed/rules/bestiary"
	"unbowed/rules/kit"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// span is some hit dice, from the least to the most.
type span [2]int

// FoeSearch is a search of foes by words and by hit dice.
type FoeSearch struct {
	View  *fyne.Container
	Field *widgets.Entry
	span  *widgets.Picker[span]
}

// NewFoeSearch tells of each change to what is looked for.
func NewFoeSearch(placeholder string, changed func()) *FoeSearch {
	spans := []widgets.Option[span]{{Value: span{0, math.MaxInt}, Label: "Any hit dice"}, {Value: span{1, 1}, Label: "1 hit die"}}
	for _, s := range []span{{2, 3}, {4, 5}, {6, 8}, {9, 11}} {
		spans = append(spans, widgets.Option[span]{Value: s, Label: fmt.Sprintf("%d to %d hit dice", s[0], s[1])})
	}
	spans = append(spans, widgets.Option[span]{Value: span{12, math.MaxInt}, Label: "12 or more"})
	s := &FoeSearch{Field: widgets.NewEntry(placeholder), span: widgets.NewPicker(func(span) { changed() }, spans...)}
	s.Field.OnTyped = func(string) { changed() }
	s.View = widgets.Row(widgets.SmallGap, widgets.Grow(s.Field), s.span.Button)
	return s
}

// Find gives the kinds that are looked for. A count before the words, as in "3 goblins", is no part of the search.
func (s *FoeSearch) Find(kinds bestiary.Bestiary) (found bestiary.Bestiary, count int) {
	typed, span := kit.ItemFromLine(s.Field.Text), s.span.Value()
	typed.Name = view.AsListed(typed.Name, kinds)
	if typed.Quantity > 1 {
		// A trait or an attack may be what is counted.
		typed.Name = strings.TrimSuffix(typed.Name, "s")
	}
	return kinds.Search(words.When(strings.TrimSpace(s.Field.Text) != "", typed.Name), span[0], span[1]), max(1, typed.Quantity)
}

// Line is how a kind of foe looks in a list, before it is given its buttons.
func Line(kind bestiary.Kind) view.Row {
	var hints []string
	for _, passage := range kind.Passages() {
		hints = append(hints, passage.Name+". "+passage.Text)
	}
	return view.Row{
		Icon: widgets.SwordsIcon, Ink: widgets.Harm, Name: kind.Name, Count: kind.DescribeHitDice(), Hint: words.Shorten(strings.Join(hints, " "), 500),
		Detail: fmt.Sprintf("%s · armor class %d", words.When(!kind.Rolled.IsZero(), "about ")+words.Count(kind.HitPoints, "hit point"), kind.ArmorClass),
	}
}
