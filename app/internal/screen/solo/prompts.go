package solo

import (
	"fyne.io/fyne/v2"

	"unbowed/app/internal/view"
	"unbowed/rules/solo"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// newPrompts is the tab of tables to roll on: ours, and then the player's.
func (s *Screen) newPrompts() fyne.CanvasObject {
	ours := widgets.Grid(3, 90, 4)
	for _, prompt := range solo.Prompts() {
		ours.Objects = append(ours.Objects, s.button(words.Capital(string(prompt)), solo.Draw{Prompt: prompt}))
	}
	list := view.NewRowList("Bring your own tables from a book, a spreadsheet or a folder of notes. Click one to roll on it.")
	show := func() { list.ShowRows(s.tables.Rows("")) }
	s.tables.OnChanged = func() {
		show()
		if s.campaign != nil {
			s.campaign.ReadTables()
		}
	}
	// A library may hold thousands, so the list is made again only when the adventure's own change.
	hadOwn := false
	s.onShow(func() {
		if hasOwn := len(s.game().Tables) > 0; hadOwn || hasOwn {
			hadOwn = hasOwn
			show()
		}
	})
	return widgets.NewScroller(0, widgets.Column(widgets.SmallGap, widgets.Inset(ours), widgets.Grow(widgets.Tall(2*view.RowPitch, list.View)),
		widgets.Inset(widgets.Row(widgets.SmallGap, widgets.NewButton("Find a table…", s.tables.Find), widgets.Grow(), s.tables.NewAddButton())))).View
}
