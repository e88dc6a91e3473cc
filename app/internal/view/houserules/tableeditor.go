package houserules

import (
	"maps"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"unbowed/app/internal/view"
	"unbowed/app/internal/view/editor"
	"unbowed/rules/creation"
	"unbowed/rules/rulesfile"
	"unbowed/rules/valid"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// tableEditor lists the rows of a draft's tables, and opens each in a form. Every keystroke goes into the draft at once.
type tableEditor struct {
	ui      *view.UI
	draft   *rulesfile.Draft
	unread  unreadRows
	changed func()

	open    table
	search  *widgets.Entry
	list    *view.RowList
	add     *widgets.Button
	undo    *widgets.Button
	trial   *trial
	mistake valid.Mistake
	// earlier holds the draft before each change to its rows.
	earlier []version
}

type version struct {
	draft  rulesfile.Draft
	unread unreadRows
}

const noSecrets = "House rules travel in every member's file, where the players can read them, so secret treasure belongs in an encounter's spoils."

func openTables(ui *view.UI, draft *rulesfile.Draft, unread unreadRows, changed func()) {
	const rowsInView = 7
	t := &tableEditor{
		ui: ui, draft: draft, unread: unread, changed: changed, open: tables[0],
		search: widgets.NewEntry("Search this table"), list: view.NewRowList("Nothing here. Add a row, or search for less."),
	}
	t.search.OnTyped = func(string) { t.show() }
	t.list.SteerFrom(t.search)
	t.add = widgets.NewButton("", func() { t.insert(t.open.add) }).With(theme.ContentAddIcon())
	t.undo = widgets.NewButton("Undo", t.takeBack).With(theme.ContentUndoIcon())
	t.trial = newTrial(ui, func(mistake valid.Mistake) bool {
		t.mistake = mistake
		t.show()
		return false
	})
	ui.Ask(widgets.Form{Title: "Edit the tables", Width: 860, Focus: t.search, Footer: t.trial.view, Fields: fields{
		widgets.Column(widgets.SmallGap, t.newTabs(), widgets.Row(widgets.SmallGap, widgets.Grow(t.search), t.undo, t.add),
			widgets.Tall(rowsInView*view.RowPitch, t.list.View), view.Small(noSecrets)),
	}})
	t.show()
	t.tryOut()
}

func (t *tableEditor) newTabs() fyne.CanvasObject {
	options := make([]widgets.Option[int], len(tables))
	for i, one := range tables {
		options[i] = widgets.Option[int]{Value: i, Label: one.names().title}
	}
	return widgets.NewTabs(func(i int) {
		t.open = tables[i]
		t.search.Set("")
		t.show()
		t.list.Pick(0)
	}, options...).View
}

func (t *tableEditor) tryOut() { t.trial.run(t.draft, func(*creation.Draft) {}) }

func (t *tableEditor) show() {
	query := words.ParseQuery(t.search.Text)
	entries := slices.DeleteFunc(t.open.entries(t.draft), func(e listedRow) bool {
		return !query.Matches(e.name, e.detail, t.unread[rowKey(t.open, e)].Name)
	})
	t.list.Show(len(entries), func(i int) view.Row { return t.row(entries[i]) })
	t.add.SetLabel("New " + t.open.names().noun + "…")
	t.undo.Block(words.When(len(t.earlier) == 0, "There is nothing to undo."))
}

func (t *tableEditor) row(e listedRow) view.Row {
	row := view.Row{Icon: widgets.BookIcon, Ink: widgets.Dim, Name: e.name, Detail: e.detail, Hint: e.detail}
	if t.mistake.Table == t.open.names().heading && t.mistake.Row == e.id {
		row.Icon, row.Ink, row.Count = theme.WarningIcon(), widgets.Harm, "has a mistake"
	}
	key := rowKey(t.open, e)
	typed, unread := t.unread[key]
	if unread {
		row.Name, row.Detail = typed.Name, words.Capital(typed.Problem)
		row.Icon, row.Ink, row.Count = theme.WarningIcon(), widgets.Harm, "has a mistake"
	}
	row.Open = func() { t.edit(e.at, false) }
	row.Buttons = append(row.Buttons,
		view.Press("Copy", "", func() { t.insert(func(d *rulesfile.Draft) int { return t.open.copy(d, e.at) }) }),
		view.Press("Remove", "", func() {
			t.remember()
			t.open.remove(t.draft, e.at)
			delete(t.unread, key)
			t.afterChange()
		}))
	return row
}

func (t *tableEditor) remember() {
	t.earlier = append(t.earlier, version{t.draft.Clone(), maps.Clone(t.unread)})
}

func (t *tableEditor) takeBack() {
	last := len(t.earlier) - 1
	clear(t.unread)
	maps.Copy(t.unread, t.earlier[last].unread)
	*t.draft, t.earlier = t.earlier[last].draft, t.earlier[:last]
	t.afterChange()
}

func (t *tableEditor) afterChange() {
	t.changed()
	t.show()
	t.tryOut()
}

func (t *tableEditor) insert(add func(*rulesfile.Draft) int) {
	t.remember()
	at := add(t.draft)
	// The new row is not to be hidden by a search, or out of sight.
	t.search.Set("")
	t.afterChange()
	t.list.Pick(slices.IndexFunc(t.open.entries(t.draft), func(e listedRow) bool { return e.at == at }))
	t.edit(at, true)
}

func entryAt(open table, d *rulesfile.Draft, at int) listedRow {
	entries := open.entries(d)
	return entries[slices.IndexFunc(entries, func(e listedRow) bool { return e.at == at })]
}

// edit opens a row. All that is typed into it is one step to undo, with its making if it is new.
func (t *tableEditor) edit(at int, isNew bool) {
	open, e := t.open, &editor.Editor{Rules: &t.draft.Ruleset}
	remembered := isNew
	key, found := rowKey(open, entryAt(open, t.draft, at)), t.draft.Clone()
	typed := t.unread[key]
	typed.IsNew = typed.IsNew || isNew
	form, store := open.open(e, t.draft, at, typed.IsNew)
	unfit := widgets.Subject{}.Fill(typed.Entered, form...)
	var dialog *widgets.Dialog
	trial := newTrial(t.ui, func(m valid.Mistake) bool {
		// The list may have changed since the form closed.
		if !dialog.Shown() {
			return true
		}
		if m.Table != open.names().heading || m.Row != entryAt(open, t.draft, at).id {
			m.Key = ""
		}
		// The field has a label in words, where a file has a key such as hit_die.
		return e.ShowProblem(m.Key, strings.ReplaceAll(view.Problem(m.Cause), m.Key, strings.ReplaceAll(m.Key, "_", " ")))
	})
	dialog = t.ui.Ask(widgets.Form{Title: words.Capital(open.names().noun), Width: 760, Focus: e.First, Fields: form, Footer: trial.view})
	dialog.Complain(view.Problem(unfit))
	if isNew {
		e.First.TypedShortcut(&fyne.ShortcutSelectAll{})
	}
	trial.run(t.draft, open.try(t.draft, at))
	e.OnChanged = func() {
		if !remembered {
			t.remember()
		}
		remembered = true
		store()
		delete(t.unread, key)
		if err := e.Mistake(); err != nil {
			t.unread[key] = unreadRow{entryAt(open, t.draft, at).name, err.Error(), typed.IsNew, widgets.Subject{}.Read(form...)}
			*t.draft = found.Clone()
		}
		t.afterChange()
		trial.run(t.draft, open.try(t.draft, at))
	}
}
