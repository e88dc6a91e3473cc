// Package pen reads the paths of our own drawings, and paints them.
package pen

import (
	"image"
	"image/color"
	"sync"

	"github.com/srwiley/oksvg"
	"github.com/srwiley/rasterx"
	"golang.org/x/image/math/fixed"
)

// Trace reads a path that is written as in SVG, and moves it into place.
func Trace(written string, place rasterx.Matrix2D) rasterx.Path {
	var placed rasterx.Path
	read(written).AddTo(&rasterx.MatrixAdder{Adder: &placed, M: place})
	return placed
}

// known has each path that was read. They are few, and the same ones are on every sheet and card.
var known sync.Map

func read(written string) rasterx.Path {
	if path, found := known.Load(written); found {
		return path.(rasterx.Path)
	}
	var cursor oksvg.PathCursor
	if err := cursor.CompilePath(written); err != nil {
		panic("a built-in path is broken: " + err.Error())
	}
	known.Store(written, cursor.Path)
	return cursor.Path
}

// Pen paints paths on a picture that is transparent at first.
type Pen struct {
	Picture *image.RGBA
	scanner *rasterx.ScannerGV
	scale   float64
}

// New makes a picture of so many pixels, with scale of them to each unit of a path.
func New(width, height int, scale float64) Pen {
	picture := image.NewRGBA(image.Rect(0, 0, width, height))
	return Pen{picture, rasterx.NewScannerGV(width, height, picture, picture.Rect), scale}
}

// Fill paints the inside of a path.
func (p Pen) Fill(path rasterx.Path, colour color.Color) {
	p.paint(rasterx.NewFiller(p.Picture.Rect.Dx(), p.Picture.Rect.Dy(), p.scanner), path, colour)
}

// Stroke follows a path with a round nib.
func (p Pen) Stroke(path rasterx.Path, weight float64, colour color.Color) {
	// A line any thinner would fade into its ground.
	const leastPixels = 1.2
	pixels := max(leastPixels, weight*p.scale)
	nib := rasterx.NewStroker(p.Picture.Rect.Dx(), p.Picture.Rect.Dy(), p.scanner)
	nib.SetStroke(fixed.Int26_6(pixels*64), fixed.I(4), rasterx.RoundCap, nil, rasterx.RoundGap, rasterx.Round)
	p.paint(nib, path, colour)
}

func (p Pen) paint(nib rasterx.Adder, path rasterx.Path, colour color.Color) {
	path.AddTo(&rasterx.MatrixAdder{Adder: nib, M: rasterx.Identity.Scale(p.scale, p.scale)})
	p.scanner.SetColor(colour)
	p.scanner.Draw()
	p.scanner.Clear()
}
