package kit

import (
	"cmp"

	"unbowed/rules/valid"
	"unbowed/rules/words"
)

// Coins are a purse or a price. A purse's are negative for a debt.
type Coins struct {
	Gold   int `json:"gold" toml:"gold"`
	Silver int `json:"silver" toml:"silver"`
	Copper int `json:"copper" toml:"copper"`
}

// pile is the coins of each metal, smallest first.
type pile [3]int

// coinWorth is that of each metal, in copper.
var coinWorth = pile{1, 10, 100}

func (c Coins) pile() pile { return pile{c.Copper, c.Silver, c.Gold} }

func (p pile) coins() Coins { return Coins{Gold: p[2], Silver: p[1], Copper: p[0]} }

// Worth is the value in copper.
func (c Coins) Worth() int { return c.Gold*coinWorth[2] + c.Silver*coinWorth[1] + c.Copper }

// CoinsWorth is a value in copper as the fewest coins.
func CoinsWorth(copper int) Coins {
	return Coins{Gold: copper / coinWorth[2], Silver: copper % coinWorth[2] / coinWorth[1], Copper: copper % coinWorth[1]}
}

// Plus adds coins, each to its own metal.
func (c Coins) Plus(more Coins) Coins {
	return Coins{Gold: c.Gold + more.Gold, Silver: c.Silver + more.Silver, Copper: c.Copper + more.Copper}
}

// Pay takes the coins named, makes up the rest from smaller ones, and then breaks the smallest
// larger coin and takes change. What the purse cannot cover becomes a debt, and is given as owed.
func (c Coins) Pay(price Coins) (left, owed Coins) {
	purse, due := c.pile(), price.pile()
	take := func(metal, most int) int {
		count := max(0, min(purse[metal], most))
		purse[metal] -= count
		return count
	}
	for metal := range due {
		due[metal] -= take(metal, due[metal])
	}
	short := 0
	for metal := len(due) - 1; metal >= 0; metal-- {
		rest := due[metal] * coinWorth[metal]
		for smaller := metal - 1; smaller >= 0; smaller-- {
			rest -= take(smaller, rest/coinWorth[smaller]) * coinWorth[smaller]
		}
		short += rest
	}
	for metal, worth := range coinWorth {
		if short > 0 {
			short -= take(metal, (short+worth-1)/worth) * worth
		}
	}
	return purse.coins().Plus(CoinsWorth(-short)), CoinsWorth(max(0, short))
}

// Times is the price of several.
func (c Coins) Times(n int) Coins {
	return Coins{Gold: c.Gold * n, Silver: c.Silver * n, Copper: c.Copper * n}
}

// Half is half a price. An odd coin is broken, and half a copper is lost.
func (c Coins) Half() Coins {
	odd := Coins{Gold: c.Gold % 2, Silver: c.Silver % 2, Copper: c.Copper % 2}
	return Coins{Gold: c.Gold / 2, Silver: c.Silver / 2, Copper: c.Copper / 2}.Plus(CoinsWorth(odd.Worth() / 2))
}

// Describe is a price in words: "1 gold, 5 silver", or "nothing".
func (c Coins) Describe() string {
	metal := func(count int, name string) string { return words.When(count != 0, words.Number(count)+" "+name) }
	return cmp.Or(words.Joined(", ", metal(c.Gold, "gold"), metal(c.Silver, "silver"), metal(c.Copper, "copper")), "nothing")
}

// Short is a price as it is typed: "1g5s", or empty.
func (c Coins) Short() string {
	metal := func(count int, letter string) string { return words.When(count != 0, words.Number(count)+letter) }
	return metal(c.Gold, "g") + metal(c.Silver, "s") + metal(c.Copper, "c")
}

// MaxCoins is the most of one metal.
const MaxCoins = 999_999_999

// Validate refuses a price that is below nothing, or beyond counting.
func (c Coins) Validate() error {
	return cmp.Or(valid.Within("gold", 0, MaxCoins, c.Gold), valid.Within("silver", 0, MaxCoins, c.Silver), valid.Within("copper", 0, MaxCoins, c.Copper))
}
