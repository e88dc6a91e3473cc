package export

import (
	"slices"
	"strings"
)

// This file is what every layout has: numbers in boxes, and boxes to tick.

const boxGap, boxHeight = 1.8, 12.5

var boxNameStyle = style{regular, 6.5, dim}

// boxed is numbers in boxes that share a width. Those that do not fit side by side take further rows.
func (f *flow) boxed(width, height float64, figures ...figure) (rows []row) {
	const narrowest, widest = 11.0, 30.0
	if len(figures) == 0 {
		return nil
	}
	needed := narrowest
	for _, one := range figures {
		needed = max(needed, min(widest, f.set(boxName(one.name)).width()+2))
	}
	across := max(1, int((width+boxGap)/(needed+boxGap)))
	down := (len(figures) + across - 1) / across
	// The rows are as near to equal as they can be.
	for some := range slices.Chunk(figures, (len(figures)+down-1)/down) {
		pitch := (width + boxGap) / float64(len(some))
		rows = append(rows, gap(boxGap), row{height: height, draw: func(p *page, x, top float64) {
			for i, one := range some {
				f.boxedFigure(p, point{x + float64(i)*pitch, top}, pitch-boxGap, height, one)
			}
		}})
	}
	return rows[1:]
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
