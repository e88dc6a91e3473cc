package export

import (
	"bytes"
	"image"
	"image/color"
	"image/jpeg"
	"math"

	"github.com/srwiley/rasterx"
	"golang.org/x/image/draw"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// Image draws a page, counted from 0, that many pixels wide.
func (p Pages) Image(number, pixels int) *image.RGBA {
	width, height := p.paper.size()
	r := raster{scale: float64(pixels) / width}
	r.image = image.NewRGBA(image.Rect(0, 0, pixels, int(math.Round(height*r.scale))))
	draw.Draw(r.image, r.image.Rect, image.White, image.Point{}, draw.Src)
	r.scanner = rasterx.NewScannerGV(0, 0, r.image, r.image.Rect)
	page := p.pages[number]
	for _, picture := range page.pictures {
		r.picture(picture)
	}
	for _, f := range page.fields {
		r.field(f)
	}
	for _, d := range page.drawings {
		r.drawing(d)
	}
	for _, s := range page.shapes {
		r.shape(s)
	}
	for _, d := range page.outlines {
		r.fill(d.path, d.at, d.style.unit(), d.style.shade)
	}
	for _, t := range page.texts {
		r.text(t)
	}
	return r.image
}

type raster struct {
	typesetter
	image   *image.RGBA
	scanner *rasterx.ScannerGV
	// scale is pixels to a millimetre.
	scale float64
}

func (r *raster) picture(p picture) {
	if decoded, err := jpeg.Decode(bytes.NewReader(p.jpeg)); err == nil {
		pixel := func(length float64) int { return int(math.Round(length * r.scale)) }
		place := image.Rect(pixel(p.at.x), pixel(p.at.y), pixel(p.at.x+p.side), pixel(p.at.y+p.height()))
		draw.BiLinear.Scale(r.image, place, decoded, p.part, draw.Src, nil)
	}
}

// field stands in for what a viewer draws.
func (r *raster) field(f field) {
	r.fill(f.area().path(), point{}, 1, fieldTint)
	if f.ticked() {
		for _, stroke := range f.cross(f.at) {
			r.shape(stroke)
		}
	}
	if f.kind == numberField {
		value := run{f.printed, style{bold, f.size, black}}
		r.text(text{point{f.at.x + (f.width-r.set(value).width())/2, f.at.y + f.baseline()}, value})
	}
}

func (r *raster) drawing(d drawing) {
	if d.weight == 0 {
		r.fill(d.path, point{}, 1, d.shade)
		return
	}
	pen := rasterx.NewStroker(0, 0, r.scanner)
	pen.SetStroke(fixed.Int26_6(d.weight*r.scale*64), fixed.I(4), rasterx.RoundCap, nil, rasterx.RoundGap, rasterx.Round)
	r.paint(pen, d.path, point{}, 1, d.shade)
}

func (r *raster) shape(s shape) {
	if s.filled {
		r.fill(s.path(), point{}, 1, s.shade)
	}
	var dashes []float64
	if s.dashed {
		dashes = []float64{dash * r.scale, dashGap * r.scale}
	}
	pen := rasterx.NewDasher(0, 0, r.scanner)
	pen.SetStroke(fixed.Int26_6(s.weight*r.scale*64), fixed.I(4), rasterx.ButtCap, nil, rasterx.FlatGap, rasterx.Miter, dashes, 0)
	r.paint(pen, s.path(), point{}, 1, s.shade)
}

func (r *raster) text(t text) {
	for _, char := range t.text {
		parsed := parsedFaces()[t.style.face]
		// Layout has already put a stand-in for whatever would fail here.
		index, _ := parsed.GlyphIndex(&r.buffer, char)
		segments, _ := parsed.LoadGlyph(&r.buffer, index, fixed.I(em), nil)
		var p path
		for _, segment := range segments {
			var points []point
			for _, at := range segment.Args[:max(1, int(segment.Op))] {
				points = append(points, point{float64(at.X) / 64, float64(at.Y) / 64})
			}
			p.through(segment.Op == sfnt.SegmentOpMoveTo, points)
		}
		r.fill(p, t.at, t.style.unit(), t.style.shade)
		t.at.x += r.glyph(char, t.style).width
	}
}

func (r *raster) fill(p path, origin point, unit float64, shade color.Color) {
	r.paint(rasterx.NewFiller(0, 0, r.scanner), p, origin, unit, shade)
}

// paint works in the path's own corner of the image, since the scanner visits every pixel that it is given.
func (r *raster) paint(pen rasterx.Adder, p path, origin point, unit float64, shade color.Color) {
	pixels := func(at point) (x, y float64) {
		return (origin.x + at.x*unit) * r.scale, (origin.y + at.y*unit) * r.scale
	}
	var area image.Rectangle
	for _, s := range p {
		for _, at := range s.points() {
			x, y := pixels(at)
			area = area.Union(image.Rect(int(x), int(y), int(x)+1, int(y)+1).Inset(-1 - int(r.scale/2)))
		}
	}
	if area = area.Intersect(r.image.Rect); area.Empty() {
		return
	}
	r.scanner.SetBounds(area.Dx(), area.Dy())
	r.scanner.Dest = r.image.SubImage(area).(*image.RGBA)
	r.scanner.SetColor(shade)
	for n, s := range p {
		var to [3]fixed.Point26_6
		for i, at := range s.points() {
			x, y := pixels(at)
			to[i] = rasterx.ToFixedP(x-float64(area.Min.X), y-float64(area.Min.Y))
		}
		switch s.verb {
		case moveTo:
			if n > 0 {
				pen.Stop(p[n-1].verb == closePath)
			}
			pen.Start(to[0])
		case lineTo:
			pen.Line(to[0])
		case curveTo:
			pen.CubeBezier(to[0], to[1], to[2])
		}
	}
	pen.Stop(p[len(p)-1].verb == closePath)
	r.scanner.Draw()
}
