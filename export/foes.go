package export

import (
	"fmt"
	"slices"

	"unbowed/rules/bestiary"
	"unbowed/rules/words"
)

// FoePages lays out stat blocks in two columns.
func FoePages(kinds []bestiary.Kind, paper Paper) Pages {
	const title = "Bestiary"
	f := &flow{paper: paper}
	f.newPage()
	f.banner(title)
	for pair := range slices.Chunk(kinds, 2) {
		var sections []section
		for _, kind := range pair {
			sections = append(sections, f.statBlock(kind))
		}
		// A stat block is kept whole, if a page can hold it.
		height := tallest(sections)
		if f.y+sectionGap+height > f.bottom() && margin+sectionGap+height < f.bottom() {
			f.newPage()
		}
		f.band(sections...)
	}
	f.footers(title)
	return f.finish(title)
}

func (f *flow) statBlock(kind bestiary.Kind) section {
	s := section{title: words.Shorten(words.OneLine(kind.Name), 40), width: f.columnWidth(2)}
	numbers := fmt.Sprintf("%s · %s · armor class %d", kind.DescribeHitDice(), kind.DescribeHitPoints(), kind.ArmorClass)
	saves := fmt.Sprintf("%s · morale %d", kind.DescribeSaves(), kind.MoraleScore())
	s.rows = slices.Concat(f.paragraph(s.width, run{numbers, strongStyle}), f.paragraph(s.width, run{saves, bodyStyle}))
	for _, passage := range kind.Passages() {
		s.rows = append(s.rows, gap(0.7))
		s.rows = append(s.rows, f.paragraph(s.width, run{words.OneLine(passage.Name) + ". ", strongStyle}, run{trimmed(passage.Text), bodyStyle})...)
	}
	return s
}
