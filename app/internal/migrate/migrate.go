// Package migrate upgrades the JSON that earlier releases stored. No other package knows an old format.
package migrate

import (
	"slices"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// Upgrades are those of one kind of file, in order. The first leads from version 1 to 2.
type Upgrades []func(file object) error

// The kinds of file. An exported campaign's characters, and a sheet's attachment, are character files.
var (
	Character = Upgrades{characterTo2, characterTo3}
	Campaign  = Upgrades{campaignTo2, campaignTo3}
	Draft     = Upgrades{unchanged, draftTo3}
	Bestiary  = Upgrades{unchanged, bestiaryTo3}
	Table     = Upgrades{unchanged, tableTo3}
)

// Version is the one that is written today.
func (u Upgrades) Version() int { return len(u) + 1 }

// Apply gives a file of some version in today's shape, with any keys that it does not know.
func (u Upgrades) Apply(data []byte, version int) ([]byte, error) {
	if version >= u.Version() {
		return data, nil
	}
	file, err := parseFile(data)
	if err != nil {
		return nil, err
	}
	for _, upgrade := range u[version-1:] {
		if err := upgrade(file); err != nil {
			return nil, err
		}
	}
	return json.Marshal(file, json.Deterministic(true), jsontext.AllowDuplicateNames(true))
}

func unchanged(object) error { return nil }

// parseFile leaves the long sections raw, since few upgrades change them.
func parseFile(data []byte) (object, error) {
	var sections map[string]jsontext.Value
	if err := json.Unmarshal(data, &sections, jsontext.AllowDuplicateNames(true)); err != nil {
		return nil, err
	}
	file := object{}
	for key, raw := range sections {
		file[key] = raw
		if slices.Contains([]string{"journal", "portraits", "characters"}, key) {
			continue
		}
		if err := parseSection(file, key); err != nil {
			return nil, err
		}
	}
	return file, nil
}

func parseSection(file object, key string) error {
	raw, isRaw := file[key].(jsontext.Value)
	if !isRaw {
		return nil
	}
	var tree any
	err := json.Unmarshal(raw, &tree, jsontext.AllowDuplicateNames(true), json.WithUnmarshalers(keepLongNumbers))
	file[key] = tree
	return err
}
