// Package export lays characters and tables out as pages of drawing operations,
// and draws pages as a PDF or an image. It also writes them as text.
package export

import (
	"image/color"
	"slices"
	"strings"

	"unbowed/rules/words"
)

// Paper is a paper size.
type Paper string

// The paper sizes.
const (
	A4     Paper = "a4"
	Letter Paper = "letter"
	// phoneScreen is so narrow that a phone, which fits a page to its width, shows our smallest type at 12 pixels of 390.
	phoneScreen Paper = "phone"
)

// Papers lists the paper sizes.
func Papers() []Paper { return []Paper{A4, Letter} }

// PaperIn is the usual paper of a region, such as "US".
func PaperIn(region string) Paper {
	if slices.Contains(strings.Fields("BZ CA CL CO CR GT MX NI PA PH PR SV US VE"), region) {
		return Letter
	}
	return A4
}

// Name is "A4" or "Letter".
func (p Paper) Name() string { return words.Capital(string(p)) }

// size is in millimetres, as are all lengths here but type sizes.
func (p Paper) size() (width, height float64) {
	switch p {
	case Letter:
		return 215.9, 279.4
	case phoneScreen:
		return 74, 180
	}
	return 210, 297
}

const margin = 12.0

func (p Paper) margin() float64 {
	if p == phoneScreen {
		return 3
	}
	return margin
}

// grey is a shade from 0, black, to 255.
type grey int

const (
	black grey = 0
	dim   grey = 80
	faint grey = 150
	tint  grey = 222
)

// RGBA makes a grey a colour.
func (g grey) RGBA() (red, green, blue, alpha uint32) { return color.Gray{Y: uint8(g)}.RGBA() }

type point struct{ x, y float64 }

// page is all that is drawn on one side of paper.
type page struct {
	texts     []text
	shapes    []shape
	outlines  []placedOutline
	pictures  []picture
	drawings  []drawing
	fields    []field
	bookmarks []bookmark
}

// placedOutline is placed as text is.
type placedOutline struct {
	*outline
	at    point
	style style
	width float64
}

type bookmark struct {
	title string
	y     float64
}

func (p *page) bookmark(title string, y float64) {
	p.bookmarks = append(p.bookmarks, bookmark{title, y})
}

// The pattern of a dashed line.
const dash, dashGap = 0.8, 0.7

// text is a run in one font, placed by the left end of its baseline.
type text struct {
	at point
	run
}

// shape is a line through points, or with a radius the rounded box between two.
type shape struct {
	points []point
	radius float64
	closed bool
	filled bool
	dashed bool
	weight float64
	shade  grey
}

// Pages is a laid-out document.
type Pages struct {
	title string
	paper Paper
	pages []*page
	// refusal is why there are no pages, for PDF to give.
	refusal error
	// Warnings name the characters that no font could draw.
	Warnings []string
	// Attachments go into the PDF.
	Attachments []Attachment
}

// Count is the number of pages.
func (p Pages) Count() int { return len(p.pages) }

// Fillable reports pages with form fields.
func (p Pages) Fillable() bool {
	return slices.ContainsFunc(p.pages, func(p *page) bool { return len(p.fields) > 0 })
}

// Aspect is a page's height over its width.
func (p Pages) Aspect() float64 {
	width, height := p.paper.size()
	return height / width
}

func (p *page) rule(x, y, width, weight float64, shade grey) {
	p.shapes = append(p.shapes, shape{points: []point{{x, y}, {x + width, y}}, weight: weight, shade: shade})
}

func (p *page) box(x, y, width, height float64) {
	p.shapes = append(p.shapes, shape{points: []point{{x, y}, {x + width, y + height}}, radius: 1.8, weight: 0.3})
}

// pencilBox is a box for a value that changes in play.
func (p *page) pencilBox(x, y, width, height float64) {
	p.shapes = append(p.shapes, shape{
		points: []point{{x, y}, {x + width, y + height}}, radius: 1.8, weight: 0.2, dashed: true, shade: dim,
	})
}

// field draws a form field's edge on the page itself, where no viewer redraws it.
func (p *page) field(f field, at point) {
	f.at = at
	p.fields, p.shapes = append(p.fields, f), append(p.shapes, f.area())
}

func (p *page) diamond(centre point, radius float64, filled bool) {
	x, y := centre.x, centre.y
	p.shapes = append(p.shapes, shape{
		points: []point{{x, y - radius}, {x + radius, y}, {x, y + radius}, {x - radius, y}},
		closed: true, filled: filled, weight: 0.3,
	})
}

// Tick boxes are set as characters, so that they wrap with their words.
const (
	emptyBox  = '☐'
	tickedBox = '☒'
	markWidth = 3.5
)

func isMark(char rune) bool { return char == emptyBox || char == tickedBox }

func (p *page) mark(char rune, x, baseline float64) {
	const size = 2.6
	left, right, top, bottom := x+0.3, x+0.3+size, baseline-size+0.2, baseline+0.2
	p.shapes = append(p.shapes, shape{
		points: []point{{left, top}, {right, top}, {right, bottom}, {left, bottom}}, closed: true, weight: 0.2,
	})
	if char == tickedBox {
		p.shapes = append(p.shapes,
			shape{points: []point{{left, top}, {right, bottom}}, weight: 0.2},
			shape{points: []point{{left, bottom}, {right, top}}, weight: 0.2})
	}
}
