package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"
)

// CardMargin is the room between a card's sides and its contents.
const CardMargin = 14

// Panel is a surface to lay things on.
type Panel struct {
	widget.BaseWidget
	fill, outline Ink
	radius        float32
	weight        float32
}

// NewPanel has a card's rounded corners.
func NewPanel(fill Ink) *Panel { return newPanel(fill, cardRadius) }

// NewBackdrop has square corners.
func NewBackdrop(fill Ink) *Panel { return newPanel(fill, 0) }

func newPanel(fill Ink, radius float32) *Panel {
	p := &Panel{fill: fill, radius: radius, weight: 2}
	p.ExtendBaseWidget(p)
	return p
}

// Outline draws a border in an ink, or none for the empty one.
func (p *Panel) Outline(ink Ink) { update(p, &p.outline, ink) }

// Fill changes the surface's ink.
func (p *Panel) Fill(ink Ink) { update(p, &p.fill, ink) }

// Holding lays objects down the panel.
func (p *Panel) Holding(objects ...fyne.CanvasObject) *fyne.Container {
	return Stack(p, Pad(CardMargin, Gap, Column(8, objects...)))
}

// CreateRenderer is for Fyne.
func (p *Panel) CreateRenderer() fyne.WidgetRenderer {
	box := &canvas.Rectangle{}
	return render(p, fixedSize(0, 0), func(size fyne.Size) []fyne.CanvasObject {
		paint(box, p.fill, p.outline, p.weight, p.radius)
		if p.fill == Surface && p.outline == noInk && p.radius > 0 {
			paint(box, p.fill, track, 1, p.radius)
		}
		box.Resize(size)
		return []fyne.CanvasObject{box}
	})
}

// Card lays objects down an ordinary panel.
func Card(objects ...fyne.CanvasObject) *fyne.Container { return NewPanel(Surface).Holding(objects...) }

// BareCard leaves the margins at the sides to its contents, such as a Scroller.
func BareCard(objects ...fyne.CanvasObject) *fyne.Container {
	return PaddedCard(0, Gap, Column(8, objects...))
}

// PaddedCard is a card with margins of its own.
func PaddedCard(across, down float32, content fyne.CanvasObject) *fyne.Container {
	return Stack(NewPanel(Surface), Pad(across, down, content))
}

// Inset gives an object of a BareCard the usual margins.
func Inset(o fyne.CanvasObject) *fyne.Container { return Pad(CardMargin, 0, o) }

// Rule is a thin line across a Column.
func Rule() fyne.CanvasObject { return Tall(1, NewBackdrop(track)) }

// Badge is a word or two in an outline.
type Badge struct {
	View  *fyne.Container
	panel *Panel
	text  *Text
}

// NewBadge is hidden until it has something to say.
func NewBadge() *Badge {
	b := &Badge{panel: newPanel(noInk, 11), text: NewLabel("", Small)}
	b.panel.weight = 1
	b.View = Stack(b.panel, Pad(10, 2, b.text))
	b.View.Hide()
	return b
}

// Say shows the words in an ink.
func (b *Badge) Say(text string, ink Ink) {
	b.text.Set(text)
	b.text.Restyle(Small.In(ink))
	if ink == Dim {
		ink = Line
	}
	b.panel.Outline(ink)
	Reveal(text != "", b.View)
}
