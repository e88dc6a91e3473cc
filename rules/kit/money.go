package kit

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"unbowed/rules/dice"
	"unbowed/rules/valid"
	"unbowed/rules/words"
)

// Metal is what a coin is made of.
type Metal string

// Metals lists them, the least worth first.
func Metals() []Metal { return []Metal{"copper", "silver", "gold"} }

// Coins is so many of the metal.
func (m Metal) Coins(count int) Coins {
	var coins pile
	coins[slices.Index(Metals(), m)] = count
	return coins.coins()
}

// CoinRoll is coins whose number is rolled when they are given.
type CoinRoll struct {
	Dice  dice.Expr `json:"dice" toml:"dice"`
	Metal Metal     `json:"metal" toml:"metal"`
}

// Describe is "2d6 silver".
func (r CoinRoll) Describe() string { return r.Dice.String() + " " + string(r.Metal) }

// Validate refuses dice that could give less than nothing.
func (r CoinRoll) Validate() error {
	return cmp.Or(valid.OneOf("metal", Metals(), r.Metal), valid.Need(!r.Dice.IsZero() && r.Dice.Min() >= 0, "dice", "coins need dice that never come to less than 0"))
}

// Loot is items and coins that are gained together.
type Loot struct {
	Items    Items
	Coins    Coins
	CoinDice []CoinRoll
}

// Plus adds other loot, whose items it does not stack.
func (l Loot) Plus(more Loot) Loot {
	return Loot{slices.Concat(l.Items, more.Items), l.Coins.Plus(more.Coins), slices.Concat(l.CoinDice, more.CoinDice)}
}

// DescribeCoins is "4 gold, 2d6 silver", or empty.
func (l Loot) DescribeCoins() string {
	text := words.When(l.Coins != Coins{}, l.Coins.Describe())
	for _, roll := range l.CoinDice {
		text = words.Joined(", ", text, roll.Describe())
	}
	return text
}

// ValidateCoins refuses coins that could not be rolled or counted.
func (l Loot) ValidateCoins() error {
	err := l.Coins.Validate()
	for _, roll := range l.CoinDice {
		err = cmp.Or(err, valid.At("coin_dice", roll.Validate()))
	}
	return err
}

const (
	// sumPattern is "12 gp", "1.5 gold" or "2d6 × 10 silver pieces".
	sumPattern      = `(` + coinDicePattern + `|\d[\d,]*(?:\.\d+)?) ?(` + metalPattern + `|[gsc])(?: pieces?| coins?|s\b)?\.?`
	coinDicePattern = `\(?\d*d[\d%][\dd%,+*/x×()− -]*?`
	metalPattern    = `gold|silver|copper|platinum|electrum|[gscpe]p`
)

var typedSum = words.NewPattern(`^` + sumPattern + `[ ,]*(?:and )?`)

// ParseCoins reads "12g", "1g5s", "1.5 gold" or "1 gold, 5 silver". A plain 0 is no coins.
func ParseCoins(typed string) (Coins, error) {
	loot, err := ParseCoinsOrDice(typed)
	if err == nil && loot.CoinDice != nil {
		err = fmt.Errorf("a number of coins is needed here, and %s has dice", words.Quote(typed))
	}
	return loot.Coins, err
}

// ParseCoinsOrDice also reads "2d6 silver".
func ParseCoinsOrDice(typed string) (all Loot, _ error) {
	rest := strings.ToLower(words.OneLine(typed))
	if rest == "0" {
		return Loot{}, nil
	}
	for more := true; more; more = rest != "" {
		match := typedSum().FindStringSubmatch(rest)
		if match == nil {
			return Loot{}, fmt.Errorf("coins are such as 12g, 4s, 3c or 1g5s, not %s", words.Quote(typed))
		}
		sum, err := readSum(match[1], match[2])
		all, rest = all.Plus(sum), rest[len(match[0]):]
		if err := cmp.Or(err, all.ValidateCoins()); err != nil {
			return Loot{}, err
		}
	}
	return all, nil
}

func readSum(amount, unit string) (Loot, error) {
	place := slices.IndexFunc(Metals(), func(m Metal) bool { return m[0] == unit[0] })
	if place < 0 {
		return Loot{}, fmt.Errorf("there are no coins such as %s here; give their worth in gold, silver or copper", words.Quote(unit))
	}
	if strings.Contains(amount, "d") {
		expression, err := dice.Parse(amount)
		return Loot{CoinDice: []CoinRoll{{expression, Metals()[place]}}}, err
	}
	whole, decimals, _ := strings.Cut(amount, ".")
	// Three decimals may be thousands.
	if len(decimals) > 2 || len(strings.TrimRight(decimals, "0")) > place {
		return Loot{}, fmt.Errorf("%s is no whole number of coins", words.Quote(amount+" "+unit))
	}
	count, err := words.ParseNumber(whole)
	coins := Metals()[place].Coins(count)
	for i, digit := range strings.TrimRight(decimals, "0") {
		coins = coins.Plus(Metals()[place-1-i].Coins(int(digit - '0')))
	}
	return Loot{Coins: coins}, err
}
