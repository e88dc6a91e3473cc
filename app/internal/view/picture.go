package view

import (
	"bytes"
	"image"
	"image/jpeg"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"unbowed/app/internal/session"
	"unbowed/rules/character"
	"unbowed/widgets"
)

// Picture shows one of a campaign's pictures whole.
type Picture struct {
	View *fyne.Container

	ui    *UI
	image *canvas.Image
	shown character.PortraitID
}

// NewPicture is at least so tall, and is hidden while it has nothing to show.
func NewPicture(ui *UI, height float32) *Picture {
	p := &Picture{ui: ui, image: &canvas.Image{FillMode: canvas.ImageFillContain}}
	p.View = widgets.Grow(widgets.Tall(height, p.image))
	p.View.Hide()
	return p
}

// Show takes the id of a picture, or none.
func (p *Picture) Show(c *session.Campaign, id character.PortraitID) {
	if id == p.shown {
		return
	}
	p.shown = id
	widgets.Reveal(id != "", p.View)
	widgets.Reveal(false, p.image)
	if id == "" {
		return
	}
	pictures := c.Pictures
	Compute(p.ui, func() (image.Image, error) { return jpeg.Decode(bytes.NewReader(pictures.Sound(id))) }, func(whole image.Image, err error) {
		switch {
		case p.shown != id:
		case err != nil:
			p.ui.Tell("That picture is missing or damaged. Choose it again.")
		default:
			p.image.Image = whole
			widgets.Reveal(true, p.image)
			p.image.Refresh()
			widgets.Settle(p.View)
		}
	})
}
