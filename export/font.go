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
)

type face int

const (
	regular face = iota
	bold
	heading
)

var faceFiles = [][]byte{regular: assets.Regular, bold: assets.Bold, heading: assets.Heading}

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
	standIn             = '\ufffd'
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

// glyph is a character in the face that has it.
type glyph struct {
	char  rune
	style style
	width float64
}

// typesetter measures text, and remembers what it could not draw.
type typesetter struct {
	buffer  sfnt.Buffer
	missing []rune
}

func (t *typesetter) glyph(char rune, s style) glyph {
	if isMark(char) {
		return glyph{char, s, markWidth}
	}
	tried := []face{s.face}
	if s.face == heading {
		tried = append(tried, bold)
	}
	for _, s.face = range tried {
		if width, ok := t.advance(char, s); ok {
			return glyph{char, s, width}
		}
	}
	if !slices.Contains(t.missing, char) {
		t.missing = append(t.missing, char)
	}
	width, _ := t.advance(standIn, s)
	return glyph{standIn, s, width}
}

func (t *typesetter) advance(char rune, s style) (float64, bool) {
	const em = 1000
	parsed := parsedFaces()[s.face]
	index, err := parsed.GlyphIndex(&t.buffer, char)
	if err != nil || index == 0 || char > lastPrintable {
		return 0, false
	}
	advance, err := parsed.GlyphAdvance(&t.buffer, index, fixed.I(em), font.HintingNone)
	return float64(advance.Round()) / em * s.size * millimetresPerPoint, err == nil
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
	return []string{"The sheet's fonts cannot draw " + strings.Join(names, ", ") + ". A question mark in a diamond stands in."}
}
