package widgets

import (
	"image"
	"image/color"
	"reflect"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
	"github.com/srwiley/rasterx"

	"unbowed/assets/pen"
)

// Stroke is a path of a Sketch, drawn with a round pen or with no weight filled.
type Stroke struct {
	Path   rasterx.Path
	Weight float64
	Ink    Ink
}

// Spot is a place in a Sketch that has something to say when it is pressed or pointed at.
type Spot struct {
	X, Y float64
	Text string
}

// Sketch is a line drawing in the theme's inks.
type Sketch struct {
	widget.BaseWidget
	units   fyne.Size
	height  float32
	strokes []Stroke
	spots   []Spot
}

// NewSketch shows a drawing of so many units, at a height.
func NewSketch(units fyne.Size, height float32) *Sketch {
	s := &Sketch{units: units, height: height}
	s.ExtendBaseWidget(s)
	return s
}

// Set changes the drawing.
func (s *Sketch) Set(strokes []Stroke, spots []Spot) {
	s.strokes, s.spots = strokes, spots
	s.Refresh()
}

// SetHeight changes the size.
func (s *Sketch) SetHeight(height float32) { update(s, &s.height, height) }

func (s *Sketch) scale() float32 { return s.height / s.units.Height }

func (s *Sketch) least() fyne.Size { return fyne.NewSize(s.units.Width*s.scale(), s.height) }

func (s *Sketch) picture(width, height int) image.Image {
	p := pen.New(width, height, float64(height)/float64(s.units.Height))
	for _, stroke := range s.strokes {
		if stroke.Weight == 0 {
			p.Fill(stroke.Path, theme.Color(stroke.Ink))
		} else {
			p.Stroke(stroke.Path, stroke.Weight, theme.Color(stroke.Ink))
		}
	}
	return p.Picture
}

// CreateRenderer is for Fyne.
func (s *Sketch) CreateRenderer() fyne.WidgetRenderer {
	const spotUnits = 16
	picture := canvas.NewRaster(s.picture)
	var tiles []*Tile
	var drawn []Stroke
	var drawnOn color.Color
	return render(s, s.least, func(size fyne.Size) []fyne.CanvasObject {
		least, side := s.least(), spotUnits*s.scale()
		left, top := (size.Width-least.Width)/2, (size.Height-least.Height)/2
		place(picture, left, top, least.Width, least.Height)
		// Painting is slow, so it waits for a real change.
		if ground := theme.Color(Ground); ground != drawnOn || !reflect.DeepEqual(drawn, s.strokes) {
			drawn, drawnOn = s.strokes, ground
			picture.Refresh()
		}
		objects := []fyne.CanvasObject{picture}
		for i, spot := range s.spots {
			if i == len(tiles) {
				tiles = append(tiles, NewTile(noInk, nil))
			}
			tiles[i].Hint(spot.Text)
			place(tiles[i], left+float32(spot.X)*s.scale()-side/2, top+float32(spot.Y)*s.scale()-side/2, side, side)
			objects = append(objects, tiles[i])
		}
		return objects
	})
}
