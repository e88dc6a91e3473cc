package widgets

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
)

// Stage is the root of a window or a dialog. It floats hints over its content,
// which Fyne has no tooltips for.
type Stage struct {
	widget.BaseWidget
	// Homes gives the places for a stray focus to land in, best first.
	Homes func() []fyne.CanvasObject
	// OnStrayRune hears what is typed while a control that takes no text has the focus.
	OnStrayRune func(rune)

	content fyne.CanvasObject
	hints   *fyne.Container
	hinted  fyne.CanvasObject

	onEscape, onEnter, onInput func()
	onKeyDown                  func(*fyne.KeyEvent)
	// pages is what Page Up and Page Down move in a dialog.
	pages      *Scroller
	byKeyboard bool

	// settled is the count of changes as of the last layout.
	settled  int
	settling bool
}

// NewStage holds some content.
func NewStage(content fyne.CanvasObject) *Stage {
	s := &Stage{content: content, hints: &fyne.Container{}}
	s.ExtendBaseWidget(s)
	return s
}

// hidden reports a target that lies in the tree but out of sight.
func hidden(root, target fyne.CanvasObject, unseen bool) bool {
	unseen = unseen || !root.Visible()
	if root == target {
		return unseen
	}
	switch root := root.(type) {
	case *fyne.Container:
		return slices.ContainsFunc(root.Objects, func(child fyne.CanvasObject) bool { return hidden(child, target, unseen) })
	case *container.Scroll:
		return hidden(root.Content, target, unseen)
	case *List:
		for row, index := range root.showing {
			if hidden(row, target, unseen || index >= root.Length()) {
				return true
			}
		}
	}
	return false
}

// CreateRenderer is for Fyne.
func (s *Stage) CreateRenderer() fyne.WidgetRenderer {
	return stageRenderer{s}
}

type stageRenderer struct{ *Stage }

func (r stageRenderer) Destroy()                     {}
func (r stageRenderer) Objects() []fyne.CanvasObject { return []fyne.CanvasObject{r.content, r.hints} }
func (r stageRenderer) Refresh()                     { r.Settle() }

// MinSize is what Fyne asks before each frame.
func (r stageRenderer) MinSize() fyne.Size {
	r.catchUp()
	return fyne.NewSize(480, 320)
}

func (r stageRenderer) Layout(size fyne.Size) {
	r.content.Resize(size)
	r.hints.Resize(size)
}

// stageOf finds the stage in front, which is the only one that takes input.
func stageOf(o fyne.CanvasObject) *Stage { return frontStage(canvasOf(o)) }

func frontStage(surface fyne.Canvas) *Stage {
	if surface == nil {
		return nil
	}
	front := surface.Overlays().Top()
	if front == nil {
		front = surface.Content()
	}
	stage, _ := front.(*Stage)
	return stage
}

// Escape closes the dialog in front, or else drops the focus.
func Escape(surface fyne.Canvas) {
	if stage := frontStage(surface); stage != nil && stage.onEscape != nil {
		stage.onEscape()
	} else if surface != nil {
		UseKeyboard(surface, false)
		surface.Unfocus()
	}
}

func bringIntoView(o fyne.CanvasObject) {
	if stage := stageOf(o); stage != nil {
		stage.catchUp()
		scrollTo(stage.content, o)
	}
}

const hintWidth = 300

func hintText(text string) fyne.CanvasObject {
	style := Small.In(Plain)
	return Wide(min(hintWidth, style.measure(text).Width+4), NewText(text, style))
}

// showHint floats a hint under its owner, or above it where there is no room.
func (s *Stage) showHint(owner, hint fyne.CanvasObject) {
	const margin = 6
	panel := newPanel(Deep, controlRadius)
	panel.outline, panel.weight = Line, 1
	bubble := Stack(panel, Pad(10, 7, hint))
	width := widthOf(bubble)
	height := heightOf(bubble, width)
	driver := fyne.CurrentApp().Driver()
	at := driver.AbsolutePositionForObject(owner).Subtract(driver.AbsolutePositionForObject(s))
	y := at.Y + owner.Size().Height + margin
	if y+height > s.Size().Height {
		y = max(0, at.Y-height-margin)
	}
	place(bubble, max(0, min(at.X, s.Size().Width-width-margin)), y, width, height)
	s.hinted, s.hints.Objects = owner, []fyne.CanvasObject{bubble}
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
