package view

import (
	"path/filepath"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/store"
	"unbowed/rules/ruleset"
	"unbowed/rules/rulesfile"
	"unbowed/widgets"
)

// OtherFiles lists what the bin holds besides characters.
type OtherFiles struct {
	View *fyne.Container

	ui       *UI
	table    *widgets.Table
	files    []store.BinnedFile
	restored func()
}

// NewOtherFiles takes what to do once one has left the bin.
func NewOtherFiles(ui *UI, restored func()) *OtherFiles {
	o := &OtherFiles{ui: ui, restored: restored}
	o.table = widgets.NewTable(4, func(row int) { o.restore(o.files[row]) }, widgets.TableColumn{Title: "What", Width: 260}, widgets.TableColumn{Title: "Name"})
	o.View = widgets.Column(widgets.SmallGap, Small("Press one to bring it back. A damaged file is shown in its folder."), o.table.View)
	widgets.Reveal(false, o.View)
	return o
}

// Show lists the files, while the bin is on screen.
func (o *OtherFiles) Show(files []store.BinnedFile, inBin bool) {
	o.files = files
	rows := make([]widgets.TableRow, len(files))
	for i, file := range files {
		rows[i].Cells = []string{file.What, file.Name}
	}
	o.table.Show(rows)
	widgets.Reveal(inBin && len(files) > 0, o.View)
}

func (o *OtherFiles) restore(file store.BinnedFile) {
	ui := o.ui
	switch {
	case filepath.Ext(file.Path) == store.RulesExtension:
		Fetch(ui, func() (*ruleset.Ruleset, error) { return store.ReadRulesOver(rulesfile.Standard(), file.Path) }, func(rs *ruleset.Ruleset) {
			ui.Session.SetDefaultRules(rs)
			o.restored()
			ui.Tell("These are the default house rules again. Those that they replace are in the bin.")
		})
	case file.Restorable:
		Fetch(ui, func() (string, error) { return ui.Library.Restore(file.Path) }, func(string) {
			o.restored()
			ui.Tell(file.Name + " is back.")
		})
	default:
		ui.ShowFolder(ui.Library.Bin())
	}
}
