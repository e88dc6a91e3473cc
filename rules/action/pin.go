package action

import (
	"slices"

	"unbowed/rules/character"
	"unbowed/rules/journal"
	"unbowed/rules/words"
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
		// One that is pinned already may have gone with a class, and must not block the rest.
		if _, has := t.usable(pin); !has && !slices.ContainsFunc(t.c.Pinned, pin.Is) {
			return refuse(BadValue, "this character has no %s %s", pin.Kind, words.Quote(pin.Name))
		}
	}
	return nil
}

func (a SetPins) apply(t *turn) {
	t.c.Pinned = nil
	for _, pin := range a.Pins {
		if one, has := t.usable(pin); has {
			t.c.Pinned = append(t.c.Pinned, one.Pin)
		}
	}
	t.log(journal.EditKind, journal.Plain, "Arranged the pinned actions")
}

// movePin keeps a row pinned under its new name.
func (t *turn) movePin(old character.Pin, name string) {
	renamed := character.Pin{Kind: old.Kind, Name: name}
	if !slices.ContainsFunc(t.c.Pinned, old.Is) || old.Is(renamed) {
		return
	}
	t.unpin(renamed)
	t.c.Pinned[slices.IndexFunc(t.c.Pinned, old.Is)] = renamed
}

// unpin always makes a new list, since the old one is shared with undo.
func (t *turn) unpin(pin character.Pin) {
	t.c.Pinned = nilIfEmpty(slices.DeleteFunc(slices.Clone(t.c.Pinned), pin.Is))
}
