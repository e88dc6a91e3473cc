package view

import (
	"errors"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver"

	"unbowed/app/internal/disk"
	"unbowed/app/internal/platform"
	"unbowed/widgets"
)

// ChooseFolder asks for a folder.
func (ui *UI) ChooseFolder(title, confirm string, chosen func(folder string)) {
	ui.choose(platform.Request{Purpose: platform.PickFolder, Title: title, Confirm: confirm}, chosen)
}

// ChooseFile asks for a file with one of the extensions.
func (ui *UI) ChooseFile(title, confirm string, extensions []string, chosen func(path string)) {
	ui.choose(platform.Request{Purpose: platform.OpenFile, Title: title, Confirm: confirm, Extensions: extensions}, chosen)
}

// SaveAs asks where to save a file, and proposes a name. The path that it gives has that
// name's extension, and is either free or one that the player has agreed to replace.
func (ui *UI) SaveAs(title, confirm, name string, chosen func(path string)) {
	extensions := []string{filepath.Ext(name)}
	ui.choose(platform.Request{Purpose: platform.SaveFile, Title: title, Confirm: confirm, Extensions: extensions, Name: name}, chosen)
}

func (ui *UI) choose(request platform.Request, chosen func(path string)) {
	if ui.Choose == nil {
		ui.browseFor(request, chosen)
		return
	}
	// On Windows the dialog leaves the window in use, and may lie behind it.
	if ui.choosing {
		ui.Tell("A file dialog is already open. Finish with that one first.")
		return
	}
	ui.choosing = true
	request.X11Window = x11Window(ui.Window)
	Compute(ui, func() (string, error) { return ui.Choose(request) }, func(path string, err error) {
		ui.choosing = false
		switch {
		case errors.Is(err, platform.ErrNoChooser):
			ui.browseFor(request, chosen)
		case err != nil:
			ui.Warn(err)
		case path == "":
		case request.Purpose == platform.SaveFile && withExtension(path, request.Extensions[0]) != path:
			// The system has asked only about the name as it was typed.
			ui.confirmIfTaken(withExtension(path, request.Extensions[0]), chosen)
		default:
			chosen(path)
		}
	})
}

func x11Window(window fyne.Window) (handle uintptr) {
	if native, ok := window.(driver.NativeWindow); ok {
		native.RunNative(func(context any) {
			x11, _ := context.(driver.X11WindowContext)
			handle = x11.WindowHandle
		})
	}
	return handle
}

func withExtension(path, extension string) string {
	if strings.EqualFold(filepath.Ext(path), extension) {
		return path
	}
	return path + extension
}

func (ui *UI) confirmIfTaken(path string, chosen func(path string)) {
	Fetch(ui, func() (bool, error) { return disk.Exists(path), nil }, func(taken bool) {
		if !taken {
			chosen(path)
			return
		}
		ui.Ask(widgets.Form{
			Title: "Replace the file?", Width: 520, Confirm: "Replace",
			Fields: []fyne.CanvasObject{widgets.NewText("There is already a file at "+path, widgets.Body)},
			Submit: func() string {
				chosen(path)
				return ""
			},
		})
	})
}
