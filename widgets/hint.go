package widgets

import "fyne.io/fyne/v2"

const hintWidth = 300

// bubble holds each of a stage's hints in turn, since Fyne would keep a new one for a minute after it had gone.
type bubble struct {
	view, holder *fyne.Container
	words        *Text
}

func newBubble() *bubble {
	panel := newPanel(Deep, controlRadius)
	panel.outline, panel.weight = Line, 1
	b := &bubble{holder: Stack(), words: NewText("", Small.In(Plain))}
	b.view = Stack(panel, Pad(10, 7, b.holder))
	return b
}

// sayHint is showHint for one that is only words.
func (s *Stage) sayHint(owner fyne.CanvasObject, text string) {
	words := s.bubble.words
	words.Set(text)
	s.showHint(owner, Wide(min(hintWidth, words.style.Width(text)+4), words))
}

// showHint floats a hint under its owner, or above it where there is no room.
func (s *Stage) showHint(owner, hint fyne.CanvasObject) {
	const margin = 6
	view := s.bubble.view
	s.bubble.holder.Objects = []fyne.CanvasObject{hint}
	relayout()
	width := widthOf(view)
	height := heightOf(view, width)
	driver := fyne.CurrentApp().Driver()
	at := driver.AbsolutePositionForObject(owner).Subtract(driver.AbsolutePositionForObject(s))
	y := at.Y + owner.Size().Height + margin
	if y+height > s.Size().Height {
		y = max(0, at.Y-height-margin)
	}
	place(view, max(0, min(at.X, s.Size().Width-width-margin)), y, width, height)
	// The last hint may have had the same size, or another theme.
	view.Refresh()
	s.hinted, s.hints.Objects = owner, []fyne.CanvasObject{view}
	s.repaint()
}

func (s *Stage) hideHint(owner fyne.CanvasObject) {
	if s.hinted == owner {
		s.hinted, s.hints.Objects = nil, nil
		s.repaint()
	}
}

// repaint marks the window dirty without redrawing the whole stage's textures.
func (s *Stage) repaint() {
	if surface := canvasOf(s); surface != nil {
		surface.Refresh(s.hints)
	}
}
