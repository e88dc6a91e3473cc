package export

import (
	"strings"
)

// tile is a number in a box under its name. A pool's has a second box, for its points now.
type tile struct {
	figure
	now string
}

const tileGap, tileHeight, lowTileHeight = 1.8, 12.5, 10

var tileStyle = style{regular, 6.5, dim}

func plainTiles(figures []figure) (tiles []tile) {
	for _, f := range figures {
		tiles = append(tiles, tile{figure: f})
	}
	return tiles
}

func (l *sheetLayout) tileName(t tile) (name line, width float64) {
	const narrowest = 15.5
	name = l.set(run{strings.ToUpper(t.name), tileStyle})
	return name, max(narrowest, name.width()+2.5)
}

// wrapped parts tiles into rows that each fit the page.
func (l *sheetLayout) wrapped(tiles []tile) (rows [][]tile) {
	const narrowestNow = 8
	used := 0.0
	for _, t := range tiles {
		_, width := l.tileName(t)
		if t.now != "" {
			width += narrowestNow
		}
		if rows == nil || used+width > l.width() {
			rows, used = append(rows, nil), 0
		}
		rows[len(rows)-1], used = append(rows[len(rows)-1], t), used+width+tileGap
	}
	return rows
}

// tiles go across the page. The pools' second boxes take the spare width, or else all share it.
func (l *sheetLayout) tiles(tiles []tile, height float64) row {
	// In a lower tile, the name and the figure close up.
	squeeze := (tileHeight - height) / 3
	names, widths := make([]line, len(tiles)), make([]float64, len(tiles))
	spare, pools := l.width()+tileGap, 0.0
	for i, t := range tiles {
		names[i], widths[i] = l.tileName(t)
		spare -= widths[i] + tileGap
		if t.now != "" {
			pools++
		}
	}
	return row{height: height, draw: func(p *page, x, top float64) {
		for i, t := range tiles {
			width := widths[i]
			if pools == 0 {
				width += spare / float64(len(tiles))
			}
			p.box(x, top, width, height)
			names[i].drawCentred(p, x+width/2, top+3.9-squeeze)
			l.within(run{l.lasting(t.value, 0), figureStyle}, width-2).drawCentred(p, x+width/2, top+10.2-2*squeeze)
			x += width + tileGap
			if t.now != "" {
				l.pencilled(p, point{x, top}, spare/pools-tileGap, height, figure{"now", t.now})
				x += spare / pools
			}
		}
	}}
}

// within sets a run, in smaller type if it is too wide.
func (f *flow) within(r run, width float64) line {
	if natural := f.set(r).width(); natural > width {
		r.style.size *= width / natural
	}
	return f.set(r)
}

// pencilled is a box for a value that changes in play, which is written small in its corner.
func (l *sheetLayout) pencilled(p *page, at point, width, height float64, f figure) {
	const inset = 1.5
	p.pencilBox(at.x, at.y, width, height)
	name := l.set(run{f.name + " ", smallStyle})
	name.draw(p, at.x+inset, at.y+3.5)
	value := run{l.current(f.value, 0), style{bold, smallStyle.size, dim}}
	if name.width()+l.set(value).width() <= width-2*inset {
		l.set(value).draw(p, at.x+inset+name.width(), at.y+3.5)
		return
	}
	l.within(value, width-2*inset).draw(p, at.x+inset, at.y+6.7)
}

// pencilBoxes share a width.
func (l *sheetLayout) pencilBoxes(width float64, figures ...figure) row {
	const height = 9.5
	pitch := (width + tileGap) / float64(len(figures))
	return row{height: height, draw: func(p *page, x, top float64) {
		for i, f := range figures {
			l.pencilled(p, point{x + float64(i)*pitch, top}, pitch-tileGap, height, f)
		}
	}}
}
