package arms

import (
	"image"

	"unbowed/assets/pen"
)

// Image is the arms in colour, that many pixels square and transparent round the shield.
func Image(id string, emblem Emblem, side int) image.Image {
	p, drawing := pen.New(side, side, float64(side)/Side), Draw(id, emblem)
	p.Fill(drawing.Shield, drawing.field)
	p.Fill(drawing.Division, drawing.second)
	p.Stroke(drawing.Shield, RimWeight, drawing.rim)
	p.Stroke(drawing.Emblem, EmblemWeight, drawing.figure)
	return p.Picture
}
