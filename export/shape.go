package export

import (
	"slices"
	"unicode"

	"unbowed/assets/direction"

	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/language"
	"github.com/go-text/typesetting/segmenter"
	"github.com/go-text/typesetting/shaping"
	"github.com/go-text/typesetting/unicodedata"
	"golang.org/x/image/math/fixed"
)

// outline is characters that a system font draws as one: a letter with its
// marks, or a ligature. Its path is in thousandths of an em from the baseline.
type outline struct {
	chars string
	path  path
}

func invisible(char rune) bool {
	return char > unicode.MaxASCII && unicode.In(char, unicode.Variation_Selector, unicode.Cf)
}

// shape sets a paragraph that the embedded fonts cannot set alone.
func (t *typesetter) shape(chars []rune, s style) line {
	system.Lock()
	defer system.Unlock()
	levels, faces, opens := direction.Levels(chars), t.facesFor(chars, s), breaksIn(chars)
	var glyphs line
	for start, end := 0, 0; start < len(chars); start = end {
		end++
		if faces[start] == nil {
			char := chars[start]
			if levels[start].Backward() {
				char, _ = unicodedata.LookupMirrorChar(char)
			}
			if !invisible(char) {
				g := t.glyph(char, s)
				g.level, g.opens = levels[start], opens[start]
				glyphs = append(glyphs, g)
			}
			continue
		}
		script := language.LookupScript(chars[start])
		for ; end < len(chars) && faces[end] == faces[start] && levels[end] == levels[start]; end++ {
			if next := language.LookupScript(chars[end]); !definite(script) {
				script = next
			} else if definite(next) && next != script {
				break
			}
		}
		input := shaping.Input{Text: chars, RunStart: start, RunEnd: end, Face: faces[start], Size: fixed.I(em), Script: script}
		if levels[start].Backward() {
			input.Direction = di.DirectionRTL
		}
		for first, g := range t.clusters(input, s) {
			if g.outline != nil {
				g.level, g.opens = levels[start], opens[start+first]
				glyphs = append(glyphs, g)
			}
		}
	}
	return glyphs
}

// facesFor leaves nil the characters that are not for a system font to draw.
func (t *typesetter) facesFor(chars []rune, s style) []*font.Face {
	faces := make([]*font.Face, len(chars))
	for i, char := range chars {
		follows := i > 0 && faces[i-1] != nil
		switch _, embedded := t.embedded(char, s); {
		case follows && (invisible(char) || unicode.IsMark(char) && draws(faces[i-1], char)):
			faces[i] = faces[i-1]
		case !embedded && !invisible(char):
			faces[i] = system.find(char, s.face)
		}
	}
	return faces
}

// breaksIn marks where a line may start, for the scripts that have no spaces.
func breaksIn(chars []rune) []bool {
	var cutter segmenter.Segmenter
	cutter.Init(chars)
	opens := make([]bool, len(chars))
	for lines := cutter.LineIterator(); lines.Next(); {
		opens[lines.Line().Offset] = true
	}
	return opens
}

// clusters has a place for each character, filled for those that start a cluster.
func (t *typesetter) clusters(input shaping.Input, s style) line {
	glyphs := make(line, input.RunEnd-input.RunStart)
	for _, shaped := range system.shaper.Shape(input).Glyphs {
		g := &glyphs[shaped.ClusterIndex-input.RunStart]
		if g.outline == nil {
			chars := input.Text[shaped.ClusterIndex:min(shaped.ClusterIndex+shaped.RuneCount, input.RunEnd)]
			*g = glyph{style: s, outline: &outline{chars: string(chars)}}
		}
		origin := point{g.width/s.unit() + float64(shaped.XOffset)/64, -float64(shaped.YOffset) / 64}
		traced := t.trace(placedGlyph{input.Face, shaped.GlyphID, origin})
		if g.outline.path == nil {
			g.outline.path = traced
		} else {
			g.outline.path = slices.Concat(g.outline.path, traced)
		}
		g.width += float64(shaped.XAdvance) / 64 * s.unit()
	}
	return glyphs
}

// placedGlyph is one of a system font, at its place in a cluster.
type placedGlyph struct {
	face   *font.Face
	id     font.GID
	origin point
}

// trace remembers each path, since a long text has the same few thousand letters over and over.
func (t *typesetter) trace(g placedGlyph) path {
	traced, known := t.paths[g]
	if known {
		return traced
	}
	scale := em / float64(g.face.Upem())
	for _, segment := range segments(g.face, g.id) {
		var points []point
		for _, p := range segment.ArgsSlice() {
			points = append(points, point{g.origin.x + float64(p.X)*scale, g.origin.y - float64(p.Y)*scale})
		}
		traced.through(segment.Op == opentype.SegmentOpMoveTo, points)
	}
	if t.paths == nil {
		t.paths = make(map[placedGlyph]path)
	}
	t.paths[g] = traced
	return traced
}

// definite is false for spaces, marks and the like, which take the script of their neighbours.
func definite(s language.Script) bool { return s != language.Common && s != language.Inherited }
