package cli

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"unbowed/app/internal/format"
	"unbowed/app/internal/store"
	"unbowed/rules/action"
	"unbowed/rules/character"
	"unbowed/rules/kit"
	"unbowed/rules/roll"
	"unbowed/rules/ruleset"
	"unbowed/rules/words"
)

// field reads the value for one key of set.
type field func(value string) (action.Edit, error)

func textField(edit func(string) action.Edit) field {
	return func(value string) (action.Edit, error) { return edit(value), nil }
}

func numberField(edit func(int) action.Edit) field {
	return func(value string) (action.Edit, error) {
		n, err := words.ParseNumber(value)
		return edit(n), err
	}
}

func yesOrNo(value string) (bool, error) {
	switch words.Slug(value) {
	case "true", "yes", "on", "1":
		return true, nil
	case "false", "no", "off", "0":
		return false, nil
	}
	return false, fmt.Errorf("%s is neither true nor false", words.Quote(value))
}

func fields(saves []roll.Save) map[string]field {
	all := map[string]field{
		"name":  textField(func(v string) action.Edit { return action.SetName{Name: v} }),
		"notes": textField(func(v string) action.Edit { return action.SetNotes{Notes: v} }),
		"orientation": textField(func(v string) action.Edit {
			return action.SetOrientation{Orientation: ruleset.Orientation(v)}
		}),
		"private-orientation": func(v string) (action.Edit, error) {
			private, err := yesOrNo(v)
			return action.SetPrivateOrientation{Private: private}, err
		},
		"hp":     numberField(func(n int) action.Edit { return action.SetHitPoints{Points: n} }),
		"spirit": numberField(func(n int) action.Edit { return action.SetSpirit{Points: n} }),
		"valor":  numberField(func(n int) action.Edit { return action.SetValor{Points: n} }),

		"gear":       textField(func(v string) action.Edit { return action.SetGear{Gear: v} }),
		"background": textField(func(v string) action.Edit { return action.SetBackground{Background: v} }),

		"health":        numberField(func(n int) action.Edit { return action.SetHealth{Points: n} }),
		"max-health":    numberField(func(n int) action.Edit { return action.SetMaxHealth{Points: n} }),
		"ap":            numberField(func(n int) action.Edit { return action.SetActionPoints{Points: n} }),
		"ap-each-round": numberField(func(n int) action.Edit { return action.SetRoundPoints{Points: n} }),
		"threshold":     numberField(func(n int) action.Edit { return action.SetThreshold{Rested: n} }),
		"caster": func(v string) (action.Edit, error) {
			caster, err := words.Match("kind of caster", v, character.Casters())
			return action.SetCaster{Caster: caster}, err
		},
		"slots": func(v string) (action.Edit, error) {
			if words.Slug(v) == "by-level" {
				return action.SetSlots{ByLevel: true}, nil
			}
			counts, err := words.ParseNumbers(v)
			return action.SetSlots{Counts: counts}, err
		},
	}
	all["meditated"] = func(v string) (action.Edit, error) {
		meditated, err := yesOrNo(v)
		return action.SetMeditated{Meditated: meditated}, err
	}
	all["crop"] = parseCrop
	for _, detail := range character.Details() {
		all[string(detail)] = textField(func(v string) action.Edit { return action.SetDetail{Detail: detail, Text: v} })
	}
	all["vitality"], all["mana"] = all["hp"], all["spirit"]
	for _, tally := range action.Tallies() {
		all[string(tally)] = numberField(func(n int) action.Edit { return action.SetTally{Tally: tally, Value: n} })
	}
	for _, attribute := range kit.Attributes() {
		score := numberField(func(n int) action.Edit { return action.SetAttribute{Attribute: attribute, Score: n} })
		all[string(attribute)], all[words.Slug(attribute.Name())] = score, score
	}
	for _, save := range saves {
		all[string(save)+"-save"] = numberField(func(n int) action.Edit { return action.SetSaveTarget{Save: save, Target: n} })
	}
	return all
}

func parseCrop(typed string) (action.Edit, error) {
	numbers, err := words.ParseNumbers(typed)
	if err != nil || len(numbers) != 3 {
		return nil, fmt.Errorf("a crop is X,Y,ZOOM, such as 0,-50,100, not %s", words.Quote(typed))
	}
	return action.SetCrop{Crop: character.Crop{X: numbers[0], Y: numbers[1], Zoom: numbers[2]}}, nil
}

func readEdits(a *arguments) action.Action {
	edits := action.Edits{read(a, a.parseEdit)}
	for len(a.rest) > 0 {
		edits = append(edits, read(a, a.parseEdit))
	}
	return edits
}

// portrait reads a picture file, or with no path removes the portrait.
func (a *arguments) portrait(path string) (action.Edit, error) {
	if path == "" {
		return action.SetPortrait{}, nil
	}
	jpeg, err := store.ReadPortrait(path)
	a.pictures = append(a.pictures, jpeg)
	return action.SetPortrait{Portrait: format.PortraitID(jpeg)}, err
}

func (a *arguments) parseEdit(pair string) (action.Edit, error) {
	typed, value, found := strings.Cut(pair, "=")
	if !found {
		return nil, fmt.Errorf("set takes pairs such as str=16, not %s", words.Quote(pair))
	}
	all := fields(a.saves())
	all["portrait"] = a.portrait
	key, err := words.Match("field", typed, slices.Sorted(maps.Keys(all)))
	if err != nil {
		return nil, err
	}
	edit, err := all[key](value)
	if err != nil {
		return edit, fmt.Errorf("for %s, %w", key, err)
	}
	return edit, nil
}
