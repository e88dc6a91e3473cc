package view

import (
	"fyne.io/fyne/v2"

	"unbowed/app/internal/portrait"
	"unbowed/app/internal/session"
	"unbowed/app/internal/store"
	"unbowed/rules/action"
	"unbowed/widgets"
)

// ChoosePicture asks for a picture file.
func (ui *UI) ChoosePicture(chosen func(path string)) {
	ui.ChooseFile("Choose a picture", "Use it", portrait.Extensions(), chosen)
}

// AskPortrait offers to choose a portrait, or to move or remove the one there is.
func (ui *UI) AskPortrait(c *session.Character) {
	choose := func() { ui.ChoosePicture(func(path string) { ui.TakePortrait(c, path) }) }
	if c.Record.State.Portrait == "" {
		choose()
		return
	}
	cropper := NewCropper(nil)
	cropper.Show(c.Portrait(), c.Record.State.Crop)
	dialog := ui.Ask(widgets.Form{
		Title: "Portrait", Width: 500, Confirm: "Keep",
		Fields: []fyne.CanvasObject{cropper.View, Small("You can also drop a PNG, JPEG, WebP or GIF on the play screen.")},
		Submit: func() string {
			if cropper.Crop == c.Record.State.Crop {
				return ""
			}
			return Problem(c.Do(action.SetCrop{Crop: cropper.Crop}))
		},
	})
	dialog.Also("Remove it", func() string { return Problem(c.Do(action.SetPortrait{})) })
	dialog.Also("Choose another…", func() string {
		// The browser opens once this dialog is out of its way.
		ui.Soon(choose)
		return ""
	})
}

// TakePortrait makes a picture file the portrait, as one step.
func (ui *UI) TakePortrait(c *session.Character, path string) {
	Compute(ui, func() ([]byte, error) { return store.ReadPortrait(path) }, func(jpeg []byte, err error) {
		if err == nil && ui.Session.IsOpen(c) {
			err = c.SetPortrait(jpeg)
		}
		if err != nil {
			ui.Warn(err)
		}
	})
}
