package action

import (
	"slices"

	"unbowed/rules/character"
	"unbowed/rules/journal"
)

// SetPins gives the things to do that come first, in their order.
type SetPins struct {
	edit
	Pins []character.Pin
}

func (a SetPins) check(t *turn) error {
	if err := character.CheckPins(a.Pins); err != nil {
		return badValue(err)
	}
	for _, pin := range a.Pins {
		if _, has := t.sheet().Row(pin); !has {
			return errNoRow(pin.Kind)
		}
	}
	return nil
}

func (a SetPins) apply(t *turn) {
	t.c.Pinned = nilIfEmpty(slices.Clone(a.Pins))
	t.log(journal.EditKind, journal.Plain, "Arranged the pinned actions")
}
