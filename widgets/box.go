package widgets

import "fyne.io/fyne/v2"

// Column stacks objects at full width. Those that Grow share any spare height.
func Column(gap float32, objects ...fyne.CanvasObject) *fyne.Container {
	return group(column{gap}, objects...)
}

// Row sets objects side by side, centred in height. Those that Grow share any spare width.
func Row(gap float32, objects ...fyne.CanvasObject) *fyne.Container {
	return group(row{gap: gap, down: 0.5}, objects...)
}

// TopRow is a Row whose objects hang from its top.
func TopRow(gap float32, objects ...fyne.CanvasObject) *fyne.Container {
	return group(row{gap: gap}, objects...)
}

// Columns is a Row whose objects take its whole height.
func Columns(gap float32, objects ...fyne.CanvasObject) *fyne.Container {
	return group(row{gap: gap, stretch: true}, objects...)
}

func growth(o fyne.CanvasObject) float32 {
	a, _ := contents(o)
	if s, ok := a.(*slot); ok {
		return s.grow
	}
	return 0
}

// share gives each object its own length, and the spare to those that grow.
func share(objects []fyne.CanvasObject, total, gap float32, length func(fyne.CanvasObject) float32) []float32 {
	lengths, growing := make([]float32, len(objects)), float32(0)
	spare := total + gap
	for i, o := range objects {
		lengths[i] = length(o)
		spare, growing = spare-lengths[i]-gap, growing+growth(o)
	}
	for i, o := range objects {
		if growing > 0 && spare > 0 {
			lengths[i] += spare * growth(o) / growing
		}
	}
	return lengths
}

type column struct{ gap float32 }

func (column) leastWidth(objects []fyne.CanvasObject) float32 { return widest(objects) }

func (c column) heightAt(objects []fyne.CanvasObject, width float32) float32 {
	height := -c.gap
	for _, o := range objects {
		height += heightOf(o, width) + c.gap
	}
	return max(0, height)
}

func (c column) arrange(objects []fyne.CanvasObject, size fyne.Size) {
	y := float32(0)
	for i, height := range share(objects, size.Height, c.gap, func(o fyne.CanvasObject) float32 { return heightOf(o, size.Width) }) {
		place(objects[i], 0, y, size.Width, height)
		y += height + c.gap
	}
}

type row struct {
	gap, down float32
	stretch   bool
}

func (r row) leastWidth(objects []fyne.CanvasObject) float32 {
	width := -r.gap
	for _, o := range objects {
		width += widthOf(o) + r.gap
	}
	return max(0, width)
}

func (r row) heightAt(objects []fyne.CanvasObject, width float32) (height float32) {
	for i, width := range share(objects, width, r.gap, widthOf) {
		height = max(height, heightOf(objects[i], width))
	}
	return height
}

func (r row) arrange(objects []fyne.CanvasObject, size fyne.Size) {
	x := float32(0)
	for i, width := range share(objects, size.Width, r.gap, widthOf) {
		height := size.Height
		if !r.stretch {
			height = heightOf(objects[i], width)
		}
		place(objects[i], x, (size.Height-height)*r.down, width, height)
		x += width + r.gap
	}
}
