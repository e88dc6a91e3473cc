package export

import (
	"slices"

	"unbowed/rules/reference"
	"unbowed/rules/ruleset"
)

const referenceTitle = "GM screen"

// gmScreen prints every table of the Rules screen, those for play first.
func gmScreen(f *flow, rs *ruleset.Ruleset) {
	topics := reference.Topics(rs)
	play := max(0, slices.IndexFunc(topics, func(t reference.Topic) bool { return t.Title == "Damage" }))
	f.newPage()
	f.banner(referenceTitle)
	half := f.columnWidth(2)
	for _, group := range [][]reference.Topic{topics[play:], topics[:play]} {
		var narrow, wide []section
		for _, topic := range group {
			for _, passage := range topic.Passages {
				if len(passage.Table.Rows) == 0 {
					continue
				}
				if s := f.passage(topic.Title, passage); s.width == half {
					narrow = append(narrow, s)
				} else {
					wide = append(wide, s)
				}
			}
		}
		for _, sections := range slices.Concat(slices.Collect(slices.Chunk(wide, 1)), slices.Collect(slices.Chunk(narrow, 2))) {
			// A table is kept whole, if a page can hold it.
			if height := tallest(sections); f.y+sectionGap+height > f.bottom() && margin+sectionGap+height < f.bottom() {
				f.newPage()
			}
			f.band(0, sections...)
		}
	}
	f.footers(referenceTitle)
}

func (f *flow) passage(title string, p reference.Passage) section {
	plain, strong := style{regular, 8, black}, style{bold, 8, black}
	records := [][]string{}
	for _, r := range p.Table.Rows {
		cells := slices.Clone(r.Cells)
		if r.Mark != "" {
			longest := slices.MaxFunc(cells, func(a, b string) int { return len(a) - len(b) })
			cells[slices.Index(cells, longest)] += " (" + joined(": ", string(r.Mark), r.Note) + ")"
		}
		records = append(records, cells)
	}
	columns, natural := make([]column, len(p.Table.Columns)), 0.0
	for i, name := range p.Table.Columns {
		c := column{name, f.set(run{name, smallStyle}).width(), plain, false}
		if i == 0 && len(columns) > 2 {
			c.style = strong
		}
		for _, cells := range records {
			c.width = max(c.width, f.set(run{cells[i], c.style}).width())
		}
		c.width += cellGap + 0.5
		columns[i], natural = c, natural+c.width
	}
	s := section{title: title, width: f.columnWidth(2)}
	if natural > s.width && len(columns) > 3 {
		s.width = f.width()
	}
	t := f.table(s.width, squeezed(columns, s.width, natural)...)
	t.pad, t.ruled = 0.35, true
	lead := p.Text
	if p.Mark != reference.Rule {
		lead = string(p.Mark) + ": " + lead
	}
	s.rows = slices.Concat(f.paragraph(s.width, run{lead, plain}), []row{gap(0.8)}, t.head())
	for _, cells := range records {
		s.rows = append(s.rows, t.record(cells...)...)
	}
	return s
}

// squeezed fits columns to a width. Spare room is shared, and a lack of it falls on the widest.
func squeezed(columns []column, width, natural float64) []column {
	const notch = 0.5
	for ; natural > width; natural -= notch {
		widest := &columns[0]
		for i := range columns {
			if columns[i].width > widest.width {
				widest = &columns[i]
			}
		}
		widest.width -= notch
	}
	for i := range columns {
		columns[i].width += (width - natural) / float64(len(columns))
	}
	return columns
}
