package arms

import (
	"image"
	"image/color"

	"github.com/srwiley/rasterx"
	"golang.org/x/image/math/fixed"
)

// Image is the arms in colour, that many pixels square and transparent round the shield.
func Image(id string, emblem Emblem, side int) image.Image {
	picture := image.NewRGBA(image.Rect(0, 0, side, side))
	c := canvas{rasterx.NewScannerGV(side, side, picture, picture.Rect), side}
	drawing := Draw(id, emblem)
	c.fill(drawing.Shield, drawing.field)
	c.fill(drawing.Division, drawing.second)
	c.stroke(drawing.Shield, RimWeight, drawing.rim)
	c.stroke(drawing.Emblem, EmblemWeight, drawing.figure)
	return picture
}

type canvas struct {
	scanner *rasterx.ScannerGV
	side    int
}

func (c canvas) scale() float64 { return float64(c.side) / Side }

func (c canvas) fill(path rasterx.Path, colour color.RGBA) {
	c.paint(rasterx.NewFiller(c.side, c.side, c.scanner), path, colour)
}

func (c canvas) stroke(path rasterx.Path, weight float64, colour color.RGBA) {
	// A line any thinner would fade into the field.
	const leastPixels = 1.4
	pixels := max(leastPixels, weight*c.scale())
	pen := rasterx.NewStroker(c.side, c.side, c.scanner)
	pen.SetStroke(fixed.Int26_6(pixels*64), fixed.I(4), rasterx.RoundCap, nil, rasterx.RoundGap, rasterx.Round)
	c.paint(pen, path, colour)
}

func (c canvas) paint(pen rasterx.Adder, path rasterx.Path, colour color.RGBA) {
	path.AddTo(&rasterx.MatrixAdder{Adder: pen, M: rasterx.Identity.Scale(c.scale(), c.scale())})
	c.scanner.SetColor(colour)
	c.scanner.Draw()
	c.scanner.Clear()
}
