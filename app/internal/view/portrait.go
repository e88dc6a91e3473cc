package view

import (
	"image"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/portrait"
	"unbowed/app/internal/session"
	"unbowed/app/internal/store"
	"unbowed/rules/action"
	"unbowed/rules/character"
	"unbowed/widgets"
)

// Cameo is a portrait cut for an avatar. While it is nil because it is still
// being loaded in the background, ready will be called.
func (ui *UI) Cameo(id character.PortraitID, load func() []byte, ready func()) image.Image {
	if ui.cameos == nil {
		ui.cameos = map[character.PortraitID]image.Image{"": nil}
	}
	cameo, known := ui.cameos[id]
	if !known {
		Compute(ui, func() (image.Image, error) { return widgets.Cameo(load()), nil }, func(cameo image.Image, _ error) {
			ui.cameos[id] = cameo
			ready()
		})
	}
	return cameo
}

// AskPortrait offers to choose a portrait, or to remove the one there is.
func (ui *UI) AskPortrait(c *session.Character) {
	choose := func() {
		ui.ChooseFile("Choose a portrait", "Use it", portrait.Extensions(), func(path string) { ui.TakePortrait(c, path) })
	}
	if c.Record.State.Portrait == "" {
		choose()
		return
	}
	ui.Ask(widgets.Form{
		Title: "Portrait", Width: 460, Confirm: "Choose another…",
		Fields: []fyne.CanvasObject{widgets.NewText("You can also drop a PNG, JPEG, WebP or GIF on the play screen.", widgets.Body)},
		Submit: func() string {
			// The browser opens once this dialog is out of its way.
			ui.Soon(choose)
			return ""
		},
	}).Also("Remove it", func() string { return Problem(c.Do(action.SetPortrait{})) })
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
