package format

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"

	"unbowed/app/internal/portrait"
	"unbowed/rules/action"
	"unbowed/rules/character"
	"unbowed/rules/journal"
	"unbowed/rules/record"
)

// Portraits are JPEGs. A map is never changed once a Document has it, so that copies can share it.
type Portraits map[character.PortraitID][]byte

// PortraitID is the id that a portrait is kept under.
func PortraitID(jpeg []byte) character.PortraitID {
	sum := sha256.Sum256(jpeg)
	return character.PortraitID(fmt.Sprintf("%x", sum[:8]))
}

// AddPortrait holds a portrait, and gives the edit that puts it to use.
func (d *Document) AddPortrait(jpeg []byte) action.SetPortrait {
	id := PortraitID(jpeg)
	held := Portraits{id: jpeg}
	maps.Copy(held, d.portraits)
	d.portraits = held
	return action.SetPortrait{Portrait: id}
}

// Portrait is the character's JPEG, or nil.
func (d Document) Portrait() []byte { return d.portraits.Sound(d.Record.State.Portrait) }

// Sound passes over a picture that was put in by hand, which could be any size.
func (p Portraits) Sound(id character.PortraitID) []byte {
	if !portrait.Sound(p[id]) {
		return nil
	}
	return p[id]
}

// usedBy drops the portraits that no undo or redo could bring back, and that the journal does not keep.
func (p Portraits) usedBy(r record.Record) Portraits {
	if len(p) == 0 {
		return nil
	}
	named := map[character.PortraitID]bool{r.State.Portrait: true}
	keptIn := func(entries []journal.Entry) {
		for i := range entries {
			if picture := entries[i].Picture; picture != "" {
				named[character.PortraitID(picture)] = true
			}
		}
	}
	keptIn(r.Journal)
	for _, step := range slices.Concat(r.Undo, r.Redo) {
		keptIn(step.Restore)
		if step.State != nil {
			named[step.State.Portrait] = true
		}
	}
	used := maps.Clone(p)
	maps.DeleteFunc(used, func(id character.PortraitID, _ []byte) bool { return !named[id] })
	return used
}
