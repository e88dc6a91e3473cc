package houserules

import (
	"cmp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/view"
	"unbowed/app/internal/view/editor"
	"unbowed/rules/ruleset"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// This file is the fields that the forms of several tables share.

type fields = []fyne.CanvasObject

func nameField(e *editor.Editor, name *string) fyne.CanvasObject {
	return e.Keyed(e.Line("Name", "", name), "name", "id")
}

func textField(e *editor.Editor, text *string) fyne.CanvasObject {
	return e.Keyed(e.Text("Text", 2, text), "text")
}

func numberField(e *editor.Editor, key, label string, value *int) fyne.CanvasObject {
	return e.Keyed(e.Number(label, value), key)
}

func numbersField(e *editor.Editor, key, label string, values *[]int) fyne.CanvasObject {
	return e.Keyed(editor.Typed(e, label, view.NewEntryOf("", words.Numbers(*values)), values, words.ParseNumbers), key)
}

// namesField takes names with commas between them.
func namesField(e *editor.Editor, label string, names *[]string) fyne.CanvasObject {
	return editor.Typed(e, label, view.NewEntryOf("names from the list", strings.Join(*names, ", ")), names, func(text string) (read []string, _ error) {
		for name := range strings.SplitSeq(text, ",") {
			if name := words.OneLine(name); name != "" {
				read = append(read, name)
			}
		}
		return read, nil
	})
}

// pickField drops down some of the rules' words. None names the empty one, if that is among them.
func pickField[S ~string](e *editor.Editor, key, label, none string, value *S, values ...S) fyne.CanvasObject {
	options := widgets.Options(values, func(s S) string { return cmp.Or(words.Capital(strings.ReplaceAll(string(s), "-", " ")), none) })
	return e.Keyed(editor.Pick(e, label, value, options...), key)
}

// ticksField has a box for each value that a list can hold.
func ticksField[T comparable](e *editor.Editor, key, title string, held *[]T, offered []T, label func(T) string) fyne.CanvasObject {
	grid, ticked := widgets.Grid(4, 140, 2), make([]bool, len(offered))
	for i, value := range offered {
		ticked[i] = slices.Contains(*held, value)
		grid.Add(e.Tick(words.Capital(label(value)), &ticked[i]))
	}
	e.Follow(func() {
		// Those that stay keep their order.
		next := slices.Clone(*held)
		for i, value := range offered {
			if !ticked[i] {
				next = slices.DeleteFunc(next, func(other T) bool { return other == value })
			} else if !slices.Contains(next, value) {
				next = append(next, value)
			}
		}
		*held = next
	})
	return e.Keyed(editor.Section(title, grid), key)
}

// mapField has a number for each of some keys. A blank one is left out of the map.
func mapField[K comparable](e *editor.Editor, key, title string, held *map[K]int, keys []K, label func(K) string) fyne.CanvasObject {
	grid, typed := widgets.Grid(max(4, min(len(keys), 8)), 80, 4), make([]int, len(keys))
	for i, k := range keys {
		typed[i] = (*held)[k]
		grid.Add(e.Number(label(k), &typed[i]))
	}
	e.Follow(func() {
		*held = make(map[K]int)
		for i, k := range keys {
			if typed[i] != 0 {
				(*held)[k] = typed[i]
			}
		}
	})
	return e.Keyed(editor.Section(title, grid), key)
}

// readText reads a value as a rules file does.
func readText[T any, P interface {
	*T
	UnmarshalText([]byte) error
}](text string) (value T, err error) {
	err = P(&value).UnmarshalText([]byte(text))
	return value, err
}

func formulaField(e *editor.Editor, label, example string, formula *ruleset.Formula) fyne.CanvasObject {
	return editor.Typed(e, label, view.NewEntryOf("such as "+example, formula.String()), formula, ruleset.ParseFormula)
}

// reading shows a row's words as players will see them. It must come after the fields that it tells of.
func reading(e *editor.Editor, read func() string) fyne.CanvasObject {
	text := widgets.NewText("", widgets.Body)
	e.Follow(func() { text.Set(cmp.Or(read(), "Only its name.")) })
	return widgets.Labelled("It will read, with its numbers taken from the effects", text)
}
