package widgets

import (
	"time"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// control is what all pressable things share: pointer, keyboard, focus and a hint.
type control struct {
	widget.BaseWidget
	// OnTapped runs on a click, Space or Enter.
	OnTapped func()

	self             fyne.Widget
	held             *Held
	hovered, focused bool
	// blocked is why the control cannot be used. It still takes the focus, so
	// that the reason can be read without a mouse.
	blocked string
	hint    string
	// drawHint makes a hint that is more than words.
	drawHint func() fyne.CanvasObject
	// wary is when the control starts taking clicks again; spurned marks one that came before.
	wary             time.Time
	spurned, shifted bool
	// mistaken marks digits typed at it, whose Enter was meant for a field.
	mistaken bool
}

func (c *control) extend(self fyne.Widget, tapped func()) {
	c.self, c.OnTapped = self, tapped
	c.ExtendBaseWidget(self)
}

// Block disables the control for a reason, or enables it for none.
func (c *control) Block(reason string) {
	if reason != c.blocked {
		c.unhint()
	}
	update(c.self, &c.blocked, reason)
}

// Hint gives words to show while the control is pointed at or focused.
func (c *control) Hint(text string) { c.hint, c.drawHint = text, nil }

func (c *control) showHint() {
	stage := stageOf(c.self)
	switch {
	case stage == nil:
	case c.blocked != "":
		stage.sayHint(c.self, c.blocked)
	case c.hint != "":
		stage.sayHint(c.self, c.hint)
	case c.drawHint != nil:
		stage.showHint(c.self, c.drawHint())
	}
}

func (c *control) unhint() {
	if stage := stageOf(c.self); stage != nil {
		stage.hideHint(c.self)
	}
}

// Press does what a click would.
func (c *control) Press() {
	if c.blocked != "" || c.OnTapped == nil {
		c.showHint()
		return
	}
	c.unhint()
	defer noteInput(canvasOf(c.self))
	c.OnTapped()
}

// lastClick is where the mouse last went down on any control.
var lastClick fyne.Position

// SpurnDoubleClick ignores the second half of a double click, for a control
// that has just appeared under the pointer.
func (c *control) SpurnDoubleClick() { c.wary = time.Now().Add(300 * time.Millisecond) }

// MouseDown is for Fyne.
func (c *control) MouseDown(event *desktop.MouseEvent) {
	const slip = 8
	moved := event.AbsolutePosition.Subtract(lastClick)
	c.spurned = time.Now().Before(c.wary) && max(moved.X, -moved.X, moved.Y, -moved.Y) <= slip
	c.shifted, lastClick = event.Modifier&fyne.KeyModifierShift != 0, event.AbsolutePosition
}

// Shifted reports that Shift is held for the click under way.
func (c *control) Shifted() bool { return c.shifted }

// MouseUp is for Fyne.
func (*control) MouseUp(*desktop.MouseEvent) {}

// Tapped is for Fyne.
func (c *control) Tapped(*fyne.PointEvent) {
	if c.spurned {
		return
	}
	// A field being typed in hands over its text first.
	if surface := canvasOf(c.self); surface != nil {
		UseKeyboard(surface, false)
		surface.Unfocus()
	}
	c.Press()
	c.shifted = false
}

// TypedKey is for Fyne.
func (c *control) TypedKey(key *fyne.KeyEvent) {
	UseKeyboard(canvasOf(c.self), true)
	if by := map[fyne.KeyName]int{fyne.KeyDown: 1, fyne.KeyUp: -1}[key.Name]; by != 0 && stageOf(c.self) != nil {
		if cell := inColumn(stageOf(c.self).content, c.self, by); cell != nil {
			canvasOf(c.self).Focus(cell)
			return
		}
	}
	switch key.Name {
	case fyne.KeySpace, fyne.KeyReturn, fyne.KeyEnter:
		if Repeats(key.Name) {
			return
		}
		if !c.mistaken {
			c.Press()
		} else if stage := stageOf(c.self); stage != nil {
			stage.sayHint(c.self, "No field took that number, so nothing was done.")
		}
		c.mistaken = false
	case fyne.KeyDown, fyne.KeyRight:
		canvasOf(c.self).FocusNext()
	case fyne.KeyUp, fyne.KeyLeft:
		canvasOf(c.self).FocusPrevious()
	case fyne.KeyPageDown:
		page(c.self, 1)
	case fyne.KeyPageUp:
		page(c.self, -1)
	case fyne.KeyEscape:
		Escape(canvasOf(c.self))
	}
}

// TypedRune is for Fyne.
func (c *control) TypedRune(char rune) {
	c.mistaken = c.mistaken || unicode.IsDigit(char)
	if stage := stageOf(c.self); stage != nil && stage.OnStrayRune != nil {
		stage.OnStrayRune(char)
	}
}

// FocusGained is for Fyne.
func (c *control) FocusGained() {
	update(c.self, &c.focused, true)
	bringIntoView(c.self)
	c.showHint()
}

// FocusLost is for Fyne.
func (c *control) FocusLost() {
	c.mistaken = false
	update(c.self, &c.focused, false)
	c.unhint()
}

// MouseIn is for Fyne.
func (c *control) MouseIn(*desktop.MouseEvent) {
	update(c.self, &c.hovered, true)
	c.showHint()
}

// MouseMoved is for Fyne.
func (*control) MouseMoved(*desktop.MouseEvent) {}

// MouseOut is for Fyne.
func (c *control) MouseOut() {
	update(c.self, &c.hovered, false)
	c.unhint()
}

// drawState lays the hover tint and the focus ring over a control.
func (c *control) drawState(over *canvas.Rectangle, size fyne.Size, radius float32) {
	tint, ring := noInk, noInk
	if c.hovered && c.blocked == "" {
		tint = theme.ColorNameHover
	}
	if c.focused {
		ring = Plain
	}
	paint(over, tint, ring, 2, radius)
	over.Resize(size)
}

func canvasOf(o fyne.CanvasObject) fyne.Canvas { return fyne.CurrentApp().Driver().CanvasForObject(o) }
