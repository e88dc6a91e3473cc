// Package body draws a character's figure with each injury where it is, for the window and for paper.
package body

import (
	"cmp"
	"slices"

	"github.com/srwiley/rasterx"

	"unbowed/assets/pen"
	"unbowed/rules/character"
	"unbowed/rules/ruleset"
)

// The size of a Drawing.
const Width, Height = 100.0, 220.0

// Role says what a stroke is, for each medium to choose its ink.
type Role int

// The roles.
const (
	Flesh Role = iota
	Outline
	Detail
	Hurt
)

// Stroke is a path that is drawn with a round pen, or with no weight filled.
type Stroke struct {
	Path   rasterx.Path
	Weight float64
	Role   Role
}

// Spot is a place on the body, and the injuries that show there.
type Spot struct {
	X, Y     float64
	Injuries []ruleset.MaimingID

	part ruleset.BodyPart
}

// Drawing is a figure as strokes, in the order that they are drawn.
type Drawing struct {
	Strokes []Stroke
	Spots   []Spot
}

// Draw gives a character's figure.
func Draw(rs *ruleset.Ruleset, c character.Character) (d Drawing) {
	for _, injury := range c.Injuries {
		d.place(injury.ID, cmp.Or(rs.Maiming(injury.ID).Shows, chest))
	}
	built := person
	if c.IsConstruct() {
		built = construct
	}
	d.halves(built.trunk)
	d.halves(built.head)
	d.side(built, leftSide, leftHand)
	d.side(built, rightSide, rightHand)
	for _, spot := range d.Spots {
		d.hurt(spot, c.Eyepatch)
	}
	return d
}

var (
	leftSide  = rasterx.Identity.Translate(Width/2, 0)
	rightSide = leftSide.Scale(-1, 1)
)

const outlineWeight, detailWeight, hurtWeight = 1.3, 0.8, 2.2

func (d *Drawing) add(written string, at rasterx.Matrix2D, weight float64, role Role) {
	d.Strokes = append(d.Strokes, Stroke{pen.Trace(written, at), weight, role})
}

func (d *Drawing) spotAt(part ruleset.BodyPart) int {
	return slices.IndexFunc(d.Spots, func(spot Spot) bool { return spot.part == part })
}

func (d *Drawing) place(injury ruleset.MaimingID, part ruleset.BodyPart) {
	if d.spotAt(part) < 0 {
		d.Spots = append(d.Spots, Spot{X: Width/2 + marks[part].x, Y: marks[part].y, part: part})
	}
	spot := &d.Spots[d.spotAt(part)]
	spot.Injuries = append(spot.Injuries, injury)
}

// halves draws a part and its mirror image. Their fills overlap, so that no seam shows.
func (d *Drawing) halves(half string) {
	const overlap = -0.6
	d.add(half+"Z", leftSide.Translate(overlap, 0), 0, Flesh)
	d.add(half+"Z", rightSide.Translate(overlap, 0), 0, Flesh)
	d.add(half, leftSide, outlineWeight, Outline)
	d.add(half, rightSide, outlineWeight, Outline)
}

func (d *Drawing) side(built build, side rasterx.Matrix2D, hand ruleset.BodyPart) {
	d.add(built.lines, side, detailWeight, Detail)
	if d.spotAt(hand) < 0 {
		d.add(built.hand, side, 0, Flesh)
		d.add(built.hand, side, outlineWeight, Outline)
	}
}

func (d *Drawing) hurt(spot Spot, patched bool) {
	m, room := marks[spot.part], 3
	if spot.part == eye {
		room = 2
	}
	for i := range min(len(spot.Injuries), room) {
		at := rasterx.Identity.Translate(spot.X+float64(i)*m.across, spot.Y+float64(i)*m.down)
		if spot.part == eye && patched && i == 0 {
			d.add(patch, at, 0, Hurt)
			d.add(strap, at, outlineWeight, Hurt)
			continue
		}
		d.add(m.path, at, hurtWeight, Hurt)
	}
}
