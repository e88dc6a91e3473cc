// Package tables lists, edits, imports and rolls on the random tables.
package tables

import (
	"slices"
	"strings"
	"sync"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/session"
	"unbowed/app/internal/store"
	"unbowed/app/internal/view"
	"unbowed/rules/campaign"
	"unbowed/rules/notebook"
	"unbowed/rules/solo"
	"unbowed/rules/tables"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// List is the library's random tables, to roll on for the open campaign.
type List struct {
	// OnChanged follows each reading of the list.
	OnChanged func()
	// Story is the campaign that is being played solo, if any. A roll for any other is secret until shared.
	Story *session.Campaign

	ui     *view.UI
	listed []store.Listed
	// ours gives the tables of solo play that none of the listed replaces. They are found once, not at each key of a search.
	ours   func() []tables.Table
	finder *view.Finder
}

// New is empty until it is Read.
func New(ui *view.UI) *List { return &List{ui: ui, ours: solo.BuiltIn} }

// Read lists the tables anew.
func (t *List) Read() {
	view.Fetch(t.ui, t.ui.Library.Tables, func(listed []store.Listed) {
		t.hold(listed)
		if t.finder != nil && t.finder.Shown() {
			t.finder.Refresh()
		}
		if t.OnChanged != nil {
			t.OnChanged()
		}
		// The pages that are open may mention them.
		t.ui.Changed()
	})
}

func (t *List) hold(listed []store.Listed) {
	t.listed = listed
	t.ours = sync.OnceValue(func() []tables.Table { return notReplacedBy(listed) })
}

func notReplacedBy(listed []store.Listed) (kept []tables.Table) {
	for _, ours := range solo.BuiltIn() {
		if !slices.ContainsFunc(listed, func(theirs store.Listed) bool { return tables.Names(ours.Name, theirs.Name) }) {
			kept = append(kept, ours)
		}
	}
	return kept
}

// Rows lists the tables that match a search: the open adventure's own, and then the library's.
func (t *List) Rows(typed string) (rows []view.Row) {
	query := words.ParseQuery(typed)
	if game := t.ui.Campaign; game != nil {
		for place, own := range game.State().Solo.Tables {
			if query.Matches(own.Name) {
				rows = append(rows, t.ownRow(game, place, own))
			}
		}
	}
	for _, listed := range t.listed {
		if query.Matches(listed.Name, listed.Group) {
			rows = append(rows, t.row(listed))
		}
	}
	return rows
}

// rowsWithOurs adds the tables of solo play that none of the player's has replaced, each to be copied.
func (t *List) rowsWithOurs(typed string) []view.Row {
	rows, query := t.Rows(typed), words.ParseQuery(typed)
	if t.Story == nil || t.Story != t.ui.Campaign {
		return rows
	}
	const group = "Built in"
	adventures := t.Story.State().Solo.Tables
	for _, ours := range t.ours() {
		replaced := slices.ContainsFunc(adventures, func(own tables.Table) bool { return tables.Names(ours.Name, own.Name) })
		if !replaced && query.Matches(ours.Name, group) {
			rows = append(rows, view.Row{
				Icon: widgets.DieIcon, Ink: widgets.Dim, Name: ours.Name, Detail: group + ": copy and change", Count: ours.Summary(),
				Hint: "A table of yours with this name takes its place.", Open: func() { t.edit(store.Listed{}, ours) },
			})
		}
	}
	return rows
}

func (t *List) ownRow(game *session.Campaign, place int, own tables.Table) view.Row {
	return view.Row{
		Icon: widgets.DieIcon, Ink: widgets.Dim, Name: own.Name, Detail: "This adventure", Count: own.Summary(), Hint: "Roll on it: " + own.Summary(),
		Open: func() { t.roll(game, append([]tables.Table{own}, game.State().Solo.Tables...)) },
		Menu: func() []*fyne.MenuItem {
			return []*fyne.MenuItem{
				fyne.NewMenuItem("Copy to the library…", func() { t.edit(store.Listed{}, own) }),
				fyne.NewMenuItem("Remove from the adventure", func() {
					t.ui.Refuse(game.Do(campaign.Solo{Move: solo.RemoveTable{Table: place}}))
					t.Read()
				}),
			}
		},
	}
}

func (t *List) row(listed store.Listed) view.Row {
	row := view.Row{
		Icon: widgets.DieIcon, Ink: widgets.Dim, Name: listed.Name, Detail: listed.Group, Count: listed.Summary, Hint: "Roll on it: " + listed.Summary,
		Open: func() { t.rollListed(listed) }, Menu: func() []*fyne.MenuItem { return t.menu(listed) },
	}
	if listed.Favourite {
		row.Icon, row.Ink = widgets.StarIcon, widgets.Gold
	}
	return row
}

func (t *List) menu(listed store.Listed) []*fyne.MenuItem {
	library := t.ui.Library
	favour := fyne.NewMenuItem("Favourite", func() {
		view.Run(t.ui, func() error { return library.FavourTable(listed.ID, !listed.Favourite) }, t.Read)
	})
	favour.Checked = listed.Favourite
	items := []*fyne.MenuItem{favour, fyne.NewMenuItem("Edit…", func() {
		view.Fetch(t.ui, func() (tables.Table, error) { return library.Table(listed) }, func(table tables.Table) { t.edit(listed, table) })
	}), fyne.NewMenuItem("Remove…", func() {
		t.remove(words.Quote(listed.Name), func(other store.Listed) bool { return other.ID == listed.ID })
	})}
	if listed.Group != "" {
		items = append(items, fyne.NewMenuItem("Remove its group…", func() {
			t.remove("every table of "+words.Quote(listed.Group), func(other store.Listed) bool { return other.Group == listed.Group })
		}))
	}
	return items
}

func (t *List) remove(what string, unwanted func(store.Listed) bool) {
	t.ui.Ask(widgets.Form{
		Title: "Remove " + what + "?", Confirm: "Remove", Grave: true, Fields: []fyne.CanvasObject{view.Small("This cannot be undone. Any file that it came from is left alone.")},
		Submit: func() string {
			view.Run(t.ui, func() error { return t.ui.Library.RemoveTables(unwanted) }, t.Read)
			return ""
		},
	})
}

func (t *List) rollListed(listed store.Listed) {
	game, library := t.ui.Campaign, t.ui.Library
	if game == nil {
		t.ui.Tell("Open a campaign or an adventure first, to roll into its journal.")
		return
	}
	view.Fetch(t.ui, func() ([]tables.Table, error) { return library.LinkedTables(listed) }, func(linked []tables.Table) {
		t.roll(game, linked)
	})
}

func (t *List) roll(game *session.Campaign, linked []tables.Table) {
	if t.finder != nil && t.finder.Shown() {
		t.finder.Close()
	}
	var m campaign.Move = campaign.RollTable{Tables: linked}
	if game == t.Story {
		m = campaign.Solo{Move: solo.RollOn{Tables: linked}}
	}
	t.ui.Refuse(game.Do(m))
}

// Call rolls on the table that some words name, or else offers those that they may mean.
func (t *List) Call(typed string) {
	rows := t.Rows(typed)
	for _, row := range rows {
		if typed != "" && (len(rows) == 1 || tables.Names(typed, row.Name)) {
			row.Open()
			return
		}
	}
	t.Find()
	t.finder.Type(typed)
}

// Named is each of the library's tables as a page can mention it.
func (t *List) Named() (named []notebook.Named) {
	for _, listed := range t.listed {
		// A name often ends with its dice, in brackets.
		title, _, _ := strings.Cut(listed.Name, " (")
		named = append(named, notebook.Named{Title: title, Link: notebook.Link{To: notebook.ToTable, Name: listed.Name}})
	}
	return named
}

// Follow rolls on a table that a page mentions.
func (t *List) Follow(link notebook.Link) { t.Call(link.Name) }

// Find opens the search of the tables.
func (t *List) Find() {
	t.finder = t.ui.Find(view.Search{
		Title: "Roll on a table", Placeholder: "A table's name, or its group", Find: t.rowsWithOurs,
		Empty: "You have no tables yet. Paste or import some with Add tables.",
		Below: []fyne.CanvasObject{widgets.Row(0, t.NewAddButton())},
	})
	t.Read()
}

// NewAddButton offers the ways to bring tables in.
func (t *List) NewAddButton() *widgets.Button {
	ui := t.ui
	bring := func(path string) { t.Import(path) }
	return widgets.NewMenuButton("Add tables", func() []*fyne.MenuItem {
		return []*fyne.MenuItem{
			fyne.NewMenuItem("Paste or type…", func() { t.edit(store.Listed{}, tables.Table{}) }),
			fyne.NewMenuItem("From a file…", func() { ui.ChooseImport("Import tables", "Read", store.TableExtensions(), bring) }),
			fyne.NewMenuItem("From a folder of notes…", func() { ui.ChooseFolder("Import a folder of notes", "Read", bring) }),
		}
	})
}
