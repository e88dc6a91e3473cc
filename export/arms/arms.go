// Package arms gives everyone a face: a shield whose field follows from an id,
// with an emblem for the class.
package arms

import (
	"crypto/sha256"
	"image/color"

	"github.com/srwiley/rasterx"

	"unbowed/assets/pen"
	"unbowed/rules/ruleset"
	"unbowed/rules/sheet"
)

// Emblem is the figure on a shield. The empty one suits any class, and a foe.
type Emblem = ruleset.Emblem

// EmblemOf is that of the character's first class.
func EmblemOf(s sheet.Sheet) Emblem {
	classes := s.Character.Classes()
	if len(classes) == 0 {
		return ""
	}
	return EmblemOfClass(s.Rules, classes[0].Class)
}

// EmblemOfClass is the one that the rules name for a class.
func EmblemOfClass(rs *ruleset.Ruleset, class ruleset.ClassID) Emblem {
	return rs.Class(class).Emblem
}

// The side of a Drawing's square, and the weights of its lines.
const (
	Side         = 100.0
	RimWeight    = 4.0
	EmblemWeight = 4.2
)

// Drawing is arms as paths.
// Division is the part of the shield that has the second tincture.
type Drawing struct {
	Shield, Division, Emblem rasterx.Path

	field, second, rim, figure color.RGBA
}

var (
	gold      = color.RGBA{0xe3, 0xb0, 0x4b, 0xff}
	paleGold  = color.RGBA{0xf8, 0xdc, 0x94, 0xff}
	soot      = color.RGBA{0x2b, 0x17, 0x1b, 0xff}
	blood     = color.RGBA{0xb5, 0x39, 0x3a, 0xff}
	paleBlood = color.RGBA{0xf5, 0xa0, 0xa4, 0xff}

	// All are dark, so that a gold emblem stands out on any two.
	tinctures = []color.RGBA{
		{0x26, 0x42, 0x86, 0xff}, // blue
		{0x8c, 0x24, 0x2e, 0xff}, // red
		{0x1f, 0x62, 0x3a, 0xff}, // green
		{0x60, 0x2e, 0x80, 0xff}, // purple
		{0x24, 0x22, 0x2b, 0xff}, // black
		{0x8e, 0x48, 0x16, 0xff}, // tawny
		{0x14, 0x62, 0x72, 0xff}, // teal
	}
)

// Foe is the id of every foe's arms, which are red on black so that a side is known at a glance.
const Foe = "foe"

// Draw gives the same arms for the same id, on every machine.
func Draw(id string, emblem Emblem) Drawing {
	hash := sha256.Sum256([]byte(id))
	field := int(hash[0]) % len(tinctures)
	// Counting on from the field's tincture never comes round to it again.
	second := (field + 1 + int(hash[1])%(len(tinctures)-1)) % len(tinctures)
	drawing := Drawing{
		Shield:   pen.Trace(shield, rasterx.Identity),
		Division: pen.Trace(divisions[int(hash[2])%len(divisions)], rasterx.Identity),
		Emblem:   pen.Trace(emblemPath(emblem), rasterx.Identity.Translate(Side/2, emblemCentre)),
		field:    tinctures[field],
		second:   tinctures[second],
		rim:      gold,
		figure:   paleGold,
	}
	if id == Foe {
		drawing.field, drawing.second, drawing.rim, drawing.figure = soot, soot, blood, paleBlood
	}
	return drawing
}
