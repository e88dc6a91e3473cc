package export

import (
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"unbowed/rules/words"
)

// run is text in one style.
type run struct {
	text  string
	style style
}

// line is glyphs that fit side by side. They are shared, and never changed in place.
type line []glyph

func (l line) width() float64 {
	width := 0.0
	for _, g := range l {
		width += g.width
	}
	return width
}

// draw starts the line at the left end of a baseline.
func (l line) draw(p *page, x, baseline float64) {
	l = l.visual()
	for start, end := 0, 0; start < len(l); start = end {
		if g := l[start]; g.outline != nil {
			p.outlines = append(p.outlines, placedOutline{g.outline, point{x, baseline}, g.style, g.width})
			x, end = x+g.width, end+1
			continue
		}
		if g := l[start]; g.field != nil {
			p.field(*g.field, point{x, baseline - g.field.baseline()})
			x, end = x+g.width, end+1
			continue
		}
		if isMark(l[start].char) {
			p.mark(l[start].char, x, baseline)
			x, end = x+markWidth, end+1
			continue
		}
		chars := make([]byte, 0, 256)
		for ; end < len(l) && l[end].style == l[start].style && !isMark(l[end].char) && l[end].outline == nil && l[end].field == nil; end++ {
			chars = utf8.AppendRune(chars, l[end].char)
		}
		p.texts = append(p.texts, text{point{x, baseline}, run{string(chars), l[start].style}})
		x += l[start:end].width()
	}
}

func (l line) drawCentred(p *page, centre, baseline float64) { l.draw(p, centre-l.width()/2, baseline) }

// set turns runs into glyphs, line breaks included. Each run has its own
// direction, so that a right-to-left name leaves the words around it in place.
func (t *typesetter) set(runs ...run) line {
	if len(runs) == 1 {
		return t.setRun(runs[0])
	}
	parts := make([]line, len(runs))
	for i, r := range runs {
		parts[i] = t.setRun(r)
	}
	return slices.Concat(parts...)
}

func (t *typesetter) widthOf(runs []run) (width float64) {
	for _, r := range runs {
		width += t.setRun(r).width()
	}
	return width
}

// setRun remembers short runs, since most of a sheet's words are the same on every sheet.
func (t *typesetter) setRun(r run) line {
	const short = 300
	if known, ok := t.runs[r]; ok {
		return known
	}
	glyphs := make(line, 0, len(r.text))
	// Composed letters, because gofpdf does not position accents.
	for i, paragraph := range strings.Split(norm.NFC.String(words.Visible(r.text)), "\n") {
		if i > 0 {
			glyphs = append(glyphs, glyph{char: '\n'})
		}
		glyphs = t.extend(glyphs, paragraph, r.style)
	}
	if t.runs == nil {
		t.runs = make(map[run]line)
	}
	if glyphs = slices.Clip(glyphs); len(r.text) <= short {
		t.runs[r] = glyphs
	}
	return glyphs
}

func (t *typesetter) extend(glyphs line, paragraph string, s style) line {
	start := len(glyphs)
	for _, char := range paragraph {
		if invisible(char) {
			continue
		}
		g, ok := t.embedded(char, s)
		if !ok {
			return append(glyphs[:start], t.shape([]rune(paragraph), s)...)
		}
		glyphs = append(glyphs, g)
	}
	return glyphs
}

// wrap breaks at spaces, and inside a word only if it is wider than a line.
func (l line) wrap(width float64) []line {
	var lines []line
	for len(l) > 0 {
		end, resume := l.breakAt(width)
		lines, l = append(lines, l[:end]), l[resume:]
	}
	return lines
}

func (l line) breakAt(width float64) (end, resume int) {
	for i, g := range l {
		switch {
		case g.char == '\n':
			return i, i + 1
		// A number stays with its degrees.
		case g.char == ' ' && (i+1 == len(l) || l[i+1].char != '°'):
			end, resume = i, i+1
		case g.opens && resume != i:
			end, resume = i, i
		}
		if width -= g.width; width >= 0 || i == 0 {
			continue
		}
		if end > 0 {
			return end, resume
		}
		return i, i
	}
	return len(l), len(l)
}

// shortened ends in an ellipsis if it is too wide. It is only for repeating text that is in full elsewhere.
func (l line) shortened(t *typesetter, width float64) line {
	if l.width() <= width {
		return l
	}
	dots := t.glyph('…', l[0].style)
	end, _ := l.breakAt(width - dots.width)
	return append(l[:end:end], dots)
}
