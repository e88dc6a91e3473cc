package view

import (
	"path/filepath"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/storage"

	"unbowed/widgets"
)

// ChooseFolder stands in for a save dialog: Fyne's empties the chosen file
// before we could keep it.
func (ui *UI) ChooseFolder(title, confirm string, chosen func(folder string)) {
	ui.browse(title, confirm, dialog.NewFolderOpen(func(folder fyne.ListableURI, err error) {
		if err != nil {
			ui.Warn(err)
		} else if folder != nil {
			chosen(filepath.FromSlash(folder.Path()))
		}
	}, ui.Window))
}

// ChooseFile asks for a file with one of the extensions.
func (ui *UI) ChooseFile(title, confirm string, extensions []string, chosen func(path string)) {
	browser := dialog.NewFileOpen(func(file fyne.URIReadCloser, err error) {
		if err != nil {
			ui.Warn(err)
		} else if file != nil {
			// Only the path is wanted, and nothing was written.
			_ = file.Close()
			chosen(filepath.FromSlash(file.URI().Path()))
		}
	}, ui.Window)
	browser.SetFilter(storage.NewExtensionFileFilter(extensions))
	ui.browse(title, confirm, browser)
}

func (ui *UI) browse(title, confirm string, browser *dialog.FileDialog) {
	browser.SetTitleText(title)
	browser.SetConfirmText(confirm)
	browser.SetView(dialog.ListView)
	ui.browser = browser
	browser.SetOnClosed(func() { ui.browser = nil })
	ui.Window.Canvas().Unfocus()
	browser.Show()
	browser.Resize(ui.Window.Canvas().Size().SubtractWidthHeight(80, 80).Min(fyne.NewSize(820, 560)))
}

// Escape closes whatever dialog is in front, Fyne's file browser included.
func (ui *UI) Escape() {
	if ui.browser != nil {
		ui.browser.Hide()
	} else {
		widgets.Escape(ui.Window.Canvas())
	}
}
