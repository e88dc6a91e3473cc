package widgets

import (
	"hash/crc32"
	"image/color"
	"strings"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"
)

// Each of these is dark enough for white letters, in either theme.
var avatarShades = []color.NRGBA{
	{0x4d, 0x3a, 0x63, 0xff}, {0x2f, 0x54, 0x5e, 0xff}, {0x66, 0x3a, 0x3e, 0xff},
	{0x3b, 0x55, 0x3a, 0xff}, {0x38, 0x46, 0x70, 0xff}, {0x66, 0x4a, 0x2a, 0xff},
}

// Avatar is a character's initials on a disc.
type Avatar struct {
	widget.BaseWidget
	name string
	side float32
}

// NewAvatar makes a disc of a size.
func NewAvatar(side float32) *Avatar {
	a := &Avatar{side: side}
	a.ExtendBaseWidget(a)
	return a
}

// Set gives the name, which also picks the colour.
func (a *Avatar) Set(name string) { update(a, &a.name, name) }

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
	return render(a, fixedSize(a.side, a.side), func(size fyne.Size) []fyne.CanvasObject {
		disc.FillColor = avatarShades[crc32.ChecksumIEEE([]byte(a.name))%uint32(len(avatarShades))]
		place(disc, (size.Width-a.side)/2, (size.Height-a.side)/2, a.side, a.side)
		writeCentred(letters, initials(a.name), Style{float32(int(a.side * 0.4)), headingFace, onHarm}, size)
		return []fyne.CanvasObject{disc, letters}
	})
}
