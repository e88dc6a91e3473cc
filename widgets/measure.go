package widgets

import "fyne.io/fyne/v2"

// measurement is a length that holds until the next change or frame.
// Without it, a group would be measured again for each group around it.
type measurement struct {
	round         int
	width, length float32
}

// measuring numbers the round of measurements that still hold.
var measuring = 1

func forgetMeasurements() { measuring++ }

func (a *arranged) leastWidthOf(objects []fyne.CanvasObject) float32 {
	if a.least.round != measuring {
		a.least = measurement{round: measuring, length: a.leastWidth(shown(objects))}
	}
	return a.least.length
}

func (a *arranged) heightOf(objects []fyne.CanvasObject, width float32) float32 {
	if a.height.round != measuring || a.height.width != width {
		a.height = measurement{round: measuring, width: width, length: a.heightAt(shown(objects), width)}
	}
	return a.height.length
}

func widthOf(o fyne.CanvasObject) float32 {
	if a, objects := layoutOf(o); a != nil {
		return a.leastWidthOf(objects)
	}
	if text, ok := o.(*Text); ok && text.wraps {
		return 0
	}
	return leastOf(o).Width
}

// leastOf is MinSize without Fyne's search for the renderer, which would take most of a layout's time.
func leastOf(o fyne.CanvasObject) fyne.Size {
	switch o := o.(type) {
	case *Text:
		return o.least()
	case *Button:
		return o.least()
	case *Icon:
		return fyne.NewSquareSize(o.side)
	case *Panel, *Tile:
		return fyne.Size{}
	}
	return o.MinSize()
}

func heightOf(o fyne.CanvasObject, width float32) float32 {
	if a, objects := layoutOf(o); a != nil {
		return a.heightOf(objects, width)
	}
	if text, ok := o.(*Text); ok {
		return text.heightAt(width)
	}
	return leastOf(o).Height
}

func widest(objects []fyne.CanvasObject) (width float32) {
	for _, o := range objects {
		width = max(width, widthOf(o))
	}
	return width
}

func tallest(objects []fyne.CanvasObject, width float32) (height float32) {
	for _, o := range objects {
		height = max(height, heightOf(o, width))
	}
	return height
}
