package view

import (
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/storage"

	"unbowed/app/internal/platform"
	"unbowed/widgets"
)

// browseFor stands in for the system's file dialog.
func (ui *UI) browseFor(request platform.Request, chosen func(path string)) {
	switch request.Purpose {
	case platform.OpenFile:
		ui.browseForFile(request, chosen)
	case platform.PickFolder:
		ui.browseForFolder(request.Title, request.Confirm, chosen)
	case platform.SaveFile:
		// Fyne's save dialog empties the chosen file before we could keep it.
		ui.browseForFolder(request.Title, request.Confirm+" here", func(folder string) { ui.askFileName(request, folder, chosen) })
	}
}

func (ui *UI) browseForFolder(title, confirm string, chosen func(folder string)) {
	ui.browse(title, confirm, dialog.NewFolderOpen(func(folder fyne.ListableURI, err error) {
		if err != nil {
			ui.Warn(err)
		} else if folder != nil {
			chosen(filepath.FromSlash(folder.Path()))
		}
	}, ui.Window))
}

func (ui *UI) browseForFile(request platform.Request, chosen func(path string)) {
	browser := dialog.NewFileOpen(func(file fyne.URIReadCloser, err error) {
		if err != nil {
			ui.Warn(err)
		} else if file != nil {
			// Only the path is wanted, and nothing was written.
			_ = file.Close()
			chosen(filepath.FromSlash(file.URI().Path()))
		}
	}, ui.Window)
	browser.SetFilter(storage.NewExtensionFileFilter(request.Extensions))
	ui.browse(request.Title, request.Confirm, browser)
}

func (ui *UI) askFileName(request platform.Request, folder string, chosen func(path string)) {
	field := widgets.NewEntry("The file's name")
	field.Set(request.Name)
	ui.Ask(widgets.Form{
		Title: request.Title, Width: 520, Confirm: request.Confirm, Focus: field,
		Fields: []fyne.CanvasObject{field, Small("In " + folder)},
		Submit: func() string {
			name := strings.TrimSpace(field.Text)
			if name == "" || strings.ContainsAny(name, `/\`) {
				return "Give the file a name, with no slash in it."
			}
			chosen(filepath.Join(folder, name))
			return ""
		},
	})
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
