package tables

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"unbowed/app/internal/session"
	"unbowed/app/internal/store"
	"unbowed/app/internal/view"
	"unbowed/rules/tables"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// tablePreview shows how some text was read, before any of it is kept.
type tablePreview struct {
	reading       tables.Reading
	verdict, note *widgets.Text
	// found lists the tables and what was skipped, and entries those of the one that is picked.
	found, entries *view.RowList
	foundBox       fyne.CanvasObject
}

func newTablePreview() *tablePreview {
	const rowsInView = 3
	p := &tablePreview{verdict: view.Small(""), note: view.Small(""), found: view.NewRowList(""), entries: view.NewRowList("")}
	p.foundBox = widgets.Tall(rowsInView*view.RowPitch, p.found.View)
	return p
}

func (p *tablePreview) show(reading tables.Reading) {
	p.reading = reading
	kept, skipped := len(reading.Tables), len(reading.Skipped)
	p.verdict.Restyle(widgets.Strong.In(widgets.Good))
	switch {
	case kept == 0 && skipped == 1:
		p.verdict.Restyle(widgets.Body.In(widgets.Harm))
		p.verdict.Set(view.Problem(reading.Skipped[0]))
	case kept == 1 && skipped == 0:
		p.verdict.Set("Read as " + reading.Tables[0].Summary())
	default:
		p.verdict.Set(fmt.Sprintf("%s read, %d skipped", words.Count(kept, "table"), skipped))
	}
	p.found.Show(kept+skipped, p.foundRow)
	widgets.Reveal(kept+skipped > 1, p.foundBox)
	p.pick(0)
}

func (p *tablePreview) foundRow(i int) view.Row {
	row := view.Row{Icon: widgets.DieIcon, Ink: widgets.Good, Open: func() { p.pick(i) }}
	if i < len(p.reading.Tables) {
		row.Name = p.reading.Tables[i].Name + " · " + p.reading.Tables[i].Summary()
		return row
	}
	row.Icon, row.Ink, row.Name = theme.WarningIcon(), widgets.Harm, p.reading.Skipped[i-len(p.reading.Tables)].Error()
	row.Hint = row.Name
	return row
}

func (p *tablePreview) pick(i int) {
	var entries []tables.Entry
	p.note.Say("")
	if i < len(p.reading.Tables) {
		entries = p.reading.Tables[i].Entries
	} else if p.foundBox.Visible() {
		p.note.Say("Skipped: " + p.reading.Skipped[i-len(p.reading.Tables)].Error())
	}
	p.found.Pick(i)
	p.entries.Show(len(entries), func(at int) view.Row {
		return view.Row{Icon: widgets.DiamondIcon, Ink: widgets.Dim, Name: entries[at].Totals() + ": " + entries[at].Text, Hint: entries[at].Text, Open: func() {}}
	})
	p.entries.ToTop()
}

// beside puts the entries at the right of their source.
func (p *tablePreview) beside(source fyne.CanvasObject) fyne.CanvasObject {
	const rowsInView, width = 7, 260
	entries := widgets.Tall(rowsInView*view.RowPitch, widgets.Column(0, p.note, widgets.Grow(p.entries.View)))
	return widgets.Columns(widgets.Gap, widgets.Stretch(width, 1, source), widgets.Stretch(width, 1, entries))
}

// edit opens the form for pasted text, filled with a table if there is one.
func (t *List) edit(was store.Listed, table tables.Table) {
	name, group := view.NewEntryOf("What is it a table of?", table.Name), view.NewEntryOf("Group", was.Group)
	text, preview := widgets.NewNotesEntry("One entry a line, with or without ranges", 11), newTablePreview()
	read := func(string) {
		reading := tables.Read("", text.Text)
		// Entries that were not touched need no second reading.
		if table.Entries != nil && text.Text == table.Text() {
			reading = tables.Reading{Tables: []tables.Table{table}}
		}
		preview.show(reading)
		if strings.TrimSpace(text.Text) == "" {
			preview.verdict.Restyle(widgets.Small)
			preview.verdict.Set("Paste from a book, a page, a note or a spreadsheet. “2d4 wolves” is rolled, and [[Weather]] rolls on that table.")
		}
	}
	if table.Entries != nil {
		text.Set(table.Text())
	}
	text.OnTyped = read
	read("")
	t.askToKeep(widgets.Form{Title: "Your table", About: view.Editing("table", was.ID), Focus: text, Fields: []fyne.CanvasObject{
		widgets.Row(widgets.SmallGap, widgets.Grow(name), widgets.Wide(200, group)), preview.verdict,
		preview.beside(text), preview.foundBox,
	}}, was, group, func() tables.Reading {
		reading := preview.reading
		if len(reading.Tables) == 1 {
			reading.Tables = slices.Clone(reading.Tables)
			reading.Tables[0].Name = cmp.Or(words.OneLine(name.Text), reading.Tables[0].Name)
		}
		return reading
	})
}

// Import reads files or folders, and shows what they hold before it is kept.
func (t *List) Import(paths ...string) {
	t.Read()
	view.Compute(t.ui, func() (tables.Reading, error) { return store.GatherTables(paths...), nil }, func(reading tables.Reading, _ error) {
		if len(reading.Tables)+len(reading.Skipped) == 0 {
			t.ui.Tell("That folder holds no files.")
			return
		}
		source := filepath.Base(paths[0])
		group, preview := view.NewEntryOf("Group", strings.TrimSuffix(source, filepath.Ext(source))), newTablePreview()
		preview.show(reading)
		widgets.Reveal(true, preview.foundBox)
		t.askToKeep(widgets.Form{Title: "Import tables", Fields: []fyne.CanvasObject{
			widgets.Row(widgets.SmallGap, widgets.Grow(preview.verdict), view.Caption("Into the group"), widgets.Wide(200, group)),
			preview.beside(preview.foundBox),
		}}, store.Listed{}, group, func() tables.Reading { return reading })
	})
}

// askToKeep stays open until the tables are on disk, so that a failure loses nothing. It asks twice before it replaces any.
func (t *List) askToKeep(form widgets.Form, was store.Listed, group *widgets.Entry, read func() tables.Reading) {
	var dialog *widgets.Dialog
	warned := ""
	form.Width, form.Confirm = 820, "Keep"
	form.Submit = func() string {
		reading, into, library := read(), words.OneLine(group.Text), t.ui.Library
		if len(reading.Tables) == 0 {
			return view.Problem(reading.Skipped[0])
		}
		if warning := t.replacing(reading.Tables, into, was); warning != warned && warning != "" {
			warned = warning
			return warning
		}
		t.ui.Soon(func() {
			session.Run(t.ui.Session, func() error { return library.KeepTables(into, reading.Tables, was.ID) }, func(err error) {
				dialog.Try(func() string { return view.Problem(err) })
				t.Read()
			})
		})
		return "Keeping…"
	}
	dialog = t.ui.Ask(form)
}

func (t *List) replacing(kept []tables.Table, group string, was store.Listed) string {
	var names []string
	for _, listed := range t.listed {
		if listed.ID != was.ID && slices.ContainsFunc(kept, func(table tables.Table) bool { return listed.Is(group, table.Name) }) {
			names = append(names, words.Quote(listed.Name))
		}
	}
	return words.When(names != nil, "This replaces "+words.Shorten(words.List(names, "and"), 120)+". Press Keep again to go on, or change the group.")
}
