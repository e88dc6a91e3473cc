package export

import (
	"slices"

	"unbowed/rules/reference"
	"unbowed/rules/ruleset"
	"unbowed/rules/words"
)

const (
	referenceTitle = "Reference tables"
	referenceKey   = "Rulings and switches are ours, not the games’. The Rules screen has the rules and rulings that belong to no table."
)

// referenceTables prints every table of the Rules screen, those for play first, and the switches.
func referenceTables(f *flow, rs *ruleset.Ruleset) {
	topics := reference.Topics(rs)
	play := max(0, slices.IndexFunc(topics, func(t reference.Topic) bool { return t.ID == reference.DamageTopic }))
	f.newPage()
	f.banner(referenceTitle)
	f.strip(margin, f.paragraph(f.width(), run{referenceKey, smallStyle})...)
	f.tables(topics[play:])
	f.band(f.switches(topics))
	f.tables(topics[:play])
	f.footers(referenceTitle)
}

// tables prints the wide tables of some topics, and then the narrow ones in pairs.
func (f *flow) tables(topics []reference.Topic) {
	var narrow, wide []section
	for _, topic := range topics {
		for _, passage := range topic.Passages {
			if len(passage.Table.Rows) == 0 {
				continue
			}
			s := f.passage(topic.Title, passage)
			if s.width == f.columnWidth(2) {
				narrow = append(narrow, s)
			} else {
				wide = append(wide, s)
			}
		}
	}
	for _, sections := range slices.Concat(slices.Collect(slices.Chunk(wide, 1)), slices.Collect(slices.Chunk(narrow, 2))) {
		// A table is kept whole, if a page can hold it.
		height := tallest(sections)
		if f.y+sectionGap+height > f.bottom() && margin+sectionGap+height < f.bottom() {
			f.newPage()
		}
		f.band(sections...)
	}
}

// switches says how each one stands, since some change how a table is read.
func (f *flow) switches(topics []reference.Topic) section {
	plain, strong := style{regular, 8, black}, style{bold, 8, black}
	s := section{title: "Switches", width: f.width()}
	list := slices.IndexFunc(topics, func(t reference.Topic) bool { return t.ID == reference.SwitchesTopic })
	for _, p := range topics[list].Passages {
		if p.Mark == reference.Switch {
			s.rows = append(s.rows, f.paragraph(s.width, run{p.Text + " ", plain}, run{p.Setting, strong})...)
			s.rows = append(s.rows, gap(0.8))
		}
	}
	return s
}

func (f *flow) passage(title string, p reference.Passage) section {
	plain, strong := style{regular, 8, black}, style{bold, 8, black}
	records := [][]string{}
	noted := wordiestColumn(p.Table)
	for _, r := range p.Table.Rows {
		cells := slices.Clone(r.Cells)
		if r.Mark != "" {
			cells[noted] += " (" + words.Joined(": ", string(r.Mark), r.Note) + ")"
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

// wordiestColumn is where a row's mark goes, so that it never widens a column of figures.
func wordiestColumn(table reference.Table) (wordiest int) {
	longest := 0
	for i := range table.Columns {
		for _, r := range table.Rows {
			if len(r.Cells[i]) >= longest {
				wordiest = i
				longest = len(r.Cells[i])
			}
		}
	}
	return wordiest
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
