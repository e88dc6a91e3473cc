package widgets

import (
	"encoding/json"
	"errors"
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// Subject is what a form is about, so that what was entered for one thing never turns up for another.
// A form with the zero Subject keeps nothing.
type Subject struct {
	Key string
	// New marks a thing that is still to be made, so that nothing stands to be overwritten.
	New bool
	// WordsOnly marks a form whose numbers, picks and ticks act at once, and so are asked for afresh.
	WordsOnly bool
}

// Entered is what some fields hold, each under a name that says where it is.
type Entered map[string]string

// Held is how a part of a form gives what it holds, and takes it back as if the player had entered it.
type Held struct {
	// Name tells the part, and the fields in it, from their neighbours.
	Name  string
	Read  func() string
	Write func(string) error
	// Whole passes over the fields in the part.
	Whole bool

	words bool
}

// Hold is for a part that holds more than its fields show. They are filled after it, so it can make them.
func Hold(held Held, part *fyne.Container) *fyne.Container {
	part.Layout.(*arranged).held = &held
	return part
}

// HeldValue holds a value as its JSON, and calls show once it has been given another.
func HeldValue[T any](name string, value *T, show func()) Held {
	return Held{
		Name: name,
		Read: func() string {
			data, err := json.Marshal(value)
			if err != nil {
				panic(fmt.Errorf("%s cannot be held: %w", name, err))
			}
			return string(data)
		},
		Write: func(text string) error {
			var read T
			if err := json.Unmarshal([]byte(text), &read); err != nil {
				return err
			}
			*value = read
			show()
			return nil
		},
	}
}

// Read gives what some fields hold, shown or not.
func (s Subject) Read(fields ...fyne.CanvasObject) Entered {
	all := make(Entered)
	s.walk(fields, "", make(map[string]int), func(name string, held *Held) { all[name] = held.Read() })
	return all
}

// Fill enters values again, in order. Fields that they do not name stay as they are.
func (s Subject) Fill(values Entered, fields ...fyne.CanvasObject) (err error) {
	s.walk(fields, "", make(map[string]int), func(name string, held *Held) {
		if value, has := values[name]; has && value != held.Read() {
			err = errors.Join(err, held.Write(value))
		}
	})
	return err
}

func (s Subject) walk(parts []fyne.CanvasObject, within string, seen map[string]int, visit func(string, *Held)) {
	for _, part := range parts {
		name, held := within, heldBy(part)
		if held != nil {
			name += "/" + held.Name
			seen[name]++
			name = fmt.Sprint(name, "#", seen[name])
			if held.Read != nil && (held.words || !s.WordsOnly) {
				visit(name, held)
			}
		}
		if held == nil || !held.Whole {
			s.walk(partsOf(part), name, seen, visit)
		}
	}
}

func heldBy(part fyne.CanvasObject) *Held {
	switch part := part.(type) {
	case interface{ holding() *Held }:
		return part.holding()
	case *fyne.Container:
		if layout, ours := part.Layout.(*arranged); ours {
			return layout.held
		}
	}
	return nil
}

func partsOf(part fyne.CanvasObject) []fyne.CanvasObject {
	switch part := part.(type) {
	case *container.Scroll:
		return []fyne.CanvasObject{part.Content}
	case *fyne.Container:
		if layout, ours := part.Layout.(*arranged); ours && layout.hasSpares {
			return shown(part.Objects)
		}
		return part.Objects
	}
	return nil
}

func (c *control) holding() *Held { return c.held }

func (e *Entry) holding() *Held {
	return &Held{words: e.width == 0 && !e.Figure, Read: func() string { return e.Text }, Write: func(text string) error {
		e.SetText(text)
		e.typing = false
		return nil
	}}
}

// heldPressed is for a control that is on or off, and changes by being pressed.
func heldPressed(name string, on func() bool, set func(on bool)) *Held {
	return &Held{Name: name, Read: func() string { return fmt.Sprint(on()) }, Write: func(text string) error {
		set(text == fmt.Sprint(true))
		return nil
	}}
}

// OnInput names what follows each key, press and pick in a window and its dialogs.
func OnInput(surface fyne.Canvas, follow func()) {
	if stage, ours := surface.Content().(*Stage); ours {
		stage.onInput = follow
	}
}

// notingInput is a menu's items, each of which tells the window that it was picked.
func notingInput(surface fyne.Canvas, items []*fyne.MenuItem) (noting []*fyne.MenuItem) {
	for _, item := range items {
		copied := *item
		if item.Action != nil {
			copied.Action = func() {
				item.Action()
				noteInput(surface)
			}
		}
		noting = append(noting, &copied)
	}
	return noting
}

// noteInput tells a window that the player may have entered something.
func noteInput(surface fyne.Canvas) {
	if surface == nil {
		return
	}
	if stage, ours := surface.Content().(*Stage); ours && stage.onInput != nil {
		stage.onInput()
	}
}
