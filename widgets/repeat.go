package widgets

import (
	"slices"

	"fyne.io/fyne/v2"
)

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
