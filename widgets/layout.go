package widgets

import (
	"slices"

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
}

func (a *arranged) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	a.width = size.Width
	if size.Width > 0 {
		a.arrange(shown(objects), size)
	}
}

func (a *arranged) MinSize(objects []fyne.CanvasObject) fyne.Size {
	objects = shown(objects)
	least := a.leastWidth(objects)
	if a.width == 0 {
		return fyne.NewSize(least, 0)
	}
	return fyne.NewSize(least, a.heightAt(objects, a.width))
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

// contents is an object's arrangement and visible children, if it is one of ours.
func contents(o fyne.CanvasObject) (arrangement, []fyne.CanvasObject) {
	if c, ok := o.(*fyne.Container); ok {
		if a, ok := c.Layout.(*arranged); ok {
			return a.arrangement, shown(c.Objects)
		}
	}
	return nil, nil
}

func widthOf(o fyne.CanvasObject) float32 {
	if a, objects := contents(o); a != nil {
		return a.leastWidth(objects)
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
	if a, objects := contents(o); a != nil {
		return a.heightAt(objects, width)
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

// Repeat is a list of like parts, which are made when first needed and reused.
type Repeat[T any] struct {
	View  *fyne.Container
	parts []T
	build func(index int) (T, fyne.CanvasObject)
}

// NewRepeat keeps the parts in an empty container.
func NewRepeat[T any](view *fyne.Container, build func(index int) (T, fyne.CanvasObject)) *Repeat[T] {
	view.Layout.(*arranged).hasSpares = true
	return &Repeat[T]{View: view, build: build}
}

// Roll moves every part down by some places, or up, and brings those that fall off round to the other end.
// When a list gains or loses its first items, the other parts then keep their contents.
func (r *Repeat[T]) Roll(by int) {
	if count := len(r.parts); by != 0 && count > 0 {
		first := (count - by%count) % count
		r.parts = slices.Concat(r.parts[first:], r.parts[:first])
		r.View.Objects = slices.Concat(r.View.Objects[first:], r.View.Objects[:first])
		relayout()
	}
}

// Take shows that many parts, and gives them to be filled.
func (r *Repeat[T]) Take(count int) []T {
	for len(r.parts) < count {
		part, view := r.build(len(r.parts))
		r.parts, r.View.Objects = append(r.parts, part), append(r.View.Objects, view)
		relayout()
	}
	for i, view := range r.View.Objects {
		Reveal(i < count, view)
	}
	Reveal(count > 0, r.View)
	return r.parts[:count]
}
