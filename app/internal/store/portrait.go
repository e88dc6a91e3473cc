package store

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"

	"unbowed/app/internal/portrait"
	"unbowed/rules/action"
	"unbowed/rules/character"
	"unbowed/rules/record"
)

// portraits are JPEGs. A map is never changed once a Document has it, so that copies can share it.
type portraits map[character.PortraitID][]byte

// ReadPortrait makes a portrait of a picture file.
func ReadPortrait(path string) ([]byte, error) {
	data, err := readFile(path)
	if err == nil {
		data, err = portrait.Make(data)
	}
	return data, failed("use", path, err)
}

// PortraitID is the id that a portrait is kept under.
func PortraitID(jpeg []byte) character.PortraitID {
	sum := sha256.Sum256(jpeg)
	return character.PortraitID(fmt.Sprintf("%x", sum[:8]))
}

// AddPortrait holds a portrait, and gives the edit that puts it to use.
func (d *Document) AddPortrait(jpeg []byte) action.SetPortrait {
	id := PortraitID(jpeg)
	held := portraits{id: jpeg}
	maps.Copy(held, d.portraits)
	d.portraits = held
	return action.SetPortrait{Portrait: id}
}

// Portrait is the character's JPEG, or nil.
func (d Document) Portrait() []byte { return d.portraits.sound(d.Record.State.Portrait) }

// sound passes over a picture that was put in by hand, which could be any size.
func (p portraits) sound(id character.PortraitID) []byte {
	if !portrait.Sound(p[id]) {
		return nil
	}
	return p[id]
}

// usedBy drops the portraits that no undo or redo could bring back.
func (p portraits) usedBy(r record.Record) portraits {
	used, steps := maps.Clone(p), slices.Concat(r.Undo, r.Redo)
	maps.DeleteFunc(used, func(id character.PortraitID, _ []byte) bool {
		return id != r.State.Portrait && !slices.ContainsFunc(steps, func(s record.Step) bool { return s.State != nil && s.State.Portrait == id })
	})
	if len(used) == 0 {
		return nil
	}
	return used
}

// Thumbnail is a listed character's portrait, or nil. It stops reading before the journal.
func (e Entry) Thumbnail() []byte {
	if e.Portrait == "" {
		return nil
	}
	f, err := os.Open(e.Path)
	if err != nil {
		return nil
	}
	// Nothing was written, so closing has nothing to report.
	defer func() { _ = f.Close() }()
	decoder := json.NewDecoder(text(f))
	for _, err := decoder.Token(); err == nil && decoder.More(); {
		var key json.Token
		if key, err = decoder.Token(); key != "portraits" {
			err = errors.Join(err, decoder.Decode(new(json.RawMessage)))
			continue
		}
		var held portraits
		err = decoder.Decode(&held)
		if err == nil {
			return held.sound(e.Portrait)
		}
	}
	return nil
}
