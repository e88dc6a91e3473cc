package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// Strut shows nothing, and holds a place open to a height that can change.
type Strut struct {
	widget.BaseWidget
	height float32
}

// NewStrut has no height yet.
func NewStrut() *Strut {
	s := &Strut{}
	s.ExtendBaseWidget(s)
	return s
}

// Set changes the height.
func (s *Strut) Set(height float32) { update(s, &s.height, height) }

// CreateRenderer implements fyne.Widget.
func (s *Strut) CreateRenderer() fyne.WidgetRenderer {
	return render(s, func() fyne.Size { return fyne.NewSize(0, s.height) }, func(fyne.Size) []fyne.CanvasObject { return nil })
}
