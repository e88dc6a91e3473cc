package character

// Coins are a purse or a price. A purse's are negative for a debt.
type Coins struct {
	Gold   int `json:"gold"`
	Silver int `json:"silver"`
	Copper int `json:"copper"`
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
