package view

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"

	"unbowed/rules/words"
	"unbowed/widgets"
)

// Finder is a dialog that lists what matches as the player types. The arrows pick a row, and Enter opens it.
type Finder struct {
	*widgets.Dialog

	ui     *UI
	field  *widgets.Entry
	list   *RowList
	done   *widgets.Text
	search Search
}

// Search is what a Finder looks through.
type Search struct {
	Title, Placeholder string
	Find               func(typed string) []Row
	// Empty says what to add, while there is nothing to search.
	Empty string
	// TakesPaste is as in widgets.Entry.
	TakesPaste func(text string) bool
	// Above stands over the field, and Below under the list.
	Above, Below []fyne.CanvasObject
}

// Find opens a Finder.
func (ui *UI) Find(search Search) *Finder {
	const rowsInView = 8
	f := &Finder{ui: ui, field: widgets.NewEntry(search.Placeholder), list: NewRowList(""), done: widgets.NewText("", widgets.Body.In(widgets.Good)).Lines(1), search: search}
	f.field.OnTyped = func(string) { f.Refresh() }
	f.field.TakesPaste = search.TakesPaste
	f.list.SteerFrom(f.field)
	fields := []fyne.CanvasObject{f.field, widgets.Tall(rowsInView*RowPitch, f.list.View)}
	f.Dialog = ui.Ask(widgets.Form{Title: search.Title, Width: 720, Focus: f.field, Fields: slices.Concat(search.Above, fields, search.Below, []fyne.CanvasObject{f.done})})
	f.Refresh()
	return f
}

// Refresh searches again.
func (f *Finder) Refresh() {
	f.list.empty.Set(cmp.Or(words.When(f.field.Text == "", f.search.Empty), "Nothing matches."))
	f.list.ShowRows(f.search.Find(f.field.Text))
	f.Complain("")
	f.list.Pick(0)
}

// Did tells what a row has done or why it could not, and readies the field for the next search.
func (f *Finder) Did(done string, err error) {
	if err != nil {
		f.done.Set("")
		f.Complain(Problem(err))
		return
	}
	f.done.Set(done)
	f.Complain("")
	if f.field.Text != "" {
		f.field.Set("")
		f.Refresh()
	}
	f.ui.Focus(f.field)
}

// Type searches for some words as if they had been typed.
func (f *Finder) Type(text string) {
	f.field.Set(text)
	f.field.TypedKey(&fyne.KeyEvent{Name: fyne.KeyEnd})
	f.Refresh()
}

// FindAmong opens a Finder on some rows, which closes as one is opened.
func (ui *UI) FindAmong(title, placeholder string, rows []Row) {
	var finder *Finder
	for i, row := range rows {
		rows[i].Open = func() {
			finder.Close()
			row.Open()
		}
	}
	finder = ui.Find(Search{Title: title, Placeholder: placeholder, Find: func(typed string) []Row {
		query := words.ParseQuery(typed)
		return slices.DeleteFunc(slices.Clone(rows), func(row Row) bool { return !query.Matches(row.Name, row.Detail) })
	}})
}
