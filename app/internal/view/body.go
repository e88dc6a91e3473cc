package view

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"unbowed/export/body"
	"unbowed/rules/character"
	"unbowed/rules/ruleset"
	"unbowed/rules/sheet"
	"unbowed/widgets"
)

// Body shows a character's figure, with each injury where it is.
type Body struct {
	*widgets.Sketch
	// small is too small for fine lines, or for one injury to be pressed.
	small    bool
	look     bodyLook
	injuries []character.Injury
}

// bodyLook is what the figure depends on, beside the injuries.
type bodyLook struct {
	rules              *ruleset.Ruleset
	construct, patched bool
}

// NewBody is a figure of that height.
func NewBody(height float32) *Body {
	const roomForDetail = 120
	return &Body{Sketch: widgets.NewSketch(fyne.NewSize(body.Width, body.Height), height), small: height < roomForDetail}
}

var bodyInks = map[body.Role]widgets.Ink{
	body.Flesh: widgets.Raised, body.Outline: widgets.Dim, body.Detail: widgets.Line, body.Hurt: widgets.Harm,
}

// Show draws some of a character's injuries.
func (b *Body) Show(s sheet.Sheet, injuries []character.Injury) {
	c := s.Character
	look := bodyLook{s.Rules, c.IsConstruct(), c.Eyepatch}
	if look == b.look && slices.Equal(injuries, b.injuries) {
		return
	}
	b.look, b.injuries, c.Injuries = look, injuries, injuries
	drawing := body.Draw(s.Rules, c)
	var strokes []widgets.Stroke
	for _, stroke := range drawing.Strokes {
		if b.small && stroke.Role == body.Hurt {
			stroke.Weight *= 2.5
		}
		if !b.small || stroke.Role != body.Detail {
			strokes = append(strokes, widgets.Stroke{Path: stroke.Path, Weight: stroke.Weight, Ink: bodyInks[stroke.Role]})
		}
	}
	var spots []widgets.Spot
	if !b.small {
		for _, spot := range drawing.Spots {
			spots = append(spots, widgets.Spot{X: spot.X, Y: spot.Y, Text: describeSpot(s, spot)})
		}
	}
	b.Set(strokes, spots)
}

func describeSpot(s sheet.Sheet, spot body.Spot) string {
	var lines []string
	for _, injury := range s.Injuries {
		if slices.Contains(spot.Injuries, injury.ID) {
			lines = append(lines, injury.Name+". "+injury.Text+" "+injury.CuredBy())
		}
	}
	return strings.Join(lines, "\n")
}
