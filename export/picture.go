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

// picture is a square part of a JPEG, placed by its top left corner.
type picture struct {
	// name is the same for the same bytes, which a PDF then holds once.
	name string
	jpeg []byte
	// size is that of the whole JPEG, and part is what shows, in pixels.
	size image.Point
	part image.Rectangle
	at   point
	side float64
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
		t := tracer{origin: at, scale: height / body.Height}
		stroke.Path.AddTo(&t)
		if shade, printed := shades[stroke.Role]; printed {
			p.drawings = append(p.drawings, drawing{path: t.path, weight: stroke.Weight * t.scale, shade: shade})
		}
	}
}

// portrait reports whether there was a JPEG to show.
func (p *page) portrait(data []byte, crop character.Crop, at point, side float64) bool {
	if data == nil {
		return false
	}
	size, err := jpeg.DecodeConfig(bytes.NewReader(data))
	if err != nil || size.Width == 0 || size.Height == 0 {
		return false
	}
	x, y, pixels := crop.Square(size.Width, size.Height)
	p.pictures = append(p.pictures, picture{
		name: fmt.Sprintf("%x", sha256.Sum256(data)), jpeg: data, at: at, side: side,
		size: image.Pt(size.Width, size.Height), part: image.Rect(x, y, x+pixels, y+pixels),
	})
	return true
}

func armsPart(outline rasterx.Path, weight float64, at point, side float64) drawing {
	// Black on white looks heavier than gold on a dark field.
	const lighter = 0.75
	t := tracer{origin: at, scale: side / arms.Side}
	outline.AddTo(&t)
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
