package solo

import (
	"strings"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/view"
	"unbowed/rules/solo"
	"unbowed/rules/words"
	"unbowed/widgets"
)

type tableRow struct{ name, summary *widgets.Text }

// newPrompts is the tab of tables to roll on: ours, and then the player's.
func (s *Screen) newPrompts() fyne.CanvasObject {
	ours := widgets.Grid(3, 90, 4)
	for _, prompt := range solo.Prompts() {
		ours.Objects = append(ours.Objects, s.button(words.Capital(string(prompt)), solo.Draw{Prompt: prompt}))
	}
	rows := widgets.NewRepeat(widgets.Column(widgets.SmallGap), func(place int) (tableRow, fyne.CanvasObject) {
		r := tableRow{widgets.NewText("", widgets.Strong).Lines(2), view.Small("")}
		return r, widgets.Row(0, widgets.Grow(widgets.Column(0, r.name, r.summary)),
			widgets.NewButton("Roll", func() { s.do(solo.RollTable{Table: place}) }), editButton("table", func() { s.editTable(place) }))
	})
	empty := view.Small("Paste any random table from a book, a page or a spreadsheet, and roll on it here.")
	s.onShow(func() {
		tables := s.game().Tables
		for i, row := range rows.Take(len(tables)) {
			row.name.Set(words.OneLine(tables[i].Name))
			row.summary.Set(tables[i].Summary())
		}
		widgets.Reveal(len(tables) == 0, empty)
	})
	return view.Scrolled(ours, widgets.Rule(),
		widgets.Row(0, widgets.Grow(widgets.NewLabel("Your tables", widgets.Heading)), widgets.NewButton("Add a table…", s.addTable)),
		empty, rows.View)
}

// tableForm shows how a pasted table is read, as it is typed.
type tableForm struct {
	name, text *widgets.Entry
	verdict    *widgets.Text
	preview    *widgets.Table
}

func newTableForm(table solo.Table) *tableForm {
	f := &tableForm{
		name: view.NewEntryOf("What is it a table of?", table.Name), text: widgets.NewNotesEntry("One entry a line, with or without ranges", 11), verdict: view.Small(""),
		preview: widgets.NewTable(1, nil, widgets.TableColumn{Title: "Roll", Width: 56, Quiet: true}, widgets.TableColumn{Title: "Entry"}),
	}
	f.text.Set(table.Text())
	f.text.OnTyped = func(string) { f.read() }
	f.read()
	return f
}

func (f *tableForm) form(title string) widgets.Form {
	return widgets.Form{Title: title, Width: 760, Confirm: "Keep", Focus: f.name, Fields: []fyne.CanvasObject{
		f.name, widgets.TopRow(widgets.Gap, widgets.Stretch(340, 1, f.text), widgets.Stretch(300, 1, widgets.Column(widgets.SmallGap, f.verdict, f.preview.View))),
	}}
}

func (f *tableForm) read() {
	// More rows would make the form change height as the player types.
	const previewed = 8
	table, err := solo.ParseTable(f.text.Text)
	switch {
	case strings.TrimSpace(f.text.Text) == "":
		f.say("Ranges such as “1-3 Rain” or “4–6: Fog” tell the dice: one die, 2d6, 3d6, d66 or d100. "+
			"Without them, every line is as likely as the next.\n\nDice in an entry, as in “2d4 wolves”, are rolled too.", widgets.Small)
	case err != nil:
		f.say(view.Problem(err), widgets.Body.In(widgets.Harm))
	default:
		f.say("Read as "+table.Summary(), widgets.Strong.In(widgets.Good))
	}
	var rows []widgets.TableRow
	for i, row := range table.Rows {
		if i < previewed || i == len(table.Rows)-1 {
			rows = append(rows, widgets.TableRow{Cells: []string{row.Range().String(), words.Shorten(row.Text, 36)}})
		} else if i == previewed {
			rows = append(rows, widgets.TableRow{Cells: []string{"…", ""}})
		}
	}
	f.preview.Show(rows)
	widgets.Reveal(err == nil, f.preview.View)
}

func (f *tableForm) say(verdict string, style widgets.Style) {
	f.verdict.Set(verdict)
	f.verdict.Restyle(style)
}

func (s *Screen) addTable() {
	f := newTableForm(solo.Table{})
	s.ask(f.form("Add a table"), func() solo.Move { return solo.AddTable{Name: f.name.Text, Text: f.text.Text} })
}

func (s *Screen) editTable(place int) {
	f := newTableForm(s.game().Tables[place])
	s.amend(f.form("Edit the table"),
		func() solo.Move { return solo.EditTable{Table: place, Name: f.name.Text, Text: f.text.Text} }, solo.RemoveTable{Table: place})
}
