package widgets

import (
	"slices"

	"fyne.io/fyne/v2"
)

// Flow sets objects side by side at their natural widths, on as many lines as it takes.
func Flow(gap float32, objects ...fyne.CanvasObject) *fyne.Container {
	return group(flow{gap: gap}, objects...)
}

// Spread is a Flow whose lines are even, and whose objects share the spare width of their line.
func Spread(gap float32, objects ...fyne.CanvasObject) *fyne.Container {
	return group(flow{gap: gap, spreads: true, even: true}, objects...)
}

type flow struct {
	gap     float32
	spreads bool
	// even shares the objects among the lines, so that none is left alone on the last.
	even bool
}

func (flow) leastWidth(objects []fyne.CanvasObject) float32 { return widest(objects) }

func (f flow) heightAt(objects []fyne.CanvasObject, width float32) float32 {
	return f.walk(objects, width, func(fyne.CanvasObject, float32, float32, float32, float32) {})
}

func (f flow) arrange(objects []fyne.CanvasObject, size fyne.Size) {
	f.walk(objects, size.Width, place)
}

func (f flow) walk(objects []fyne.CanvasObject, width float32, put func(o fyne.CanvasObject, x, y, w, h float32)) float32 {
	y, between := float32(0), min(f.gap, SmallGap)
	most := f.mostAcross(objects, width)
	for len(objects) > 0 {
		line, spare := f.firstLine(objects, width, most)
		x, height := float32(0), float32(0)
		for _, o := range line {
			height = max(height, heightOf(o, widthOf(o)))
		}
		for _, o := range line {
			size := fyne.NewSize(widthOf(o), heightOf(o, widthOf(o)))
			if f.spreads {
				size.Width += spare / float32(len(line))
			}
			put(o, x, y+(height-size.Height)/2, size.Width, size.Height)
			x += size.Width + f.gap
		}
		objects, y = objects[len(line):], y+height+between
	}
	return max(0, y-between)
}

// mostAcross is how many objects a line may take. In an even flow it is the fewest that add no line.
func (f flow) mostAcross(objects []fyne.CanvasObject, width float32) int {
	if !f.even || len(objects) == 0 {
		return len(objects)
	}
	lines := f.countLines(objects, width, len(objects))
	most := (len(objects) + lines - 1) / lines
	for lines > 1 && f.countLines(objects, width, most) > lines {
		most++
	}
	return most
}

func (f flow) countLines(objects []fyne.CanvasObject, width float32, most int) (lines int) {
	for ; len(objects) > 0; lines++ {
		line, _ := f.firstLine(objects, width, most)
		objects = objects[len(line):]
	}
	return lines
}

// firstLine gives the objects that fit, at least one, and the width that they leave.
func (f flow) firstLine(objects []fyne.CanvasObject, width float32, most int) (line []fyne.CanvasObject, spare float32) {
	used := float32(0)
	for i, o := range objects[:min(most, len(objects))] {
		end := used + widthOf(o)
		if i > 0 && overruns(end, width) {
			break
		}
		line, used = objects[:i+1], end+f.gap
	}
	return line, max(0, width+f.gap-used)
}

// overruns forgives the rounding of widths.
func overruns(needed, width float32) bool { return needed > width+0.5 }

// Grid sets objects in equal cells: up to that many across, and fewer if they
// would be narrower than the least.
func Grid(across int, least, gap float32, objects ...fyne.CanvasObject) *fyne.Container {
	return group(grid{across, least, gap}, objects...)
}

type grid struct {
	across     int
	least, gap float32
}

func (g grid) leastWidth([]fyne.CanvasObject) float32 { return g.least }

func (g grid) cells(width float32) (across int, each float32) {
	across = max(1, min(g.across, int((width+g.gap)/(g.least+g.gap))))
	return across, (width+g.gap)/float32(across) - g.gap
}

func (g grid) heightAt(objects []fyne.CanvasObject, width float32) float32 {
	across, each := g.cells(width)
	height := -g.gap
	for line := range slices.Chunk(objects, across) {
		height += tallest(line, each) + g.gap
	}
	return max(0, height)
}

func (g grid) arrange(objects []fyne.CanvasObject, size fyne.Size) {
	across, each := g.cells(size.Width)
	y := float32(0)
	for line := range slices.Chunk(objects, across) {
		height := tallest(line, each)
		for i, o := range line {
			place(o, float32(i)*(each+g.gap), y, each, height)
		}
		y += height + g.gap
	}
}
