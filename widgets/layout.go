package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// arrangement is a layout that knows its height at any width. Fyne's own ask
// only for a minimum size, which cannot describe text or buttons that wrap.
type arrangement interface {
	leastWidth(objects []fyne.CanvasObject) float32
	heightAt(objects []fyne.CanvasObject, width float32) float32
	arrange(objects []fyne.CanvasObject, size fyne.Size)
}

// arranged fits an arrangement to Fyne, answering for the width it last had.
type arranged struct {
	arrangement
	width float32
	held  *Held
	// hasSpares marks a Repeat, whose hidden parts hold nothing.
	hasSpares bool

	least, height measurement
}

func (a *arranged) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	a.width = size.Width
	if size.Width > 0 {
		a.arrange(shown(objects), size)
	}
}

func (a *arranged) MinSize(objects []fyne.CanvasObject) fyne.Size {
	least := a.leastWidthOf(objects)
	if a.width == 0 {
		return fyne.NewSize(least, 0)
	}
	return fyne.NewSize(least, a.heightOf(objects, a.width))
}

func group(a arrangement, objects ...fyne.CanvasObject) *fyne.Container {
	return &fyne.Container{Layout: &arranged{arrangement: a}, Objects: objects}
}

func shown(objects []fyne.CanvasObject) []fyne.CanvasObject {
	for i, o := range objects {
		if !o.Visible() {
			return append(objects[:i:i], shown(objects[i+1:])...)
		}
	}
	return objects
}

// layoutOf is an object's layout and all its children, if it is one of ours.
func layoutOf(o fyne.CanvasObject) (*arranged, []fyne.CanvasObject) {
	if c, ok := o.(*fyne.Container); ok {
		if a, ok := c.Layout.(*arranged); ok {
			return a, c.Objects
		}
	}
	return nil, nil
}

// contents is an object's arrangement and visible children, if it is one of ours.
func contents(o fyne.CanvasObject) (arrangement, []fyne.CanvasObject) {
	if a, objects := layoutOf(o); a != nil {
		return a.arrangement, shown(objects)
	}
	return nil, nil
}

// Settle lays out a tree again after its contents changed. Unlike Refresh, it
// redraws nothing that stayed as it was.
func Settle(o fyne.CanvasObject) {
	if !o.Visible() {
		return
	}
	switch o := o.(type) {
	case *fyne.Container:
		if o.Layout != nil {
			o.Layout.Layout(o.Objects, o.Size())
		}
		for _, child := range o.Objects {
			Settle(child)
		}
	case *container.Scroll:
		if size := o.Content.MinSize().Max(o.Size()); size != o.Content.Size() {
			o.Content.Resize(size)
			o.Base.Refresh()
		}
		Settle(o.Content)
	}
}
