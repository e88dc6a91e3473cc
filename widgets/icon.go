package widgets

import (
	"fmt"
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// Icons that Fyne lacks.
var (
	DiamondIcon = pathIcon("diamond", "M12 2 20 12 12 22 4 12Z")
	ringIcon    = pathIcon("ring", "M12 5a7 7 0 1 0 0 14a7 7 0 1 0 0-14ZM12 6.6a5.4 5.4 0 1 1 0 10.8a5.4 5.4 0 1 1 0-10.8Z")
	BookIcon    = pathIcon("book", "M2 4.5Q7 3 11.2 5.8V20.5Q7 17.7 2 19.2ZM22 4.5Q17 3 12.8 5.8V20.5Q17 17.7 22 19.2Z")
	SwordsIcon  = pathIcon("swords", "M3 3H7L17 14L19 12L20.5 13.5L18.6 15.4L22 19L19.5 21.5L16 18L14 20L12.5 18.5L14.5 16.5L3 7ZM21 3V7L16.2 11L13.2 7.6L17 3ZM7.5 13L10.8 15.8L9.8 16.8L11.2 18.4L9.8 19.8L8 18L4.5 21.5L2 19L5.4 15.4L3.5 13.5L5 12L6.8 13.8Z")
	DieIcon     = pathIcon("die", "M12 1.5 21.2 6.8V17.2L12 22.5 2.8 17.2V6.8ZM12 6.2 6.6 15.6H17.4Z")
)

func pathIcon(name, path string) fyne.Resource {
	const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="24" height="24" viewBox="0 0 24 24"><path d="%s"/></svg>`
	return fyne.NewStaticResource(name+".svg", fmt.Appendf(nil, svg, path))
}

// Icon is a small picture in one ink.
type Icon struct {
	widget.BaseWidget
	picture fyne.Resource
	ink     Ink
	side    float32
}

// NewIcon makes a square icon.
func NewIcon(picture fyne.Resource, ink Ink, side float32) *Icon {
	i := &Icon{picture: picture, ink: ink, side: side}
	i.ExtendBaseWidget(i)
	return i
}

// Set changes the picture and its ink.
func (i *Icon) Set(picture fyne.Resource, ink Ink) {
	i.picture, i.ink = picture, ink
	i.Refresh()
}

// CreateRenderer is for Fyne.
func (i *Icon) CreateRenderer() fyne.WidgetRenderer {
	image := &canvas.Image{FillMode: canvas.ImageFillContain}
	var drawn fyne.Resource
	var drawnIn color.Color
	return render(i, fixedSize(i.side, i.side), func(size fyne.Size) []fyne.CanvasObject {
		place(image, (size.Width-i.side)/2, (size.Height-i.side)/2, i.side, i.side)
		// Reading the SVG again is slow, so it waits for a real change.
		if shade := theme.Color(i.ink); drawn != i.picture || drawnIn != shade {
			drawn, drawnIn = i.picture, shade
			image.Resource = theme.NewColoredResource(i.picture, i.ink)
			image.Refresh()
		}
		return []fyne.CanvasObject{image}
	})
}
