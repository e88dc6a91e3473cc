package view

import (
	"errors"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"unbowed/app/internal/disk"
	"unbowed/app/internal/platform"
	"unbowed/rules/words"
	"unbowed/widgets"
)

const separator = string(filepath.Separator)

// browser stands in for the system's file dialog: a path to type, over a list of what lies there.
type browser struct {
	ui      *UI
	request platform.Request
	home    string
	path    *widgets.Entry
	list    *RowList
}

func (ui *UI) browseFor(request platform.Request, chosen func(path string)) {
	const rowsInView = 8
	// With no home, it starts at the top.
	home, _ := os.UserHomeDir()
	b := &browser{ui: ui, request: request, home: home, path: widgets.NewEntry("A path"), list: NewRowList("Nothing is here.")}
	b.path.OnTyped = func(string) { b.look() }
	b.list.room.Set(rowsInView * RowPitch)
	b.enter(home)
	dialog := ui.Ask(widgets.Form{
		Title: request.Title, Width: 720, Confirm: request.Confirm, Focus: b.path, Fields: []fyne.CanvasObject{b.path, b.list.View},
		Submit: func() string { return Problem(b.check()) },
	})
	b.path.TypedShortcut(&fyne.ShortcutSelectAll{})
	dialog.OnClosed = func(submitted bool) {
		if submitted {
			ui.Soon(func() { chosen(filepath.Clean(b.typed())) })
		}
	}
}

// typed is the path, as a terminal or a file manager would also give it.
func (b *browser) typed() string {
	path := strings.Trim(strings.TrimSpace(b.path.Text), `"'`)
	if address, err := url.Parse(path); err == nil && address.Scheme == "file" {
		return address.Path
	}
	if filepath.IsAbs(path) {
		return path
	}
	return b.home + separator + strings.TrimPrefix(path, "~"+separator)
}

// enter keeps the name of a file that is being saved.
func (b *browser) enter(folder string) {
	_, name := filepath.Split(b.path.Text)
	if b.request.Purpose != platform.SaveFile || name == "" {
		name = b.request.Name
	}
	b.put(strings.TrimSuffix(folder, separator) + separator + name)
	b.look()
}

func (b *browser) put(path string) {
	b.path.Set(path)
	b.path.ToEnd()
}

func (b *browser) look() {
	typed := b.typed()
	Compute(b.ui, func() ([]Row, error) { return b.rowsAt(typed) }, func(rows []Row, err error) {
		if typed == b.typed() {
			b.list.empty.Say(Problem(err))
			b.list.ToTop()
			b.list.ShowRows(rows)
		}
	})
}

// rowsAt lists a path's folder. The start of a name narrows it, unless it is that of a file to save.
func (b *browser) rowsAt(typed string) ([]Row, error) {
	folder, start := filepath.Split(typed)
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, disk.Failed("read the folder", folder, err)
	}
	if b.request.Purpose == platform.SaveFile {
		start = ""
	}
	folders := []Row{{Icon: theme.MoveUpIcon(), Ink: widgets.Dim, Name: "Up one folder", Open: func() { b.enter(filepath.Join(folder, "..")) }}}
	var files []Row
	for _, entry := range entries {
		name, path := entry.Name(), filepath.Join(folder, entry.Name())
		switch {
		case strings.HasPrefix(name, ".") && start == "", !strings.HasPrefix(strings.ToLower(name), strings.ToLower(start)):
		case disk.IsFolder(path):
			folders = append(folders, Row{Icon: theme.FolderIcon(), Ink: widgets.Gold, Name: name, Open: func() { b.enter(path) }})
		case slices.Contains(b.request.Extensions, strings.ToLower(filepath.Ext(name))):
			files = append(files, Row{Icon: theme.FileIcon(), Ink: widgets.Dim, Name: name, Open: func() { b.put(path) }})
		}
	}
	return append(folders, files...), nil
}

// check makes a new folder, if that is what was asked for and only its last name is new.
func (b *browser) check() error {
	path := filepath.Clean(b.typed())
	switch purpose := b.request.Purpose; {
	case !disk.IsFolder(filepath.Dir(path)):
		return errors.New("there is no folder " + words.Shorten(filepath.Dir(path), 200))
	case purpose == platform.PickFolder:
		return disk.MakeFolder(path)
	case disk.IsFolder(path):
		b.enter(path)
		return errors.New("that is a folder; name a file in it")
	case purpose == platform.OpenFile && !disk.Exists(path):
		return errors.New("there is no file " + words.Shorten(path, 200))
	}
	return nil
}

// Escape closes whatever dialog is in front.
func (ui *UI) Escape() { widgets.Escape(ui.Window.Canvas()) }
