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

// List is the fields of each of some values, with a button that adds one.
func List[T any](e *Editor, values *[]T, about Lines[T]) fyne.CanvasObject {
	var lines []*T
	list, within := widgets.Column(4), e.within
	add := func(value T) {
		line := &value
		lines = append(lines, line)
		outer := e.within
		e.within = within
		list.Add(e.When(func() bool { return slices.Contains(lines, line) }, func() fyne.CanvasObject {
			remove := widgets.NewIconButton(theme.DeleteIcon(), "Remove this line", func() {
				lines = slices.DeleteFunc(lines, func(other *T) bool { return other == line })
				e.Changed()
			})
			return widgets.TopRow(4, widgets.Grow(about.Fields(line)), widgets.Column(0, widgets.Tall(21), remove))
		}))
		e.within = outer
	}
	for _, value := range *values {
		add(value)
	}
	e.Follow(func() {
		*values = nil
		for _, line := range lines {
			*values = append(*values, *line)
		}
	})
	more := widgets.NewButton("Add "+about.Noun, func() {
		// The new line's values must be up to date before the list gathers them, and so before all that follows it.
		earlier := e.follows
		e.follows = nil
		add(about.Blank)
		e.follows = append(e.follows, earlier...)
		e.Changed()
	}).As(widgets.Quiet).With(theme.ContentAddIcon())
	return widgets.Column(2, widgets.Row(8, widgets.NewLabel(about.Title, widgets.Strong), more), list)
}
