package widgets

import (
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

func (a *area) offsetUnder(at fyne.Position) int {
	margin := theme.InnerPadding()
	row := math.Floor(float64(max(0, at.Y-margin) / Body.lineHeight()))
	return a.rows().offsetAt(int(row), at.X-margin)
}

func (a *area) takeFocus() {
	if surface := canvasOf(a.field); surface != nil && !a.focused {
		surface.Focus(a.field)
	}
}

func (*area) Cursor() desktop.Cursor { return desktop.TextCursor }

func (a *area) Tapped(*fyne.PointEvent) { a.takeFocus() }

func (a *area) MouseDown(event *desktop.MouseEvent) {
	a.takeFocus()
	if event.Button == desktop.MouseButtonPrimary {
		a.moveTo(a.offsetUnder(event.Position), event.Modifier&fyne.KeyModifierShift != 0)
	}
}

func (*area) MouseUp(*desktop.MouseEvent) {}

func (a *area) Dragged(event *fyne.DragEvent) {
	// The event's own position goes stale as the text scrolls under it.
	origin := fyne.CurrentApp().Driver().AbsolutePositionForObject(a)
	a.moveTo(a.offsetUnder(event.AbsolutePosition.Subtract(origin)), true)
}

func (*area) DragEnd() {}

func (a *area) DoubleTapped(event *fyne.PointEvent) {
	offset := a.offsetUnder(event.Position)
	a.anchor = wordStart(a.field.Text, offset)
	a.moveTo(wordEnd(a.field.Text, offset), true)
}

func (a *area) TappedSecondary(event *fyne.PointEvent) {
	clipboard := fyne.CurrentApp().Clipboard()
	item := func(label string, shortcut fyne.Shortcut) *fyne.MenuItem {
		return fyne.NewMenuItem(label, func() { a.TypedShortcut(shortcut) })
	}
	menu := fyne.NewMenu("",
		item("Cut", &fyne.ShortcutCut{Clipboard: clipboard}), item("Copy", &fyne.ShortcutCopy{Clipboard: clipboard}),
		item("Paste", &fyne.ShortcutPaste{Clipboard: clipboard}), item("Select all", &fyne.ShortcutSelectAll{}))
	widget.ShowPopUpMenuAtPosition(menu, canvasOf(a.field), event.AbsolutePosition)
}
