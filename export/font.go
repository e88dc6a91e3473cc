package export

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"unbowed/assets"
	"unbowed/assets/direction"
)

type face int

const (
	regular face = iota
	bold
	heading
	italic
)

var faceFiles = [][]byte{regular: assets.Regular, bold: assets.Bold, heading: assets.Heading, italic: assets.Italic}

var parsedFaces = sync.OnceValue(func() []*sfnt.Font {
	var fonts []*sfnt.Font
	for _, file := range faceFiles {
		parsed, err := sfnt.Parse(file)
		if err != nil {
			panic("a built-in font is broken: " + err.Error())
		}
		fonts = append(fonts, parsed)
	}
	return fonts
})

const (
	millimetresPerPoint = 25.4 / 72
	// em is the size of type in the units of an outline.
	em      = 1000
	standIn = '\ufffd'
	// lastPrintable is as far as gofpdf goes without a panic.
	lastPrintable = 0xFFFF
)

// style is how text looks; its size is in points.
type style struct {
	face  face
	size  float64
	shade grey
}

func (s style) leading() float64 { return s.size * millimetresPerPoint * 1.38 }

// unit is a thousandth of an em, in millimetres.
func (s style) unit() float64 { return s.size * millimetresPerPoint / em }

// glyph is a character in the face that has it, or an outline from a system font.
type glyph struct {
	char  rune
	level direction.Level
	// opens marks a place other than a space where a line may start.
	opens   bool
	style   style
	width   float64
	outline *outline
	field   *field
}

// typesetter measures text, and remembers what it could not draw.
type typesetter struct {
	buffer sfnt.Buffer
	// advances are by face, and negative for a character that it lacks.
	advances [italic + 1]map[rune]float64
	runs     map[run]line
	paths    map[placedGlyph]path
	missing  []rune
	// fields are those that stand in text as characters.
	fields []field
}

func (t *typesetter) glyph(char rune, s style) glyph {
	g, ok := t.embedded(char, s)
	if ok {
		return g
	}
	if !slices.Contains(t.missing, char) {
		t.missing = append(t.missing, char)
	}
	g, _ = t.embedded(standIn, s)
	return g
}

func (t *typesetter) embedded(char rune, s style) (glyph, bool) {
	if isMark(char) {
		return glyph{char: char, style: s, width: markWidth}, true
	}
	if f, isField := t.fieldOf(char); isField {
		return f.glyph(char, s), true
	}
	advance := t.advance(char, s.face)
	if advance < 0 && s.face == heading {
		s.face = bold
		advance = t.advance(char, bold)
	}
	return glyph{char: char, style: s, width: advance * s.unit()}, advance >= 0
}

func (t *typesetter) advance(char rune, f face) float64 {
	if known, ok := t.advances[f][char]; ok {
		return known
	}
	if t.advances[f] == nil {
		t.advances[f] = make(map[rune]float64)
	}
	t.advances[f][char] = -1
	parsed := parsedFaces()[f]
	if index, err := parsed.GlyphIndex(&t.buffer, char); err == nil && index != 0 && char <= lastPrintable {
		if advance, err := parsed.GlyphAdvance(&t.buffer, index, fixed.I(em), font.HintingNone); err == nil {
			t.advances[f][char] = float64(advance.Round())
		}
	}
	return t.advances[f][char]
}

func (t *typesetter) warnings() []string {
	const named = 12
	if len(t.missing) == 0 {
		return nil
	}
	var names []string
	for _, char := range t.missing[:min(named, len(t.missing))] {
		names = append(names, fmt.Sprintf("%c (%U)", char, char))
	}
	if more := len(t.missing) - named; more > 0 {
		names = append(names, fmt.Sprintf("and %d more", more))
	}
	return []string{"No font here can draw " + strings.Join(names, ", ") + ". A question mark in a diamond stands in."}
}
