package export

import (
	"slices"
	"strings"
)

// This file is what every layout has: numbers in boxes, and boxes to tick.

const boxGap, boxHeight = 1.8, 12.5

var boxNameStyle = style{regular, smallestType, dim}

// boxed is numbers in boxes that share a width. Those that do not fit side by side take further rows.
func (f *flow) boxed(width, height float64, figures ...figure) []row {
	for down := 1; down <= len(figures); down++ {
		var rows []row
		allFit := true
		for some := range slices.Chunk(figures, (len(figures)+down-1)/down) {
			r, fits := f.boxedRow(width, height, some)
			rows, allFit = append(rows, gap(boxGap), r), allFit && fits
		}
		if allFit || down == len(figures) {
			return rows[1:]
		}
	}
	return nil
}

// boxedRow has boxes of one width, unless a long name needs more than its share.
func (f *flow) boxedRow(width, height float64, figures []figure) (_ row, fits bool) {
	const narrowest, widest = 10.5, 30.0
	count := float64(len(figures))
	widths, spare := make([]float64, len(figures)), width+boxGap
	for i, one := range figures {
		value := f.set(run{one.value, style{bold, 9, black}})
		widths[i] = min(widest, max(narrowest, f.set(boxName(one.name)).width()+1.6, value.width()+2))
		spare -= widths[i] + boxGap
	}
	share := (width+boxGap)/count - boxGap
	even := slices.Max(widths) <= share
	return row{height: height, draw: func(p *page, x, top float64) {
		for i, one := range figures {
			own := widths[i] + spare/count
			if even {
				own = share
			}
			f.boxedFigure(p, point{x, top}, own, height, one)
			x += own + boxGap
		}
	}}, spare >= 0
}

func boxName(name string) run { return run{strings.ToUpper(name), boxNameStyle} }

// boxedFigure is a number under its name. In a box lower than boxHeight the two close up.
func (f *flow) boxedFigure(p *page, at point, width, height float64, one figure) {
	squeeze, centre := (boxHeight-height)/3, at.x+width/2
	p.box(at.x, at.y, width, height)
	f.set(boxName(one.name)).shortened(&f.typesetter, width-1.5).drawCentred(p, centre, at.y+3.9-squeeze)
	f.within(run{one.value, figureStyle}, width-2).drawCentred(p, centre, at.y+10.2-2*squeeze)
}

// within sets a run, in smaller type if it is too wide.
func (f *flow) within(r run, width float64) line {
	if natural := f.set(r).width(); natural > width {
		r.style.size *= width / natural
	}
	if f.large && r.style.size < smallestType {
		r.style.size = smallestType
		return f.set(r).shortened(&f.typesetter, width)
	}
	return f.set(r)
}

// ticks is tick boxes in fives, as text that wraps between the fives. The first few are ticked.
func ticks(count, ticked int) string {
	const group = 5
	var text strings.Builder
	for i := range count {
		if i > 0 && i%group == 0 {
			text.WriteString("\u00a0 ")
		}
		if i < ticked {
			text.WriteRune(tickedBox)
		} else {
			text.WriteRune(emptyBox)
		}
	}
	return text.String()
}
