package sheet

import (
	"fmt"

	"unbowed/rules/kit"
	"unbowed/rules/words"
)

// Coins is "7 silver; 4 gold, 1 copper in debt", or empty.
func (s Sheet) Coins() string { return s.CoinsAs(kit.Coins.Describe) }

// CoinsAs is Coins with another way to write an amount.
func (s Sheet) CoinsAs(write func(kit.Coins) string) string {
	c := s.Character.Coins
	held := kit.Coins{Gold: max(0, c.Gold), Silver: max(0, c.Silver), Copper: max(0, c.Copper)}
	owed := held.Plus(c.Times(-1))
	return words.Joined("; ", words.When(held.Worth() > 0, write(held)), words.When(owed.Worth() > 0, write(owed)+" in debt"))
}

// Weight is "180 lb", or "14 lb gained" if none was ever entered, or empty.
func (s Sheet) Weight() string {
	switch c := s.Character; {
	case c.Weight > 0:
		return fmt.Sprintf("%d lb", c.Weight)
	case c.WeightGained > 0:
		return fmt.Sprintf("%d lb gained", c.WeightGained)
	}
	return ""
}
