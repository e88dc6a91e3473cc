package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
)

// Tile is a pressable surface that lies under other things, such as a row of a table.
type Tile struct {
	control
	fill Ink
	lit  bool
	// label names a clear one that a search should list.
	label *Text
	// clicked marks a focus that the mouse gave.
	clicked bool
}

// NewTile is filled with an ink, or clear for the empty one. One in a card's own ink is outlined.
func NewTile(fill Ink, tapped func()) *Tile {
	t := &Tile{fill: fill}
	t.extend(t, tapped)
	return t
}

// Under lays an object on the tile.
func (t *Tile) Under(across, down float32, o fyne.CanvasObject) *fyne.Container {
	return Stack(t, Pad(across, down, o))
}

// Light marks the tile as the chosen one.
func (t *Tile) Light(lit bool) { update(t, &t.lit, lit) }

// Tapped leaves the focus on a tick in a form, so that Tab goes on to the fields that it opened.
func (t *Tile) Tapped(event *fyne.PointEvent) {
	t.control.Tapped(event)
	if stage := stageOf(t); t.held != nil && stage != nil && stage.onEnter != nil && canvasOf(t).Focused() == nil {
		canvasOf(t).Focus(t)
		t.clicked = true
	}
}

// TypedKey lets Enter confirm the form after such a click, and not take the tick back.
func (t *Tile) TypedKey(key *fyne.KeyEvent) {
	if stage := stageOf(t); t.clicked && stage != nil && stage.onEnter != nil && isEnter(key) && !Repeats(key.Name) {
		stage.onEnter()
		return
	}
	t.control.TypedKey(key)
}

// FocusLost is for Fyne.
func (t *Tile) FocusLost() {
	t.clicked = false
	t.control.FocusLost()
}

// CreateRenderer is for Fyne.
func (t *Tile) CreateRenderer() fyne.WidgetRenderer {
	box, over := &canvas.Rectangle{}, &canvas.Rectangle{}
	return render(t, fixedSize(0, 0), func(size fyne.Size) []fyne.CanvasObject {
		fill, outline := t.fill, noInk
		if fill == Surface {
			outline = Line
		}
		if t.lit {
			fill = Lit
		}
		if t.lit && t.fill != noInk {
			outline = Gold
		}
		paint(box, fill, outline, 1, controlRadius)
		box.Resize(size)
		t.drawState(over, size, controlRadius)
		return []fyne.CanvasObject{box, over}
	})
}

// Offer is a Tile with a name and a few words about it.
type Offer struct {
	*Tile
	View       *fyne.Container
	Name, Text *Text
}

// NewOffer makes one of several things to choose from.
func NewOffer(name, text string, tapped func()) Offer {
	o := Offer{Tile: NewTile(Raised, tapped), Name: NewText(name, Strong), Text: NewText(text, Small)}
	o.View = o.Under(10, 7, Column(0, o.Name, o.Text))
	return o
}
