package action

import (
	"unbowed/rules/character"
	"unbowed/rules/journal"
)

// SetPortrait names the character's picture, or with no id removes it.
type SetPortrait struct {
	edit
	Portrait character.PortraitID
}

func (SetPortrait) check(*turn) error { return nil }

func (a SetPortrait) apply(t *turn) {
	title := "Chose a portrait"
	t.c.Portrait, t.c.Crop = a.Portrait, character.Crop{}
	if a.Portrait == "" {
		title = "Removed the portrait"
	}
	t.log(journal.EditKind, journal.Plain, title)
}

// SetCrop moves the part of the portrait that shows.
type SetCrop struct {
	edit
	Crop character.Crop
}

func (a SetCrop) check(t *turn) error {
	if t.c.Portrait == "" {
		return refuse(DoesNotApply, "this character has no portrait to crop")
	}
	return badValue(a.Crop.Validate())
}

func (a SetCrop) apply(t *turn) {
	t.c.Crop = a.Crop
	t.log(journal.EditKind, journal.Plain, "Cropped the portrait")
}
