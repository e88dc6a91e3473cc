package format

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"

	"unbowed/app/internal/portrait"
	"unbowed/rules/action"
	"unbowed/rules/campaign"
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
	d.portraits = d.portraits.With(Portraits{id: jpeg})
	return action.SetPortrait{Portrait: id}
}

// With gives a new map, which holds some more.
func (p Portraits) With(more Portraits) Portraits {
	held := make(Portraits)
	maps.Copy(held, more)
	maps.Copy(held, p)
	return held
}

// AddPicture holds a picture for a page, and gives its id. Each save writes them all, so there cannot be many.
func (c *Campaign) AddPicture(jpeg []byte) (character.PortraitID, error) {
	const most = 100
	id, used := PortraitID(jpeg), slices.Compact(slices.Sorted(slices.Values(append(c.Book.State.Pictures(), ""))))
	if len(used) > most {
		return "", fmt.Errorf("a campaign holds at most %d pictures", most)
	}
	c.Pictures = c.Pictures.With(Portraits{id: jpeg})
	return id, nil
}

// picturesInUse drops those that no undo or redo could bring back.
func (c Campaign) picturesInUse() Portraits {
	if len(c.Pictures) == 0 {
		return nil
	}
	used := make(Portraits)
	for _, step := range slices.Concat([]record.StepOf[campaign.State]{{State: &c.Book.State}}, c.Book.Undo, c.Book.Redo) {
		if step.State == nil {
			continue
		}
		for _, id := range step.State.Pictures() {
			if jpeg, has := c.Pictures[id]; has {
				used[id] = jpeg
			}
		}
	}
	return used
}

// Portrait is the character's JPEG, or nil.
func (d Document) Portrait() []byte { return d.portraits.Sound(d.Record.State.Portrait) }

// Sound passes over a picture that was put in by hand, which could be any size.
func (p Portraits) Sound(id character.PortraitID) []byte {
	if p[id] == nil || !portrait.Sound(p[id]) {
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
