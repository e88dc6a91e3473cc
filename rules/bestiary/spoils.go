package bestiary

import (
	"cmp"
	"strings"

	"unbowed/rules/character"
	"unbowed/rules/internal/rows"
	"unbowed/rules/kit"
	"unbowed/rules/words"
)

// Spoils are what a fight is worth.
type Spoils struct {
	Experience int              `json:"experience,omitempty" toml:"experience"`
	Coins      kit.Coins        `json:"coins,omitzero" toml:"coins"`
	Items      []character.Item `json:"items,omitempty" toml:"items"`
}

// IsZero reports that there are none.
func (s Spoils) IsZero() bool {
	return s.Experience == 0 && s.Coins == kit.Coins{} && len(s.Items) == 0
}

// Plus adds other spoils.
func (s Spoils) Plus(more Spoils) Spoils {
	return Spoils{s.Experience + more.Experience, s.Coins.Plus(more.Coins), WithItems(s.Items, more.Items...)}
}

// WithItems is a new list with some items added, each to any namesake.
func WithItems(items []character.Item, more ...character.Item) []character.Item {
	for _, item := range more {
		item.Name, item.Place, item.Line = strings.TrimSpace(item.Name), "", ""
		if index := kit.Index(items, item.Name); index >= 0 {
			item.Quantity += items[index].Quantity
		}
		items = rows.With(items, "", item)
	}
	return items
}

// Describe is "350 experience, 4 gold, Rope". It may be empty.
func (s Spoils) Describe() string {
	var parts []string
	if s.Experience > 0 {
		parts = append(parts, words.Thousands(s.Experience)+" experience")
	}
	if s.Coins != (kit.Coins{}) {
		parts = append(parts, s.Coins.Describe())
	}
	for _, item := range s.Items {
		parts = append(parts, item.GearLine())
	}
	return strings.Join(parts, ", ")
}

// Validate refuses spoils that could not be handed out.
func (s Spoils) Validate() error {
	return cmp.Or(character.CheckRange("experience", s.Experience, 0, character.MaxTally), s.Coins.Validate(), CheckItems(s.Items))
}

// CheckItems refuses a list of loot that is too long or has a bad item.
func CheckItems(items []character.Item) error {
	return rows.Check("items", items, character.MaxItems, character.Item.Validate)
}

// Split gives each one's equal share of the experience and the coins, and the coins that are left over.
// A coin that does not divide is changed into smaller ones.
func (s Spoils) Split(among int) (each Spoils, left kit.Coins) {
	const change = 10
	silver := s.Coins.Silver + s.Coins.Gold%among*change
	copper := s.Coins.Copper + silver%among*change
	each = Spoils{Experience: s.Experience / among, Coins: kit.Coins{Gold: s.Coins.Gold / among, Silver: silver / among, Copper: copper / among}}
	return each, kit.Coins{Copper: copper % among}
}
