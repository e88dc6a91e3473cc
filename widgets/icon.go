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
	BranchIcon  = pathIcon("branch", "M8 3H10V13H16V9.5L22 14L16 18.5V15H8Z")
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

// Icons for the kinds of thing in a list.
var (
	BladeIcon  = pathIcon("blade", "M21.5 2.5 20.7 7.5 11.3 16 8 12.7 16.5 3.3ZM5.2 11.6 12.4 18.8 11 20.2 8.6 17.8 5 21.4 2.6 19 6.2 15.4 3.8 13Z")
	ArrowIcon  = pathIcon("arrow", "M22 2 20 10 17.7 7.7 8.5 16.9V20L6 22.5 5.6 18.4 1.5 18 4 15.5H7.1L16.3 6.3 14 4Z")
	SparkIcon  = pathIcon("spark", "M12 1.5 14.6 9.4 22.5 12 14.6 14.6 12 22.5 9.4 14.6 1.5 12 9.4 9.4Z")
	FlaskIcon  = pathIcon("flask", "M8.5 2.5H15.5V4.5H14.3V9.3L20.3 19Q21.3 21.5 18.7 21.5H5.3Q2.7 21.5 3.7 19L9.7 9.3V4.5H8.5Z")
	SackIcon   = pathIcon("sack", "M8 2.5H16L14 6H10ZM9.6 7.5H14.4Q21 12.5 20.5 18Q20 21.5 16 21.5H8Q4 21.5 3.5 18Q3 12.5 9.6 7.5Z")
	ShieldIcon = pathIcon("shield", "M12 2 20.5 4.8V11.5Q20.5 18.5 12 22.3Q3.5 18.5 3.5 11.5V4.8Z")
	PawIcon    = pathIcon("paw", "M12 11Q15 11 18 17Q19 21.5 15 21Q12 20 9 21Q5 21.5 6 17Q9 11 12 11ZM8.8 3a2.3 3.1 0 1 0 0 6.2a2.3 3.1 0 1 0 0-6.2ZM15.2 3a2.3 3.1 0 1 0 0 6.2a2.3 3.1 0 1 0 0-6.2ZM3.8 8.5a2.1 2.7 0 1 0 0 5.4a2.1 2.7 0 1 0 0-5.4ZM20.2 8.5a2.1 2.7 0 1 0 0 5.4a2.1 2.7 0 1 0 0-5.4Z")
	KeyIcon    = pathIcon("key", "M7.5 2a5.5 5.5 0 1 0 2.6 10.3L19.8 22 22 19.8 20.6 18.4 22 17 20 15 18.6 16.4 12.3 10.1A5.5 5.5 0 0 0 7.5 2ZM7.3 5.2a2.1 2.1 0 1 1 0 4.2a2.1 2.1 0 1 1 0-4.2Z")
	HourIcon   = pathIcon("hour", "M5 2.5H19V6L13.6 12 19 18V21.5H5V18L10.4 12 5 6Z")
	StarIcon   = pathIcon("star", "M12 2 15 8.6 22 9.4 16.8 14.2 18.2 21.3 12 17.7 5.8 21.3 7.2 14.2 2 9.4 9 8.6Z")
)
