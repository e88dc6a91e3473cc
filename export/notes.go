package export

import (
	"slices"
	"strings"

	"unbowed/rules/notebook"
	"unbowed/rules/words"
)

// notes sets the blocks of some Markdown across a width.
func (f *flow) notes(blocks []notebook.Block, width, size float64) (rows []row) {
	plain := style{regular, size, black}
	for _, b := range blocks {
		rows = append(rows, gap(size/7))
		switch b.Shape {
		case notebook.Heading:
			rows = append(rows, f.emphasised(width, b.Text, style{heading, size + 2, black})...)
		case notebook.Boxed:
			rows = append(rows, f.readAloud(width, b.Text, size)...)
		case notebook.Divider:
			rows = append(rows, row{height: 1, draw: func(p *page, x, top float64) { p.rule(x, top+0.5, width, 0.15, faint) }})
		case notebook.Paragraph:
			rows = append(rows, f.listItem(width, b, plain)...)
		}
	}
	return rows
}

// emphasised sets lines with their bold and italics, and of a link only its words.
func (f *flow) emphasised(width float64, text string, plain style) (rows []row) {
	for line := range strings.Lines(text) {
		var runs []run
		for _, span := range notebook.Names(nil).Spans(line) {
			runs = append(runs, emphasisedRun(span.Span, plain))
		}
		rows = append(rows, f.styledProse(width, plain.leading(), runs...)...)
	}
	return rows
}

func emphasisedRun(span words.Span, plain style) run {
	if span.Bold {
		plain.face = bold
	} else if span.Italic {
		plain.face = italic
	}
	return run{span.Text, plain}
}

// listItem hangs a paragraph from its bullet or number, if it has one.
func (f *flow) listItem(width float64, b notebook.Block, plain style) []row {
	const step = 5.0
	if b.Marker == "" {
		return f.emphasised(width, b.Text, plain)
	}
	marker, inset := f.set(run{b.Marker, plain}), step*float64(b.Depth)
	hang := inset + max(step, marker.width()+cellGap)
	rows := indented(f.emphasised(width-hang, b.Text, plain), hang)
	if len(rows) > 0 {
		first := rows[0]
		rows[0].draw = func(p *page, x, top float64) {
			marker.draw(p, x+inset, top+plain.leading()*ascent)
			first.draw(p, x, top)
		}
	}
	return rows
}

// readAloud is the players' part, in a box. A long one takes several, between which a page can break.
func (f *flow) readAloud(width float64, text string, size float64) (rows []row) {
	const padding, mostLines = 2.5, 20
	var all []row
	for _, b := range notebook.Blocks(text) {
		all = append(all, f.listItem(width-2*padding, b, style{italic, size, black})...)
	}
	for lines := range slices.Chunk(all, mostLines) {
		height := heightOf(lines) + 2*padding
		rows = append(rows, row{height: height + 1, draw: func(p *page, x, top float64) {
			p.box(x, top, width, height)
			drawRows(p, lines, point{x + padding, top + padding})
		}})
	}
	return rows
}
