package widgets

import (
	"image"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"
	"golang.org/x/image/draw"
)

// Avatar is a character's portrait or arms.
type Avatar struct {
	widget.BaseWidget
	cameo image.Image
	side  float32
}

// NewAvatar makes a disc of a size.
func NewAvatar(side float32) *Avatar {
	a := &Avatar{side: side}
	a.ExtendBaseWidget(a)
	return a
}

// SetCameo shows a picture.
func (a *Avatar) SetCameo(cameo image.Image) { update(a, &a.cameo, cameo) }

// CameoOf cuts a disc out of one square of a picture.
func CameoOf(source image.Image, crop image.Rectangle) image.Image {
	const side = 160
	cameo := image.NewNRGBA(image.Rect(0, 0, side, side))
	draw.BiLinear.Scale(cameo, cameo.Rect, source, crop, draw.Src, nil)
	for i := range side * side {
		inside := side/2 - math.Hypot(float64(i%side)+0.5-side/2, float64(i/side)+0.5-side/2)
		cameo.Pix[4*i+3] = uint8(255 * min(1, max(0, inside/2)))
	}
	return cameo
}

// CreateRenderer is for Fyne.
func (a *Avatar) CreateRenderer() fyne.WidgetRenderer {
	picture := &canvas.Image{}
	return render(a, fixedSize(a.side, a.side), func(size fyne.Size) []fyne.CanvasObject {
		if a.cameo == nil {
			return nil
		}
		place(picture, (size.Width-a.side)/2, (size.Height-a.side)/2, a.side, a.side)
		if picture.Image != a.cameo {
			picture.Image = a.cameo
			picture.Refresh()
		}
		return []fyne.CanvasObject{picture}
	})
}

// Handle is an unseen surface over a picture, which reports how it is dragged.
type Handle struct {
	widget.BaseWidget
	dragged func(across, down float32)
}

// NewHandle reports each movement as a share of its own width.
func NewHandle(dragged func(across, down float32)) *Handle {
	h := &Handle{dragged: dragged}
	h.ExtendBaseWidget(h)
	return h
}

// Dragged implements fyne.Draggable.
func (h *Handle) Dragged(event *fyne.DragEvent) {
	h.dragged(event.Dragged.DX/h.Size().Width, event.Dragged.DY/h.Size().Width)
}

// DragEnd implements fyne.Draggable.
func (*Handle) DragEnd() {}

// CreateRenderer implements fyne.Widget.
func (h *Handle) CreateRenderer() fyne.WidgetRenderer {
	return render(h, fixedSize(0, 0), func(fyne.Size) []fyne.CanvasObject { return nil })
}
