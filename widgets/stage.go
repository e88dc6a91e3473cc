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
	bubble  *bubble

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
	s := &Stage{content: content, hints: &fyne.Container{}, bubble: newBubble()}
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
	forgetMeasurements()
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
