package widgets

import "fyne.io/fyne/v2"

// RailWidth is the width of the strip of screens at the window's left.
const RailWidth = 76

// Place is one screen's button on the rail.
type Place struct {
	*Tile
	View    *fyne.Container
	picture fyne.Resource
	icon    *Icon
	name    *Text
	marker  fyne.CanvasObject
}

// NewPlace makes a button of the rail.
func NewPlace(name string, picture fyne.Resource, tapped func()) Place {
	p := Place{
		Tile: NewTile(noInk, tapped), picture: picture, icon: NewIcon(picture, Dim, 22),
		name:   NewText(name, Small).Lines(1).Aligned(fyne.TextAlignCenter),
		marker: Stack(NewBackdrop(Surface), Columns(0, Wide(3, NewBackdrop(GoldFill)))),
	}
	p.View = Stack(p.marker, p.Under(2, 9, Column(3, p.icon, p.name)))
	return p
}

// Mark shows whether this is the open screen.
func (p Place) Mark(open bool) {
	ink := Dim
	if open {
		ink = Gold
	}
	p.icon.Set(p.picture, ink)
	p.name.Restyle(Small.In(ink))
	Reveal(open, p.marker)
}

// Rail stands places down the window's side.
func Rail(places ...fyne.CanvasObject) fyne.CanvasObject {
	return Wide(RailWidth, NewBackdrop(Deep), NewScroller(0, Pad(0, 10, Column(0, places...))).View)
}
