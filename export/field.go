package export

import (
	"fmt"
	"image/color"
	"net/url"
	"strconv"
	"strings"
)

// fieldKind is what a form field takes.
type fieldKind int

const (
	numberField fieldKind = iota
	tickField
	proseField
)

// field is a place on a page that a PDF viewer lets its reader fill in.
type field struct {
	fieldName
	kind          fieldKind
	label         string
	at            point
	width, height float64
	// size is that of its type, and radius rounds its corners.
	size, radius float64
}

// fieldTint shows what can be filled in. It is the only colour that we print.
var fieldTint = color.RGBA{R: 226, G: 234, B: 250, A: 255}

func (f field) area() shape {
	return shape{points: []point{f.at, {f.at.x + f.width, f.at.y + f.height}}, radius: f.radius, weight: 0.2, shade: dim}
}

// baseline centres figures in the field's height, and is measured from its top.
func (f field) baseline() float64 {
	const figureHeight = 0.71
	return (f.height + figureHeight*f.size*millimetresPerPoint) / 2
}

// figuresWidth has room for a sum such as 23-9.
func (f field) figuresWidth() float64 {
	return float64(max(2, len(f.printed))+2) * figureWidth * f.size * millimetresPerPoint
}

// cross is the two strokes of a tick, from a corner at some point.
func (f field) cross(at point) []shape {
	inset := f.width / 4
	left, right, top, bottom := at.x+inset, at.x+f.width-inset, at.y+inset, at.y+f.height-inset
	return []shape{
		{points: []point{{left, top}, {right, bottom}}, weight: f.width / 10},
		{points: []point{{left, bottom}, {right, top}}, weight: f.width / 10},
	}
}

// fieldName holds all that it takes to apply a field, since a viewer may drop anything else of the file.
type fieldName struct {
	character, printing, key string
	// printed is the value as it went out. In a row of tick boxes it is how many were ticked, and box counts from 1.
	printed string
	box     int
}

const fieldPrefix = "unbowed"

// String has no full stop, which in a PDF would part a name from its parent's.
func (n fieldName) String() string {
	parts := []string{fieldPrefix, n.character, n.printing, n.key, n.printed, strconv.Itoa(n.box)}
	for i, part := range parts {
		parts[i] = strings.ReplaceAll(url.QueryEscape(part), ".", "%2E")
	}
	return strings.Join(parts, ":")
}

func parseFieldName(name string) (fieldName, error) {
	parts := strings.Split(name, ":")
	damaged := fmt.Errorf("the name of a field is damaged: %.80q", name)
	if len(parts) != 6 {
		return fieldName{}, damaged
	}
	var err error
	for i, part := range parts {
		if parts[i], err = url.QueryUnescape(part); err != nil {
			return fieldName{}, damaged
		}
	}
	n := fieldName{character: parts[1], printing: parts[2], key: parts[3], printed: parts[4]}
	if n.box, err = strconv.Atoi(parts[5]); err != nil {
		return fieldName{}, damaged
	}
	return n, nil
}

// ticks is how many boxes of its row were ticked when it was printed.
func (n fieldName) ticks() int {
	count, _ := strconv.Atoi(n.printed) // What is no number has no ticks.
	return count
}

func (n fieldName) ticked() bool { return n.box > 0 && n.box <= n.ticks() }
