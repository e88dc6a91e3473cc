package session

import (
	"encoding/json"
	"io/fs"
	"sync"

	"unbowed/app/internal/format"
	"unbowed/app/internal/store"
	"unbowed/assets"
	"unbowed/rules/creation"
	"unbowed/rules/kit"
	"unbowed/rules/rulesfile"
	"unbowed/rules/sheet"
)

// Sample is a ready-made character: a finished draft, and what they have beyond their class's kit.
type Sample struct {
	creation.Draft
	// Weapons are the attacks of its items of the same name.
	Weapons []kit.Attack `json:"weapons"`
	Gear    string       `json:"gear"`
	// Experience is what it has earned since its level.
	Experience int `json:"experience"`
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

// Sheet is the character with only its kit.
func (s Sample) Sheet() sheet.Sheet { return creation.Preview(rulesfile.Standard(), s.Draft).Sheet }

// AddTo saves a copy in a library.
func (s Sample) AddTo(library store.Library) (format.Document, error) {
	c, entries, err := creation.Finish(rulesfile.Standard(), s.Draft)
	if err != nil {
		return format.Document{}, err
	}
	c.Acquire(rulesfile.Standard().ReadItems(s.Gear)...)
	for _, weapon := range s.Weapons {
		c.Items = c.Items.Changed(c.Items[kit.Index(c.Items, weapon.Name)].WithWeapon(weapon))
	}
	c.Experience += s.Experience
	return library.Add(format.Begin(rulesfile.Standard(), c, entries))
}
