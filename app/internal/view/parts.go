package view

import (
	"cmp"
	"fmt"

	"fyne.io/fyne/v2"

	"unbowed/rules/sheet"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// Small is a quiet remark that wraps.
func Small(text string) *widgets.Text { return widgets.NewText(text, widgets.Small) }

// Coins is what a character's purse holds, and never blank.
func Coins(s sheet.Sheet) string { return cmp.Or(s.Coins(), "no coins") }

// InThePurse is the sentence that says so.
func InThePurse(s sheet.Sheet) string { return "In the purse: " + Coins(s) + "." }

// Caption is a quiet word or two on one line.
func Caption(text string) *widgets.Text { return widgets.NewLabel(text, widgets.Small) }

// Centred is text in the middle of its width.
func Centred(text string, style widgets.Style) *widgets.Text {
	return widgets.NewText(text, style).Aligned(fyne.TextAlignCenter)
}

// Scrolled scrolls a card's contents within its margins.
func Scrolled(rows ...fyne.CanvasObject) *fyne.Container {
	if len(rows) == 1 {
		return widgets.NewScroller(widgets.CardMargin, rows[0]).View
	}
	return Scrolled(widgets.Column(8, rows...))
}

// NewButtons is a list of buttons, each to be given its label and its act.
func NewButtons(layout *fyne.Container) *widgets.Repeat[*widgets.Button] {
	return widgets.NewRepeat(layout, func(int) (*widgets.Button, fyne.CanvasObject) {
		button := widgets.NewButton("", nil)
		return button, button
	})
}

// NewEntryOf is a field that starts with some text.
func NewEntryOf(placeholder, text string) *widgets.Entry {
	field := widgets.NewEntry(placeholder)
	field.Set(text)
	return field
}

// MainIf makes a button the filled one of its place, or an ordinary one.
func MainIf(main bool, button *widgets.Button) {
	if main {
		button.As(widgets.Main)
	} else {
		button.As(widgets.Ordinary)
	}
}

// Unless gives a reason to block a control, unless it is allowed.
func Unless(allowed bool, reason string) string {
	if allowed {
		return ""
	}
	return reason
}

// NumberFor reads a typed number, and names its field in a refusal.
func NumberFor(name, text string) (int, error) {
	n, err := words.ParseNumber(text)
	if err != nil {
		return 0, fmt.Errorf("for %s, %w", name, err)
	}
	return n, nil
}

// TightCard is a card with narrow margins, for a screen with much to show at once.
func TightCard(rows ...fyne.CanvasObject) *fyne.Container {
	return widgets.PaddedCard(12, 6, widgets.Column(4, rows...))
}
