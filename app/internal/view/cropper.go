package view

import (
	"bytes"
	"image"
	"image/jpeg"

	"fyne.io/fyne/v2"

	"unbowed/rules/character"
	"unbowed/widgets"
)

// Cropper moves the crop of a portrait, by dragging or by buttons.
type Cropper struct {
	View *fyne.Container
	Crop character.Crop

	avatar  *widgets.Avatar
	picture []byte
	whole   image.Image
	moved   func(character.Crop)
}

// NewCropper reports each move, if it is given somewhere to.
func NewCropper(moved func(character.Crop)) *Cropper {
	const step, dragAcross = 20, 300
	c := &Cropper{avatar: widgets.NewAvatar(160), moved: moved}
	handle := widgets.NewHandle(func(across, down float32) { c.move(int(-across*dragAcross), int(-down*dragAcross), 0) })
	button := func(label string, x, y, zoom int) fyne.CanvasObject {
		return widgets.NewButton(label, func() { c.move(x, y, zoom) })
	}
	buttons := widgets.Grid(2, 80, widgets.SmallGap,
		button("Left", -step, 0, 0), button("Right", step, 0, 0), button("Up", 0, -step, 0), button("Down", 0, step, 0),
		button("Nearer", 0, 0, step), button("Farther", 0, 0, -step))
	c.View = widgets.Row(20, widgets.Stack(c.avatar, handle), widgets.Wide(210, widgets.Column(8, Small("Drag the picture, or move the frame:"), buttons)))
	return c
}

// Show takes a JPEG.
func (c *Cropper) Show(picture []byte, crop character.Crop) {
	if !bytes.Equal(picture, c.picture) {
		// A damaged picture shows nothing, and can still be replaced.
		c.whole, _ = jpeg.Decode(bytes.NewReader(picture))
	}
	c.picture, c.Crop = picture, crop
	if c.whole != nil {
		c.avatar.SetCameo(cut(c.whole, crop))
	}
}

func (c *Cropper) move(x, y, zoom int) {
	const edge = 100
	crop := character.Crop{X: min(max(-edge, c.Crop.X+x), edge), Y: min(max(-edge, c.Crop.Y+y), edge), Zoom: c.Crop.Zoom + zoom}
	if crop.Validate() != nil {
		return
	}
	c.Show(c.picture, crop)
	if c.moved != nil {
		c.moved(crop)
	}
}
