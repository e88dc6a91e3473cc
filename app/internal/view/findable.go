package view

import (
	"cmp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"unbowed/rules/words"
	"unbowed/widgets"
)

// Findable is a row for a search of everything. Its name finds it, and so does any word of its Text.
type Findable struct {
	Row
	Text string

	// control is what it was gathered from, if anything.
	control any
}

// Findables are some rows that only their names find.
func Findables(rows ...Row) (all []Findable) {
	for _, row := range rows {
		all = append(all, Findable{Row: row})
	}
	return all
}

// After does something, such as turning to a tab, before any of some rows is opened.
func After(first func(), rows []Findable) []Findable {
	for i, row := range rows {
		rows[i].Open = func() {
			first()
			row.Open()
		}
	}
	return rows
}

// Commands are those items of a menu, and of the menus in it, that can be taken now.
func Commands(menu string, items []*fyne.MenuItem) (rows []Findable) {
	for _, item := range items {
		switch {
		case item.Disabled:
		case item.ChildMenu != nil:
			rows = append(rows, Commands(item.Label, item.ChildMenu.Items)...)
		case item.Action != nil:
			row := Row{Icon: theme.NavigateNextIcon(), Ink: widgets.Dim, Name: item.Label, Detail: menu, Open: item.Action}
			if keys, has := item.Shortcut.(fyne.KeyboardShortcut); has {
				row.Count = KeysOf(keys)
			}
			rows = append(rows, Findable{Row: row, Text: menu})
		}
	}
	return rows
}

// Buttons are the controls of a part of a screen, and after them all that they drop down. A blocked one says why, and a field takes the focus.
func (ui *UI) Buttons(part fyne.CanvasObject) (rows []Findable) {
	var dropped []Findable
	controls, _ := widgets.Gather(part)
	for _, found := range controls {
		row := Row{Icon: theme.NavigateNextIcon(), Ink: widgets.Gold, Name: found.Name, Detail: found.Near, Count: found.Aside, Open: func() { ui.Focus(found.Control) }}
		if button, is := found.Control.(interface{ Press() }); is {
			row.Open = button.Press
		}
		if found.Blocked != "" {
			row.Ink, row.Detail, row.Open = widgets.Dim, found.Blocked, func() { ui.Tell(found.Blocked) }
		}
		if found.Menu == nil || found.Blocked != "" {
			rows = append(rows, Findable{Row: row, Text: found.Near, control: found.Control})
			continue
		}
		for _, one := range Commands(words.Joined(": ", found.Near, found.Name), found.Menu()) {
			one.control = found.Control
			dropped = append(dropped, one)
		}
	}
	return append(rows, dropped...)
}

// TabButtons are the buttons of every page on offer. Opening one turns to its page.
func (ui *UI) TabButtons(t *Tabs) (rows []Findable) {
	for _, name := range t.order {
		if !t.Button(name).Visible() {
			continue
		}
		if show := t.shows[name]; show != nil {
			show()
		}
		for _, row := range After(func() { t.Open(name) }, ui.Buttons(t.pages[name])) {
			row.Detail = cmp.Or(row.Detail, string(name))
			rows = append(rows, row)
		}
	}
	return rows
}

// Distinct lists no button twice, nor one that has the name of some other kind of row.
func Distinct(rows []Findable) []Findable {
	type key struct {
		control any
		name    string
	}
	seen := make(map[key]bool)
	for _, row := range rows {
		if row.control == nil {
			seen[key{name: row.Name}] = true
		}
	}
	return slices.DeleteFunc(rows, func(row Findable) bool {
		own := key{row.control, row.Name}
		repeated := row.control != nil && (seen[own] || seen[key{name: row.Name}])
		seen[own] = true
		return repeated || row.Name == ""
	})
}

// Found gives the rows that some words find: one of that very name first, then those whose names hold them, then the rest.
func Found(rows []Findable, typed string) []Row {
	query := words.ParseQuery(typed)
	var exact, named, mentioned []Row
	for _, row := range rows {
		switch {
		case strings.EqualFold(strings.TrimSuffix(row.Name, "…"), strings.TrimSpace(typed)):
			exact = append(exact, row.Row)
		case query.Matches(row.Name):
			named = append(named, row.Row)
		case query.Matches(row.Name, row.Text):
			row.Detail = cmp.Or(sentenceWith(query, row.Text), row.Detail)
			mentioned = append(mentioned, row.Row)
		}
	}
	return slices.Concat(exact, named, mentioned)
}

func sentenceWith(query words.Query, text string) string {
	for sentence := range strings.FieldsFuncSeq(text, func(char rune) bool { return char == '.' || char == '\n' }) {
		if query.Matches(sentence) {
			return words.Shorten(sentence, 200)
		}
	}
	return ""
}
