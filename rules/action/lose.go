package action

import (
	"unbowed/rules/character"
	"unbowed/rules/dice"
	"unbowed/rules/journal"
	"unbowed/rules/kit"
	"unbowed/rules/ruleset"
	"unbowed/rules/words"
)

// Lose takes as much of some coins and items as a character has at hand. The source must not wait.
func Lose(rs *ruleset.Ruleset, c character.Character, loss kit.Loot, source dice.Source) (Outcome, error) {
	t := &turn{rs: rs, c: c.Clone()}
	before, coins := t.sheet(), loss.Coins
	for _, roll := range loss.CoinDice {
		result, err := roll.Dice.Roll(source)
		if err != nil {
			return Outcome{}, err
		}
		coins = coins.Plus(roll.Metal.Coins(result.Total))
	}
	var lost []string
	var figures []journal.Figure
	if worth := min(coins.Worth(), c.Coins.Worth()); worth > 0 {
		lost, figures = []string{kit.CoinsWorth(worth).Describe()}, t.payCoins(kit.CoinsWorth(worth))
	}
	for _, named := range loss.Items {
		if at := kit.Index(t.c.Items, named.Name); at >= 0 && t.c.Items[at].AtHand() {
			item := t.c.Items[at]
			count := min(named.Quantity, item.Quantity)
			lost, figures = append(lost, item.Part(count).GearLine()), append(figures, t.takeItems(item, count))
		}
	}
	if lost != nil {
		t.logRefitted(before, journal.GearKind, "Lost "+words.Shorten(words.List(lost, "and"), 200), figures...)
	}
	return Outcome{Character: t.c, Entries: t.entries}, nil
}
