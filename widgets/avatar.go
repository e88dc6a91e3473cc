package widgets

import (
	"bytes"
	"hash/crc32"
	"image"
	"image/color"
	"image/jpeg"
	"math"
	"strings"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"
	"golang.org/x/image/draw"
)

// Each of these is dark enough for white letters, in either theme.
var avatarShades = []color.NRGBA{
	{0x4d, 0x3a, 0x63, 0xff}, {0x2f, 0x54, 0x5e, 0xff}, {0x66, 0x3a, 0x3e, 0xff},
	{0x3b, 0x55, 0x3a, 0xff}, {0x38, 0x46, 0x70, 0xff}, {0x66, 0x4a, 0x2a, 0xff},
}

// Avatar is a character's initials or portrait on a disc.
type Avatar struct {
	widget.BaseWidget
	name  string
	cameo image.Image
	side  float32
}

// NewAvatar makes a disc of a size.
func NewAvatar(side float32) *Avatar {
	a := &Avatar{side: side}
	a.ExtendBaseWidget(a)
	return a
}

// Set gives the name, which also picks the colour.
func (a *Avatar) Set(name string) { update(a, &a.name, name) }

// SetCameo shows a portrait in place of the initials, or for nil none.
func (a *Avatar) SetCameo(cameo image.Image) { update(a, &a.cameo, cameo) }

// Cameo cuts a disc from a JPEG, or gives nil. It may be called from any goroutine.
func Cameo(file []byte) image.Image {
	source, err := jpeg.Decode(bytes.NewReader(file))
	if err != nil {
		return nil
	}
	size := source.Bounds().Size()
	square := min(size.X, size.Y)
	return CameoOf(source, image.Rect(0, 0, square, square).Add(image.Pt((size.X-square)/2, (size.Y-square)/4)))
}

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

func initials(name string) string {
	var letters []rune
	for word := range strings.FieldsSeq(name) {
		if first := []rune(word)[0]; unicode.IsLetter(first) && len(letters) < 2 {
			letters = append(letters, unicode.ToUpper(first))
		}
	}
	return string(letters)
}

// CreateRenderer is for Fyne.
func (a *Avatar) CreateRenderer() fyne.WidgetRenderer {
	disc, letters := &canvas.Rectangle{CornerRadius: a.side / 2}, &canvas.Text{}
	picture := &canvas.Image{}
	return render(a, fixedSize(a.side, a.side), func(size fyne.Size) []fyne.CanvasObject {
		if a.cameo != nil {
			place(picture, (size.Width-a.side)/2, (size.Height-a.side)/2, a.side, a.side)
			if picture.Image != a.cameo {
				picture.Image = a.cameo
				picture.Refresh()
			}
			return []fyne.CanvasObject{picture}
		}
		disc.FillColor = avatarShades[crc32.ChecksumIEEE([]byte(a.name))%uint32(len(avatarShades))]
		place(disc, (size.Width-a.side)/2, (size.Height-a.side)/2, a.side, a.side)
		writeCentred(letters, initials(a.name), Style{float32(int(a.side * 0.4)), headingFace, onHarm}, size)
		return []fyne.CanvasObject{disc, letters}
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
