// Package editor is the one form for every kind of row. A field is tied to a value:
// it reads into it as the player types, and shows any mistake beside itself.
package editor

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/view"
	"unbowed/rules/dice"
	"unbowed/rules/kit"
	"unbowed/rules/ruleset"
	"unbowed/rules/valid"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// Editor gathers the fields of one form.
type Editor struct {
	// First is the field to type in first.
	First *widgets.Entry

	// OnChanged, if given, hears of each change once the values are up to date.
	OnChanged func()
	// Rules say which numbers, saves and pools there are to pick from.
	Rules *ruleset.Ruleset
	// About is the subject of the form that the fields stand in.
	About widgets.Subject
	// Secrets lets the items among its spoils have one.
	Secrets bool
	// AddLoot adds to its Spoils, once it has some.
	AddLoot func(kit.Loot) error

	mistakes []*mistake
	// blames holds, for each key of a rules file, the place beside its field.
	blames map[string]*widgets.Text
	// fields holds, for each key, the field that takes the focus when its value is refused.
	fields  map[string]*widgets.Entry
	follows []func()
	// within holds the conditions on which the fields being made are shown.
	within []func() bool
}

type mistake struct {
	label  string
	field  *widgets.Entry
	err    error
	within []func() bool
}

// Mistake is the first in any field that is shown.
func (e *Editor) Mistake() error {
	if m := e.firstMistake(); m != nil {
		return fmt.Errorf("for %s, %w", strings.ToLower(m.label), m.err)
	}
	return nil
}

func (e *Editor) firstMistake() *mistake {
	for _, m := range e.mistakes {
		if m.err != nil && !slices.ContainsFunc(m.within, func(shown func() bool) bool { return !shown() }) {
			return m
		}
	}
	return nil
}

// Ask opens the editor's fields in a dialog, which closes once keep has no objection.
func (e *Editor) Ask(ui *view.UI, form widgets.Form, keep func() error) *widgets.Dialog {
	e.About = form.About
	if form.Focus == nil && e.First != nil {
		form.Focus = e.First
	}
	form.Submit = func() string {
		err := e.Mistake()
		if err == nil {
			err = keep()
		}
		if field := e.atFault(err); field != nil {
			ui.Focus(field)
		}
		return view.Problem(err)
	}
	dialog := ui.Ask(form)
	// A refusal is about what the fields held then.
	e.follows = append(e.follows, func() { dialog.Complain("") })
	return dialog
}

// atFault is the field that a refusal is about, or nil.
func (e *Editor) atFault(refusal error) *widgets.Entry {
	if m := e.firstMistake(); m != nil {
		return m.field
	}
	return e.fields[valid.Blame(refusal).Key]
}

// answers has the first field of a part answer for any of some keys that no field does yet.
func (e *Editor) answers(part fyne.CanvasObject, keys ...string) fyne.CanvasObject {
	if e.fields == nil {
		e.fields = make(map[string]*widgets.Entry)
	}
	for _, key := range keys {
		e.fields[key] = cmp.Or(e.fields[key], firstField(part))
	}
	return part
}

func firstField(part fyne.CanvasObject) *widgets.Entry {
	field, _ := part.(*widgets.Entry)
	if group, is := part.(*fyne.Container); is {
		for _, child := range group.Objects {
			field = cmp.Or(field, firstField(child))
		}
	}
	return field
}

// Keyed gives a field a place for what the rules find wrong with any of its keys.
func (e *Editor) Keyed(field fyne.CanvasObject, keys ...string) fyne.CanvasObject {
	problem := widgets.NewText("", widgets.Small.In(widgets.Harm))
	problem.Hide()
	if e.blames == nil {
		e.blames = make(map[string]*widgets.Text)
	}
	for _, key := range keys {
		e.blames[key] = problem
	}
	return widgets.Column(2, e.answers(field, keys...), problem)
}

// Blame shows a problem beside the field of a key, in place of any earlier one, and reports whether there is such a field.
func (e *Editor) Blame(key, problem string) (shown bool) {
	for _, text := range e.blames {
		text.Say("")
	}
	if text := e.blames[key]; text != nil {
		text.Say(problem)
	}
	return e.blames[key] != nil
}

// Follow runs something now, and again after each change.
func (e *Editor) Follow(update func()) {
	e.follows = append(e.follows, update)
	update()
}

// Changed brings all that follows the values up to date.
func (e *Editor) Changed() {
	for _, update := range e.follows {
		update()
	}
	if e.OnChanged != nil {
		e.OnChanged()
	}
}

// When shows some fields only while a condition holds.
func (e *Editor) When(shown func() bool, build func() fyne.CanvasObject) fyne.CanvasObject {
	outer := e.within
	e.within = append(slices.Clip(outer), shown)
	part := build()
	e.within = outer
	e.Follow(func() { widgets.Reveal(shown(), part) })
	return part
}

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
	return Typed(e, label, view.NewEntryOf("none", view.Unless(*value == 0, words.Number(*value))), value, words.ParseNumber)
}

// Pounds is a field for a weight, with a decimal point or comma.
func (e *Editor) Pounds(label string, value *float64) fyne.CanvasObject {
	shown := view.Unless(*value == 0, strconv.FormatFloat(*value, 'f', -1, 64))
	return Typed(e, label, view.NewEntryOf("none", shown), value, kit.ParsePounds)
}

// Dice is a field for dice.
func (e *Editor) Dice(label, example string, value *dice.Expr) fyne.CanvasObject {
	return Typed(e, label, view.NewEntryOf("such as "+example, value.String()), value, dice.Parse)
}

// Coins is a field for a sum of money.
func (e *Editor) Coins(label string, value *kit.Coins) fyne.CanvasObject {
	return Typed(e, label, view.NewEntryOf("such as 1g 5s", view.Unless(*value == kit.Coins{}, value.Describe())), value, kit.ParseCoins)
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
