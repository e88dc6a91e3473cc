package bestiary

import (
	"cmp"
	"slices"

	"unbowed/rules/kit"
	"unbowed/rules/valid"
	"unbowed/rules/words"
)

// Spoils are what a fight is worth.
type Spoils struct {
	Experience int       `json:"experience,omitempty" toml:"experience"`
	Coins      kit.Coins `json:"coins,omitzero" toml:"coins"`
	// CoinDice are rolled when the spoils are shared.
	CoinDice []kit.CoinRoll `json:"coin_dice,omitempty" toml:"coin_dice"`
	Items    kit.Items      `json:"items,omitempty" toml:"items"`
}

// Loot is all but the experience.
func (s Spoils) Loot() kit.Loot {
	return kit.Loot{Items: s.Items, Coins: s.Coins, CoinDice: s.CoinDice}
}

// IsZero reports that there are none.
func (s Spoils) IsZero() bool {
	return s.Experience == 0 && s.Coins == kit.Coins{} && len(s.CoinDice)+len(s.Items) == 0
}

// Plus adds other spoils.
func (s Spoils) Plus(more Spoils) Spoils {
	return Spoils{s.Experience + more.Experience, s.Coins.Plus(more.Coins), slices.Concat(s.CoinDice, more.CoinDice), s.Items.With("", more.Items...)}
}

// Describe is "350 experience, 4 gold, Rope". It may be empty.
func (s Spoils) Describe() string {
	return words.Joined(", ", words.When(s.Experience > 0, words.Thousands(s.Experience)+" experience"), s.Loot().DescribeCoins(), s.Items.Describe())
}

// Validate refuses spoils that could not be handed out.
func (s Spoils) Validate() error {
	const mostExperience = 999_999_999
	return cmp.Or(valid.Within("experience", 0, mostExperience, s.Experience), s.Loot().ValidateCoins(), s.Items.Validate())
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
