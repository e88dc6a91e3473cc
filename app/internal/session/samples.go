package session

import (
	"encoding/json"
	"io/fs"
	"slices"
	"sync"

	"unbowed/app/internal/store"
	"unbowed/assets"
	"unbowed/rules/character"
	"unbowed/rules/creation"
	"unbowed/rules/ruleset"
	"unbowed/rules/sheet"
)

// Sample is a ready-made character: a finished draft, and what they set out with.
type Sample struct {
	creation.Draft
	Weapons []character.Weapon `json:"weapons"`
	Gear    string             `json:"gear"`
	Gold    int                `json:"gold"`
}

// Samples are the ready-made characters.
var Samples = sync.OnceValue(func() (all []Sample) {
	err := fs.WalkDir(assets.Samples, "samples", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := assets.Samples.ReadFile(name)
		if err != nil {
			return err
		}
		all = append(all, Sample{Draft: creation.New()})
		return json.Unmarshal(data, &all[len(all)-1])
	})
	if err != nil {
		panic("a built-in character is broken: " + err.Error())
	}
	return all
})

// Sheet is the character without what they carry.
func (s Sample) Sheet() sheet.Sheet { return creation.Preview(ruleset.Standard(), s.Draft).Sheet }

// AddTo saves a copy in a library.
func (s Sample) AddTo(library store.Library) (store.Document, error) {
	c, entries, err := creation.Finish(ruleset.Standard(), s.Draft)
	if err != nil {
		return store.Document{}, err
	}
	c.Weapons, c.Gear = slices.Clone(s.Weapons), s.Gear
	// A bane may have left a debt.
	c.Coins.Gold += s.Gold
	return library.Add(store.Begin(ruleset.Standard(), c, entries))
}
