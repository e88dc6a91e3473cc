package widgets

import (
	"cmp"
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// Gathered is a button, a tile or a field as a search lists it.
type Gathered struct {
	Control fyne.Focusable
	// Near is the caption of its line or its group, which tells it from its namesakes.
	Name, Aside, Near, Blocked string
	// Menu gives what it drops down, if it does.
	Menu func() []*fyne.MenuItem
}

// Gather finds the controls that a part of a screen shows, or would show if it were itself in sight, and its first caption.
func Gather(part fyne.CanvasObject) (controls []Gathered, caption string) {
	// Longer words are prose, and a caption over more controls says nothing of any one.
	const longestCaption, largestGroup = 40, 5
	switch part := part.(type) {
	case *Text:
		if utf8.RuneCountInString(part.text) <= longestCaption {
			return nil, part.text
		}
	case *Tile:
		if part.label != nil {
			return []Gathered{{Control: part, Name: part.label.text, Blocked: part.blocked}}, ""
		}
		// Any other clear one lies under a row. A filled one is a button, named by the caption that lies on it.
		if part.fill != noInk {
			return []Gathered{{Control: part, Blocked: part.blocked}}, ""
		}
	case *Entry:
		return []Gathered{{Control: part, Name: part.PlaceHolder}}, ""
	case *Button:
		return []Gathered{part.gathered()}, ""
	case *container.Scroll:
		return Gather(part.Content)
	case *fyne.Container:
		for _, child := range shown(part.Objects) {
			found, words := Gather(child)
			controls, caption = append(controls, found...), cmp.Or(caption, words)
		}
	}
	if len(controls) > largestGroup {
		return controls, ""
	}
	for i, found := range controls {
		if _, isButton := found.Control.(*Button); !isButton && (found.Name == "" || found.Name == caption) {
			controls[i].Name, caption = caption, ""
		}
		controls[i].Near = cmp.Or(found.Near, caption)
	}
	return controls, caption
}

func (b *Button) gathered() Gathered {
	found := Gathered{Control: b, Name: cmp.Or(b.label, b.hint), Aside: b.aside, Blocked: b.blocked}
	// A picker's values are no commands, and one who looks up an injury must not be dealt it.
	if b.held == nil && !b.shy {
		found.Menu = b.menu
	}
	return found
}
