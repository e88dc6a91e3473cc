package desk

import (
	"image"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/portrait"
	"unbowed/app/internal/store"
	"unbowed/rules/action"
	"unbowed/rules/character"
	"unbowed/widgets"
)

// Cameo is a portrait cut for an avatar. While it is nil because it is still
// being loaded in the background, ready will be called.
func (d *Desk) Cameo(id character.PortraitID, load func() []byte, ready func()) image.Image {
	if d.cameos == nil {
		d.cameos = map[character.PortraitID]image.Image{"": nil}
	}
	cameo, known := d.cameos[id]
	if !known {
		Compute(d, func() (image.Image, error) { return widgets.Cameo(load()), nil }, func(cameo image.Image, _ error) {
			d.cameos[id] = cameo
			ready()
		})
	}
	return cameo
}

// AskPortrait offers to choose a portrait, or to remove the one there is.
func (c *Character) AskPortrait() {
	d := c.desk
	choose := func() { d.ChooseFile("Choose a portrait", "Use it", portrait.Extensions(), c.TakePortrait) }
	if c.Record.State.Portrait == "" {
		choose()
		return
	}
	d.Ask(widgets.Form{
		Title: "Portrait", Width: 460, Confirm: "Choose another…",
		Fields: []fyne.CanvasObject{widgets.NewText("You can also drop a PNG, JPEG, WebP or GIF on the play screen.", widgets.Body)},
		Submit: func() string {
			// The browser opens once this dialog is out of its way.
			d.Soon(choose)
			return ""
		},
	}).Also("Remove it", func() string { return Problem(c.Do(action.SetPortrait{})) })
}

// TakePortrait makes a picture file the portrait, as one step.
func (c *Character) TakePortrait(path string) {
	Compute(c.desk, func() ([]byte, error) { return store.ReadPortrait(path) }, func(jpeg []byte, err error) {
		if err == nil && c.desk.IsOpen(c) {
			err = c.Do(c.AddPortrait(jpeg))
		}
		if err != nil {
			c.desk.Warn(err)
		}
	})
}
