package ruleset

import (
	"cmp"
	"fmt"
	"slices"

	"unbowed/rules/words"
)

// anyClass has the kit of every class that has none of its own.
const anyClass ClassID = "any"

// Kit is what a new character of a class can set out with, named from the lists.
type Kit struct {
	Class ClassID
	// Worn and Carried are names, each with any quantity: "Arrows x20".
	Worn, Carried  []string
	Coins          Coins
	Powers, Skills []string
}

func (k Kit) key() ClassID { return k.Class }

// Kit is a class's starting kit.
func (rs *Ruleset) Kit(class ClassID) Kit {
	if kit := find(rs.Kits, class); kit.Class != "" {
		return kit
	}
	return find(rs.Kits, anyClass)
}

// KitItems are the items of a kit. Any that a replaced list no longer has is left out.
func (rs *Ruleset) KitItems(kit Kit) (items []Item) {
	for n, line := range slices.Concat(kit.Worn, kit.Carried) {
		name, quantity := splitQuantity(line)
		i := Index(rs.Items, name)
		if i < 0 {
			continue
		}
		item := rs.Items[i]
		item.Quantity, item.Place = quantity, Carried
		if n < len(kit.Worn) {
			item.Place = Worn
		}
		items = append(items, item)
	}
	return items
}

// validateKits checks the kits that one file wrote against the lists as they now are.
func (rs *Ruleset) validateKits(kits []Kit) error {
	for _, kit := range kits {
		err := cmp.Or(oneOf("class", append(rs.ClassIDs(), anyClass), kit.Class), at("coins", kit.Coins.Validate()),
			allListed("worn", kit.Worn, rs.Items), allListed("carried", kit.Carried, rs.Items),
			allListed("powers", kit.Powers, rs.Powers), allListed("skills", kit.Skills, rs.Skills))
		if err != nil {
			return in(kitRows, kit.Class, err)
		}
	}
	return nil
}

func allListed[R Row](key string, lines []string, rows []R) error {
	const most = 25
	for _, line := range lines {
		if name, _ := splitQuantity(line); Index(rows, name) < 0 {
			return at(key, fmt.Errorf("the lists have no %s", words.Quote(name)))
		}
	}
	return need(len(lines) <= most, key, fmt.Sprintf("%s can list at most %d", key, most))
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
	return in("experience", "", cmp.Or(within("experience", 1, maxCoins, rs.Experience...),
		need(slices.IsSorted(rs.Experience), "experience", "experience must rise from level to level")))
}
