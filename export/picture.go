package export

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"image"
	"image/jpeg"

	"github.com/srwiley/rasterx"
	"golang.org/x/image/math/fixed"

	"unbowed/export/arms"
	"unbowed/export/body"
	"unbowed/rules/character"
	"unbowed/rules/sheet"
)

// picture is a part of a JPEG, placed by its top left corner.
type picture struct {
	// name is the same for the same bytes, which a PDF then holds once.
	name string
	jpeg []byte
	// size is that of the whole JPEG, and part is what shows, in pixels.
	size image.Point
	part image.Rectangle
	at   point
	// side is its width.
	side float64
}

func (p picture) height() float64 { return p.side * float64(p.part.Dy()) / float64(p.part.Dx()) }

// wholePicture has yet to be placed. It reports whether there was a JPEG.
func wholePicture(data []byte) (picture, bool) {
	if data == nil {
		return picture{}, false
	}
	config, err := jpeg.DecodeConfig(bytes.NewReader(data))
	size := image.Pt(config.Width, config.Height)
	return picture{name: fmt.Sprintf("%x", sha256.Sum256(data)), jpeg: data, size: size, part: image.Rectangle{Max: size}}, err == nil && size.X > 0 && size.Y > 0
}

// illustration is a JPEG in the middle of a width, as large as fits.
func illustration(data []byte, width, height float64) []row {
	shown, sound := wholePicture(data)
	if !sound {
		return nil
	}
	shown.side = min(width, height*float64(shown.size.X)/float64(shown.size.Y))
	return []row{{height: shown.height() + sectionGap/2, draw: func(p *page, x, top float64) {
		shown.at = point{x + (width-shown.side)/2, top}
		p.pictures = append(p.pictures, shown)
	}}}
}

// drawing is a path that is drawn with a round pen, or with no weight filled.
type drawing struct {
	path   path
	weight float64
	shade  grey
}

// likeness draws a character's portrait in a square, or else its arms.
func (p *page) likeness(subject Subject, s sheet.Sheet, at point, side float64) {
	shown := p.portrait(subject.Portrait, s.Character.Crop, at, side)
	if shown {
		return
	}
	drawn := arms.Draw(subject.ID, arms.EmblemOf(s))
	p.drawings = append(p.drawings, armsPart(drawn.Division, 0, at, side), armsPart(drawn.Shield, arms.RimWeight, at, side),
		armsPart(drawn.Emblem, arms.EmblemWeight, at, side))
}

// emptyShield is for arms of the player's own drawing.
func (p *page) emptyShield(at point, side float64) {
	p.drawings = append(p.drawings, armsPart(arms.Draw("", "").Shield, arms.RimWeight, at, side))
}

// body draws a character's figure, with its injuries in black.
func (p *page) body(s sheet.Sheet, at point, height float64) {
	shades := map[body.Role]grey{body.Flesh: tint, body.Outline: dim, body.Hurt: black}
	for _, stroke := range body.Draw(s.Rules, s.Character).Strokes {
		if shade, printed := shades[stroke.Role]; printed {
			t := traced(stroke.Path, at, height/body.Height)
			p.drawings = append(p.drawings, drawing{path: t.path, weight: stroke.Weight * t.scale, shade: shade})
		}
	}
}

// portrait reports whether there was a JPEG to show.
func (p *page) portrait(data []byte, crop character.Crop, at point, side float64) bool {
	shown, sound := wholePicture(data)
	if !sound {
		return false
	}
	x, y, pixels := crop.Square(shown.size.X, shown.size.Y)
	shown.at, shown.side, shown.part = at, side, image.Rect(x, y, x+pixels, y+pixels)
	p.pictures = append(p.pictures, shown)
	return true
}

func armsPart(outline rasterx.Path, weight float64, at point, side float64) drawing {
	// Black on white looks heavier than gold on a dark field.
	const lighter = 0.75
	t := traced(outline, at, side/arms.Side)
	if weight == 0 {
		return drawing{path: t.path, shade: tint}
	}
	return drawing{path: t.path, weight: weight * lighter * t.scale}
}

// tracer is a rasterx.Adder that copies a path onto the page.
type tracer struct {
	path   path
	origin point
	scale  float64
}

func traced(outline rasterx.Path, origin point, scale float64) *tracer {
	const leastPerStep = 3
	t := &tracer{make(path, 0, len(outline)/leastPerStep), origin, scale}
	outline.AddTo(t)
	return t
}

func (t *tracer) place(p fixed.Point26_6) point {
	return point{t.origin.x + float64(p.X)/64*t.scale, t.origin.y + float64(p.Y)/64*t.scale}
}

func (t *tracer) Start(at fixed.Point26_6) { t.path.add(moveTo, t.place(at)) }

func (t *tracer) Line(to fixed.Point26_6) { t.path.add(lineTo, t.place(to)) }

func (t *tracer) QuadBezier(control, to fixed.Point26_6) { t.path.bend(t.place(control), t.place(to)) }

func (t *tracer) CubeBezier(first, second, to fixed.Point26_6) {
	t.path.add(curveTo, t.place(first), t.place(second), t.place(to))
}

func (t *tracer) Stop(closed bool) {
	if closed {
		t.path.add(closePath)
	}
}
