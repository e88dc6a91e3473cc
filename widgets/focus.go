package widgets

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// UseKeyboard notes whether the player is working by keys. While they are, the focus is never left on nothing.
func UseKeyboard(surface fyne.Canvas, inUse bool) {
	if surface == nil {
		return
	}
	if stage, ok := surface.Content().(*Stage); ok {
		stage.byKeyboard = inUse
	}
}

func usesKeyboard(surface fyne.Canvas) bool {
	stage, ok := surface.Content().(*Stage)
	return ok && stage.byKeyboard
}

// GoHome moves the focus to the first of the window's homes.
func GoHome(surface fyne.Canvas) {
	UseKeyboard(surface, true)
	surface.Unfocus()
	if stage, ok := surface.Content().(*Stage); ok {
		stage.Settle()
	}
}

// land gives a stray focus to the first of the stage's homes that has something harmless to use.
func (s *Stage) land(surface fyne.Canvas) {
	if !s.byKeyboard || s.Homes == nil || surface.Focused() != nil || surface.Overlays().Top() != nil {
		return
	}
	for _, home := range s.Homes() {
		usable := slices.DeleteFunc(usableIn(home), func(control fyne.Focusable) bool {
			button, is := control.(*Button)
			return is && !button.harmless()
		})
		if len(usable) == 0 || hidden(s.content, home, false) {
			continue
		}
		first := mainOf(usable)
		surface.Focus(first)
		if field, is := first.(*Entry); is {
			field.unasked = field.width > 0 && field.Text != ""
		}
		return
	}
}

// mainOf is the first control, unless that is no field and a main button follows.
func mainOf(usable []fyne.Focusable) fyne.Focusable {
	if _, isField := usable[0].(*Entry); !isField {
		for _, control := range usable {
			if button, is := control.(*Button); is && button.kind == Main {
				return button
			}
		}
	}
	return usable[0]
}

func usableIn(o fyne.CanvasObject) (usable []fyne.Focusable) {
	if !o.Visible() {
		return nil
	}
	switch o := o.(type) {
	case *fyne.Container:
		for _, child := range o.Objects {
			usable = append(usable, usableIn(child)...)
		}
	case *container.Scroll:
		return usableIn(o.Content)
	case *Entry:
		usable = append(usable, o)
	case interface {
		fyne.Focusable
		pressable() bool
	}:
		if o.pressable() {
			usable = append(usable, o)
		}
	}
	return usable
}

func (c *control) pressable() bool { return c.blocked == "" && c.OnTapped != nil }

// inColumn is the control a line below another in a grid, or above it, if there is one.
func inColumn(root, control fyne.CanvasObject, by int) fyne.Focusable {
	if scroll, is := root.(*container.Scroll); is {
		return inColumn(scroll.Content, control, by)
	}
	parent, is := root.(*fyne.Container)
	if !is {
		return nil
	}
	cells := shown(parent.Objects)
	at := slices.IndexFunc(cells, func(cell fyne.CanvasObject) bool { return holds(cell, control) })
	if at < 0 {
		return nil
	}
	layout, _ := contents(parent)
	if g, isGrid := layout.(grid); isGrid && len(usableIn(cells[at])) <= 1 {
		across, _ := g.cells(parent.Size().Width)
		if to := at + by*across; to >= 0 && to < len(cells) && len(usableIn(cells[to])) > 0 {
			return usableIn(cells[to])[0]
		}
	}
	return inColumn(cells[at], control, by)
}

// page scrolls the dialog that a control is in, whose words may have no control among them for Tab to reach.
func page(control fyne.CanvasObject, by float32) {
	if stage := stageOf(control); stage != nil && stage.pages != nil {
		scroll := stage.pages.scroll
		scroll.ScrollToOffset(scroll.Offset.AddXY(0, by*(scroll.Size().Height-controlHeight)))
	}
}

// giveBack returns the focus to what had it before a dialog opened.
func giveBack(surface fyne.Canvas, opener fyne.Focusable) {
	stage := frontStage(surface)
	if stage == nil || surface.Focused() != nil {
		return
	}
	if o, had := opener.(fyne.CanvasObject); had && usesKeyboard(surface) && holds(stage.content, o) {
		surface.Focus(opener)
	}
	stage.land(surface)
}

// holds reports a target that is in a tree, and shown.
func holds(root, target fyne.CanvasObject) bool {
	return hidden(root, target, true) && !hidden(root, target, false)
}
