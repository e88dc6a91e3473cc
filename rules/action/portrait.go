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
	t.c.Portrait = a.Portrait
	if a.Portrait == "" {
		title = "Removed the portrait"
	}
	t.log(journal.EditKind, journal.Plain, title)
}
