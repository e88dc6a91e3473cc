package editor

import (
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/view"
	"unbowed/rules/dice"
	"unbowed/rules/kit"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// Typed is a field for a value that is read from text. Blank is the zero value.
// What cannot be read is a Mistake, which whoever takes the values must ask for first.
func Typed[T any](e *Editor, label string, field *widgets.Entry, value *T, read func(string) (T, error)) fyne.CanvasObject {
	m := &mistake{label: label, field: field, within: e.within}
	e.mistakes = append(e.mistakes, m)
	if e.First == nil {
		e.First = field
	}
	problem := widgets.NewText("", widgets.Small.In(widgets.Harm))
	problem.Hide()
	_, isWords := any(value).(*string)
	field.Figure = !isWords
	field.OnTyped = func(text string) {
		var next, none T
		m.err = nil
		if strings.TrimSpace(text) != "" {
			next, m.err = read(text)
		}
		if m.err != nil {
			next = none
		}
		*value = next
		problem.Say(view.Problem(m.err))
		e.Changed()
	}
	return widgets.Column(2, widgets.Labelled(label, field), problem)
}

func asIs(text string) (string, error) { return text, nil }

// Line is a field for one line of text.
func (e *Editor) Line(label, placeholder string, value *string) fyne.CanvasObject {
	return Typed(e, label, view.NewEntryOf(placeholder, *value), value, asIs)
}

// Text is a field for several lines.
func (e *Editor) Text(label string, lines int, value *string) fyne.CanvasObject {
	return e.TextIn(label, widgets.NewNotesEntry("", lines), value)
}

// TextIn is Text in a field that its caller keeps.
func (e *Editor) TextIn(label string, field *widgets.Entry, value *string) fyne.CanvasObject {
	field.Set(*value)
	return Typed(e, label, field, value, asIs)
}

// Number is a field for a whole number.
func (e *Editor) Number(label string, value *int) fyne.CanvasObject {
	return Typed(e, label, view.NewEntryOf("none", words.When(*value != 0, words.Number(*value))), value, words.ParseNumber)
}

// Pounds is a field for a weight, with a decimal point or comma.
func (e *Editor) Pounds(label string, value *float64) fyne.CanvasObject {
	shown := words.When(*value != 0, strconv.FormatFloat(*value, 'f', -1, 64))
	return Typed(e, label, view.NewEntryOf("none", shown), value, kit.ParsePounds)
}

// Dice is a field for dice.
func (e *Editor) Dice(label, example string, value *dice.Expr) fyne.CanvasObject {
	return Typed(e, label, view.NewEntryOf("such as "+example, value.String()), value, dice.Parse)
}

// Coins is a field for a sum of money.
func (e *Editor) Coins(label string, value *kit.Coins) fyne.CanvasObject {
	return Typed(e, label, view.NewEntryOf("such as 1g 5s", words.When(*value != kit.Coins{}, value.Describe())), value, kit.ParseCoins)
}

// Tick is a box to tick.
func (e *Editor) Tick(label string, value *bool) fyne.CanvasObject {
	check := widgets.NewCheck(label, func(ticked bool) {
		*value = ticked
		e.Changed()
	})
	check.Set(*value)
	return check.View
}

// optional is a tick over the fields of a part that may be left out. It keeps a copy of the part, or nil.
func optional[T any](e *Editor, label string, part **T, fields func(*T) fyne.CanvasObject) fyne.CanvasObject {
	var value T
	ticked := *part != nil
	if ticked {
		value = **part
	}
	all := widgets.Column(4, e.Tick(label, &ticked), e.When(func() bool { return ticked }, func() fyne.CanvasObject { return fields(&value) }))
	e.Follow(func() {
		*part = nil
		if ticked {
			*part = new(value)
		}
	})
	return all
}

// Pick drops down some options. A value that is none of them becomes the first.
func Pick[T comparable](e *Editor, label string, value *T, options ...widgets.Option[T]) fyne.CanvasObject {
	picker := widgets.NewPicker(func(picked T) {
		*value = picked
		e.Changed()
	}, options...)
	picker.Set(*value)
	*value = picker.Value()
	return widgets.Labelled(label, picker.Button)
}

// Across lays fields side by side.
func Across(fields ...fyne.CanvasObject) fyne.CanvasObject {
	return widgets.Grid(len(fields), 70, 8, fields...)
}

// Section is fields under a title.
func Section(title string, fields ...fyne.CanvasObject) fyne.CanvasObject {
	return widgets.Column(4, append([]fyne.CanvasObject{widgets.NewText(title, widgets.Strong)}, fields...)...)
}
