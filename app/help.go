package app

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/view"
	"unbowed/app/internal/view/fightview"
	"unbowed/assets"
	"unbowed/widgets"
)

func (s *shell) showAbout() {
	text := func(words string) fyne.CanvasObject { return widgets.NewText(words, widgets.Body) }
	s.ui.Ask(widgets.Form{Title: "Unbowed " + s.program.Metadata().Version, Width: 520, Fields: []fyne.CanvasObject{
		text("A character manager for tabletop role-playing. It never uses the network."),
		text("Its rules come from World of Gaianar, Devils and Dragoons, and Unbound Legends. It is affiliated with none of them."),
		widgets.Labelled("Your characters are in", text(s.ui.Library.Folder)),
		widgets.NewText("MIT licence. Noto Sans and Vollkorn are under the SIL Open Font License.", widgets.Small),
	}}).Also("Font licence", func() string {
		s.ui.Soon(func() {
			s.ui.Ask(widgets.Form{Title: "Font licence", Width: 640, Fields: []fyne.CanvasObject{widgets.NewText(assets.FontLicence, widgets.Small)}})
		})
		return ""
	})
}

// showShortcuts reads the menus, so that the list cannot fall behind them.
func (s *shell) showShortcuts() {
	var rows []widgets.TableRow
	add := func(keys, does string) { rows = append(rows, widgets.TableRow{Cells: []string{keys, does}}) }
	for _, menu := range s.menus.bar.Items {
		for _, item := range menu.Items {
			if shortcut, ok := item.Shortcut.(fyne.KeyboardShortcut); ok {
				add(view.KeysOf(shortcut), item.Label)
			}
		}
	}
	add(view.KeysOf(view.Command(fyne.KeyPlus, 0)), "Larger text")
	add(view.ActionKeyName(0)+" to 9", "Take one of the first actions")
	add(view.SaveKeyName(0)+" to "+view.SaveKeyName(view.KeyedSaves-1), "Roll one of the saves")
	if view.IsMac() {
		add(string(view.EndRoundKey), "End round")
	}
	for _, key := range fightview.Keys() {
		add(view.KeysOf(view.Key(key.Name, key.More)), "In a fight: "+strings.ToLower(key.Label))
	}
	add("1 to 9", "In Solo, outside any field: take that move or answer")
	add("Tab, Shift+Tab", "Move between controls")
	add("Arrow keys", "Move among buttons or in a menu")
	if !view.IsMac() {
		add("Alt", "Open the menu bar")
	}
	add("Enter or Space", "Press the control in focus")
	add("Shift+Enter", "Start a new line in a journal note")
	add("Page Up or Down", "Scroll a dialog")
	add("Escape", "Close a dialog or a menu")
	halves := widgets.Grid(2, 340, widgets.Gap)
	for half := range slices.Chunk(rows, (len(rows)+1)/2) {
		table := widgets.NewTable(3, nil, widgets.TableColumn{Title: "Keys", Width: 140}, widgets.TableColumn{Title: "Action"})
		table.Show(half)
		halves.Add(table.View)
	}
	s.ui.Ask(widgets.Form{Title: "Keyboard shortcuts", Width: 860, Fields: []fyne.CanvasObject{halves}})
}
