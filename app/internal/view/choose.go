package view

import (
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver"

	"unbowed/app/internal/disk"
	"unbowed/app/internal/platform"
)

// ChooseFolder asks for a folder.
func (ui *UI) ChooseFolder(title, confirm string, chosen func(folder string)) {
	ui.choose(platform.Request{Purpose: platform.PickFolder, Title: title, Confirm: confirm}, chosen)
}

// ChooseFile asks for a file with one of the extensions.
func (ui *UI) ChooseFile(title, confirm string, extensions []string, chosen func(path string)) {
	ui.choose(platform.Request{Purpose: platform.OpenFile, Title: title, Confirm: confirm, Extensions: extensions}, chosen)
}

// ChooseImport is ChooseFile for any Import, each of which also takes a sheet.
func (ui *UI) ChooseImport(title, confirm string, extensions []string, chosen func(path string)) {
	const sheet = ".pdf"
	ui.ChooseFile(title, confirm, append(slices.Clip(extensions), sheet), func(path string) {
		if strings.EqualFold(filepath.Ext(path), sheet) {
			ui.ImportSheet(path)
		} else {
			chosen(path)
		}
	})
}

// SaveAs asks where to save a file, and proposes a name. The path that it gives has that
// name's extension, and is free: a name that is taken gets a number.
func (ui *UI) SaveAs(title, confirm, name string, chosen func(path string)) {
	extensions := []string{filepath.Ext(name)}
	ui.choose(platform.Request{Purpose: platform.SaveFile, Title: title, Confirm: confirm, Extensions: extensions, Name: name}, func(path string) {
		path = withExtension(path, extensions[0])
		Fetch(ui, func() (string, error) { return disk.FreePath(filepath.Dir(path), filepath.Base(path)), nil }, chosen)
	})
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
