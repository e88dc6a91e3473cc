package sheet

import (
	"fmt"
	"strings"
)

// Coins is "3 gold, 1 silver in debt", or empty.
func (s Sheet) Coins() string {
	var coins []string
	add := func(amount int, metal string) {
		if amount > 0 {
			coins = append(coins, fmt.Sprintf("%d %s", amount, metal))
		} else if amount < 0 {
			coins = append(coins, fmt.Sprintf("%d %s in debt", -amount, metal))
		}
	}
	add(s.Character.Coins.Gold, "gold")
	add(s.Character.Coins.Silver, "silver")
	add(s.Character.Coins.Copper, "copper")
	return strings.Join(coins, ", ")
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
