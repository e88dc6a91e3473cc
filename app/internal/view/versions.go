package view

import (
	"errors"
	"path/filepath"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/disk"
	"unbowed/rules/words"
	"unbowed/widgets"
)

var occasions = map[disk.Occasion]string{
	disk.Latest: "last saved", disk.Recent: "recent", disk.Daily: "daily", disk.Monthly: "monthly",
	disk.BeforeRestore: "before a restore", disk.BeforeUpgrade: "before an upgrade", disk.FromClash: "from a clash",
}

// ShowVersions lists the backups of a character or a campaign, and restores the one pressed.
func (ui *UI) ShowVersions(path string, restored func()) {
	library := ui.Library
	Fetch(ui, func() ([]disk.Backup, error) { return library.Backups(path), nil }, func(backups []disk.Backup) {
		if len(backups) == 0 {
			ui.Insist("This computer has no backup of " + filepath.Base(path) + ". One is made each time that Unbowed saves it.")
			return
		}
		var dialog *widgets.Dialog
		table := widgets.NewTable(5, func(row int) {
			dialog.Close()
			ui.restore(path, backups[row], restored)
		}, widgets.TableColumn{Title: "When", Width: 170}, widgets.TableColumn{Title: "What it holds"})
		var rows []widgets.TableRow
		for _, backup := range backups {
			rows = append(rows, widgets.TableRow{Cells: []string{backupTime(backup) + "\n" + occasions[backup.Occasion], backup.Holds}})
		}
		table.Show(rows)
		dialog = ui.Ask(widgets.Form{Title: "Earlier versions", Width: 720, Fields: []fyne.CanvasObject{
			widgets.NewText("Press one to go back to it. What it replaces joins this list, so nothing is lost.", widgets.Small), table.View,
		}})
	})
}

func backupTime(backup disk.Backup) string { return backup.At.Local().Format("2 Jan 2006, 15:04") }

func (ui *UI) restore(path string, backup disk.Backup, restored func()) {
	library := ui.Library
	Run(ui, func() error { return library.RestoreBackup(path, backup) }, func() {
		ui.Session.Rescan()
		restored()
		ui.Tell("The version of " + backupTime(backup) + " is back: " + backup.Holds + ".")
	})
}

// Damaged gives the file that an error says cannot be opened, or nothing.
func Damaged(err error) string {
	if failure, ok := errors.AsType[disk.FileError](err); ok && failure.Damaged() {
		return failure.Path
	}
	return ""
}

// warnOfDamage offers the last good copy of a file that cannot be opened.
func (ui *UI) warnOfDamage(err error, path string) {
	ui.Notices.show(notice{text: words.Sentence(err), ink: widgets.HarmFill, offer: Offer{"Last good copy…", func() {
		ui.ShowVersions(path, ui.ShowRoster)
	}}})
}
