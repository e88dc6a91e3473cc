package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
)

// Perch is where the focus waits before choices that all cost something. Pressing it does nothing.
type Perch struct{ control }

// NewPerch is laid under the words that the choices answer.
func NewPerch() *Perch {
	p := &Perch{}
	p.extend(p, p.showHint)
	p.Hint("Tab goes to the answers.")
	return p
}

// Around lays the perch under a Flow of choices, and no wider than they are.
func (p *Perch) Around(choices *fyne.Container) *fyne.Container {
	return group(&around{perch: p, choices: choices}, p, choices)
}

type around struct {
	slot
	perch   *Perch
	choices *fyne.Container
}

func (a *around) arrange(_ []fyne.CanvasObject, size fyne.Size) {
	place(a.choices, 0, 0, size.Width, size.Height)
	Settle(a.choices)
	var right float32
	for _, choice := range shown(a.choices.Objects) {
		right = max(right, choice.Position().X+choice.Size().Width)
	}
	place(a.perch, 0, 0, right, size.Height)
}

// MouseIn shows no hint, since the pointer needs none.
func (*Perch) MouseIn(*desktop.MouseEvent) {}

// FocusGained keeps the hint for a key that is pressed in vain, since it would cover what lies below.
func (p *Perch) FocusGained() {
	update(p, &p.focused, true)
	bringIntoView(p)
}

// Tapped is for Fyne.
func (*Perch) Tapped(*fyne.PointEvent) {}

// CreateRenderer is for Fyne.
func (p *Perch) CreateRenderer() fyne.WidgetRenderer {
	ring := &canvas.Rectangle{}
	return render(p, fixedSize(0, 0), func(size fyne.Size) []fyne.CanvasObject {
		const margin = 4
		p.drawState(ring, size.AddWidthHeight(2*margin, 2*margin), controlRadius)
		ring.Move(fyne.NewSquareOffsetPos(-margin))
		return []fyne.CanvasObject{ring}
	})
}
