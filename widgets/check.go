package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

// Check is a box to tick, with words that wrap.
type Check struct {
	View   *fyne.Container
	Label  *Text
	box    *Icon
	ticked bool
}

// NewCheck tells of each change that the player makes.
func NewCheck(label string, changed func(bool)) *Check {
	c := &Check{Label: NewText(label, Body), box: NewIcon(theme.CheckButtonIcon(), Dim, 20)}
	set := func(ticked bool) {
		c.Set(ticked)
		if changed != nil {
			changed(ticked)
		}
	}
	tile := NewTile(noInk, func() { set(!c.ticked) })
	tile.label, tile.held = c.Label, heldPressed(label, c.Ticked, set)
	c.View = tile.Under(2, 3, TopRow(SmallGap, c.box, Grow(c.Label)))
	return c
}

// Set ticks or clears the box without telling anyone.
func (c *Check) Set(ticked bool) {
	c.ticked = ticked
	if ticked {
		c.box.Set(theme.CheckButtonCheckedIcon(), Gold)
	} else {
		c.box.Set(theme.CheckButtonIcon(), Dim)
	}
}

// Ticked reports the state.
func (c *Check) Ticked() bool { return c.ticked }
