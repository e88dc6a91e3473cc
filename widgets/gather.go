package widgets

import (
	"cmp"
	"strings"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// Gathered is a button as a search lists it.
type Gathered struct {
	Button *Button
	// Near is the closest words beside it, which tell it from its namesakes.
	Name, Aside, Near, Blocked string
	// Menu gives what it drops down, if it does.
	Menu func() []*fyne.MenuItem
}

// Gather finds the buttons that a part of a screen shows, or would show if it were itself in sight.
func Gather(part fyne.CanvasObject) []Gathered {
	buttons, _ := gather(part)
	return buttons
}

func gather(part fyne.CanvasObject) (buttons []Gathered, firstWords string) {
	switch part := part.(type) {
	case *Text:
		return nil, part.text
	case interface{ gathered() Gathered }:
		return []Gathered{part.gathered()}, ""
	case *container.Scroll:
		return gather(part.Content)
	case *fyne.Container:
		for _, child := range shown(part.Objects) {
			found, words := gather(child)
			buttons, firstWords = append(buttons, found...), cmp.Or(firstWords, words)
		}
	}
	for i := range buttons {
		buttons[i].Near = cmp.Or(buttons[i].Near, firstWords)
	}
	return buttons, firstWords
}

func (b *Button) gathered() Gathered {
	name := b.label
	if name != "" && !strings.ContainsFunc(name, unicode.IsLetter) {
		// A mere sign goes by its hint.
		name = cmp.Or(b.hintWords, name)
	}
	return Gathered{Button: b, Name: name, Aside: b.aside, Blocked: b.blocked, Menu: b.menu}
}
