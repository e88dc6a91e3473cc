package widgets

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"
)

// Segment is a share of a bar. With no ink it is empty.
type Segment struct {
	Share float64
	Ink   Ink
}

// Segments is a bar in parts, such as the chances of a roll or the marks of a quest.
type Segments struct {
	widget.BaseWidget
	parts       []Segment
	height, gap float32
}

// NewSegments makes a bar of a height, with a gap between its parts.
func NewSegments(height, gap float32) *Segments {
	s := &Segments{height: height, gap: gap}
	s.ExtendBaseWidget(s)
	return s
}

// Set changes the parts, whose shares add up to 1.
func (s *Segments) Set(parts ...Segment) {
	parts = slices.DeleteFunc(parts, func(part Segment) bool { return part.Share <= 0 })
	if !slices.Equal(parts, s.parts) {
		s.parts = parts
		s.Refresh()
	}
}

// Fill shows equal parts, of which the first few are in an ink.
func (s *Segments) Fill(filled, count int, ink Ink) {
	parts := slices.Repeat([]Segment{{Share: 1 / float64(count)}}, count)
	for i := range min(filled, count) {
		parts[i].Ink = ink
	}
	s.Set(parts...)
}

// CreateRenderer is for Fyne.
func (s *Segments) CreateRenderer() fyne.WidgetRenderer {
	var boxes []*canvas.Rectangle
	return render(s, fixedSize(0, s.height), func(size fyne.Size) (objects []fyne.CanvasObject) {
		left, room := float32(0), max(0, size.Width-s.gap*float32(len(s.parts)-1))
		for i, part := range s.parts {
			if i == len(boxes) {
				boxes = append(boxes, &canvas.Rectangle{})
			}
			ink, width := part.Ink, room*float32(part.Share)
			if ink == "" {
				ink = track
			}
			paint(boxes[i], ink, noInk, 0, s.height/4)
			place(boxes[i], left, (size.Height-s.height)/2, width, s.height)
			left += width + s.gap
			objects = append(objects, boxes[i])
		}
		return objects
	})
}
