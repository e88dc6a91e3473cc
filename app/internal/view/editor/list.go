package editor

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"unbowed/widgets"
)

// Lines says how to show a list whose lines can be added and removed.
type Lines[T any] struct {
	// Noun has its article: "an effect".
	Title, Noun string
	Blank       T
	Fields      func(*T) fyne.CanvasObject
}

// line is one of a List's. One that is removed is only hidden, so that the others keep their places in a draft.
type line[T any] struct {
	value   T
	removed bool
}

// The marks by which a draft says what became of each line.
const keptMark, removedMark = '+', '-'

// List is the fields of each of some values, with a button that adds one.
func List[T any](e *Editor, values *[]T, about Lines[T]) fyne.CanvasObject {
	var lines []*line[T]
	list, within := widgets.Column(4), e.within
	add := func(value T) {
		l := &line[T]{value: value}
		lines = append(lines, l)
		outer := e.within
		e.within = within
		list.Add(e.When(func() bool { return !l.removed }, func() fyne.CanvasObject {
			remove := widgets.NewIconButton(theme.DeleteIcon(), "Remove this line", func() {
				l.removed = true
				e.Changed()
			})
			return widgets.TopRow(4, widgets.Grow(about.Fields(&l.value)), widgets.Column(0, widgets.Tall(21), remove))
		}))
		e.within = outer
	}
	for _, value := range *values {
		add(value)
	}
	e.Follow(func() {
		*values = nil
		for _, l := range lines {
			if !l.removed {
				*values = append(*values, l.value)
			}
		}
	})
	addBlank := func() {
		// The new line's values must be up to date before the list gathers them, and so before all that follows it.
		earlier := e.follows
		e.follows = nil
		add(about.Blank)
		e.follows = append(e.follows, earlier...)
		e.Changed()
	}
	held := widgets.Held{Name: about.Title, Read: func() string { return marksOf(lines) }, Write: func(marks string) error {
		for len(lines) < len(marks) {
			addBlank()
		}
		for i, l := range lines {
			l.removed = i >= len(marks) || marks[i] == removedMark
		}
		e.Changed()
		return nil
	}}
	more := widgets.NewButton("Add "+about.Noun, addBlank).As(widgets.Quiet).With(theme.ContentAddIcon())
	return widgets.Column(2, widgets.Row(8, widgets.NewLabel(about.Title, widgets.Strong), more), widgets.Hold(held, list))
}

func marksOf[T any](lines []*line[T]) string {
	marks := slices.Repeat([]byte{keptMark}, len(lines))
	for i, l := range lines {
		if l.removed {
			marks[i] = removedMark
		}
	}
	return string(marks)
}
