package export

// tile is a number in a box under its name. A pool's has a second box, for its points now.
type tile struct {
	figure
	now string
}

const lowBoxHeight = 10

func plainTiles(figures []figure) (tiles []tile) {
	for _, f := range figures {
		tiles = append(tiles, tile{figure: f})
	}
	return tiles
}

func (l *sheetLayout) tileWidth(t tile) float64 {
	const narrowest = 15.5
	return max(narrowest, l.set(boxName(t.name)).width()+2.5)
}

// wrapped parts tiles into rows that each fit the page.
func (l *sheetLayout) wrapped(tiles []tile) (rows [][]tile) {
	narrowestNow := 8 * l.zoom()
	used := 0.0
	for _, t := range tiles {
		width := l.tileWidth(t)
		if t.now != "" {
			width += narrowestNow
		}
		if rows == nil || used+width > l.width() {
			rows, used = append(rows, nil), 0
		}
		rows[len(rows)-1], used = append(rows[len(rows)-1], t), used+width+boxGap
	}
	return rows
}

// tiles go across the page. The pools' second boxes take the spare width, or else all share it.
func (l *sheetLayout) tiles(tiles []tile, height float64) row {
	widths := make([]float64, len(tiles))
	spare, pools := l.width()+boxGap, 0.0
	for i, t := range tiles {
		widths[i] = l.tileWidth(t)
		spare -= widths[i] + boxGap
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
			l.boxedFigure(p, point{x, top}, width, height, figure{t.name, l.lasting(t.value, 0)})
			x += width + boxGap
			if t.now != "" {
				l.pencilled(p, point{x, top}, spare/pools-boxGap, height, figure{"now", t.now})
				x += spare / pools
			}
		}
	}}
}

// pencilled is a box for a value that changes in play, which is written small in its corner.
func (l *sheetLayout) pencilled(p *page, at point, width, height float64, f figure) {
	const inset = 1.5
	if l.fieldBox(p, at, width, height, f) {
		return
	}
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
	pitch := (width + boxGap) / float64(len(figures))
	return row{height: height, draw: func(p *page, x, top float64) {
		for i, f := range figures {
			l.pencilled(p, point{x + float64(i)*pitch, top}, pitch-boxGap, height, f)
		}
	}}
}
