// Package editor is the one form for every kind of row. A field is tied to a value:
// it reads into it as the player types, and shows any mistake beside itself.
package editor

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/view"
	"unbowed/rules/kit"
	"unbowed/rules/ruleset"
	"unbowed/rules/valid"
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
	// problems holds, for each key of a rules file, the place beside its field.
	problems map[string]*widgets.Text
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

// claimKeys has the first field of a part answer for any of some keys that no field does yet.
func (e *Editor) claimKeys(part fyne.CanvasObject, keys ...string) fyne.CanvasObject {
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
	if e.problems == nil {
		e.problems = make(map[string]*widgets.Text)
	}
	for _, key := range keys {
		e.problems[key] = problem
	}
	return widgets.Column(2, e.claimKeys(field, keys...), problem)
}

// ShowProblem shows a problem beside the field of a key, in place of any earlier one, and reports whether there is such a field.
func (e *Editor) ShowProblem(key, problem string) (shown bool) {
	for _, text := range e.problems {
		text.Say("")
	}
	if text := e.problems[key]; text != nil {
		text.Say(problem)
	}
	return e.problems[key] != nil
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
