package ruleset

import (
	"cmp"
	"fmt"
	"slices"

	"unbowed/rules/kit"
	"unbowed/rules/valid"
	"unbowed/rules/words"
)

// anyClass has the kit of every class that has none of its own.
const anyClass ClassID = "any"

// StartingKit is what a new character of a class can set out with, named from the lists.
type StartingKit struct {
	Class ClassID `toml:"class"`
	// Worn and Carried are names, each with any quantity: "Arrows x20".
	Worn    []string  `toml:"worn"`
	Carried []string  `toml:"carried"`
	Coins   kit.Coins `toml:"coins"`
	Powers  []string  `toml:"powers"`
	Skills  []string  `toml:"skills"`
	// Mounted adds a horse.
	Mounted bool `toml:"mounted"`
}

// Key is what its table knows it by.
func (k StartingKit) Key() ClassID { return k.Class }

// Kit is a class's starting kit.
func (rs *Ruleset) Kit(class ClassID) StartingKit {
	if starting := Find(rs.Kits, class); starting.Class != "" {
		return starting
	}
	return Find(rs.Kits, anyClass)
}

// KitItems are the items of a starting. Any that a replaced list no longer has is left out.
func (rs *Ruleset) KitItems(starting StartingKit) (items []kit.Item) {
	for n, line := range slices.Concat(starting.Worn, starting.Carried) {
		name, quantity := kit.SplitQuantity(line)
		item, listed := rs.Item(name)
		if !listed {
			continue
		}
		item.Quantity, item.Place = quantity, kit.Carried
		if n < len(starting.Worn) {
			item.Place = kit.Worn
		}
		items = append(items, item)
	}
	return items
}

// ValidateKits checks the kits that one file wrote against the lists as they now are.
func (rs *Ruleset) ValidateKits(kits []StartingKit) error {
	for _, starting := range kits {
		err := cmp.Or(valid.OneOf("class", append(rs.ClassIDs(), anyClass), starting.Class), valid.At("coins", starting.Coins.Validate()),
			allListed("worn", starting.Worn, rs.Items), allListed("carried", starting.Carried, rs.Items),
			allListed("powers", starting.Powers, rs.Powers), allListed("skills", starting.Skills, rs.Skills))
		if err != nil {
			return valid.In(KitRows, starting.Class, err)
		}
	}
	return nil
}

func allListed[R kit.Row](key string, lines []string, rows []R) error {
	const most = 25
	for _, line := range lines {
		if name, _ := kit.SplitQuantity(line); kit.Index(rows, name) < 0 {
			return valid.At(key, fmt.Errorf("the lists have no %s", words.Quote(name)))
		}
	}
	return valid.Need(len(lines) <= most, key, fmt.Sprintf("%s can list at most %d", key, most))
}

// ExperienceFor is the experience that marks a level, or 0 beyond the table.
func (rs *Ruleset) ExperienceFor(level int) int {
	const firstMarked = 2
	if i := level - firstMarked; i >= 0 && i < len(rs.Experience) {
		return rs.Experience[i]
	}
	return 0
}

func (rs *Ruleset) validateExperience() error {
	return valid.In("experience", "", cmp.Or(valid.Within("experience", 1, kit.MaxCoins, rs.Experience...),
		valid.Need(slices.IsSorted(rs.Experience), "experience", "experience must rise from level to level")))
}
