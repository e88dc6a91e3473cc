package action

import (
	"cmp"
	"fmt"

	"unbowed/rules/character"
	"unbowed/rules/journal"
	"unbowed/rules/kit"
	"unbowed/rules/words"
)

func (t *turn) setCoins(coins kit.Coins) []journal.Figure {
	purse := &t.c.Coins
	return []journal.Figure{change("gold", &purse.Gold, coins.Gold), change("silver", &purse.Silver, coins.Silver), change("copper", &purse.Copper, coins.Copper)}
}

func checkPurse(coins kit.Coins) error {
	within := func(metal string, count int) error {
		return character.CheckRange("a purse's "+metal, count, -character.MaxTally, character.MaxTally)
	}
	return badValue(cmp.Or(within("gold", coins.Gold), within("silver", coins.Silver), within("copper", coins.Copper)))
}

func checkSum(coins kit.Coins, reason string) error {
	if coins == (kit.Coins{}) {
		return refuse(BadValue, "name some coins, such as 12g, 4s or 3c")
	}
	return badValue(cmp.Or(coins.Validate(), character.CheckText(reason)))
}

func (t *turn) canPayCoins(price kit.Coins, owe bool) error {
	left, owed := t.c.Coins.Pay(price)
	if owed.Worth() > 0 && !owe {
		return refuse(CannotAfford, "it costs %s, and the purse is %s short", price.Describe(), owed.Describe())
	}
	return checkPurse(left)
}

func (t *turn) payCoins(price kit.Coins) []journal.Figure {
	left, owed := t.c.Coins.Pay(price)
	figures := t.setCoins(left)
	if owed.Worth() > 0 {
		figures = append(figures, remark("Owes "+owed.Describe()+" of it"))
	}
	return figures
}

// logWithReason keeps the player's own words with an entry.
func (t *turn) logWithReason(kind journal.Kind, title, reason string, figures ...journal.Figure) {
	t.log(kind, journal.Plain, title, remark(words.OneLine(reason)))
	t.addToLog(figures...)
	t.lastEntry().Typed = reason
}

func (t *turn) rollCoins(roll kit.CoinRoll) error {
	result, err := roll.Dice.Roll(t.dice)
	if err != nil {
		return err
	}
	coins := roll.Metal.Coins(result.Total)
	t.log(journal.GearKind, journal.Plain, "Received "+coins.Describe(), journal.Roll(result))
	t.addToLog(t.setCoins(t.c.Coins.Plus(coins))...)
	return nil
}

// Receive adds coins to the purse, each to its own metal.
type Receive struct {
	aside
	Coins  kit.Coins
	Reason string
}

func (a Receive) check(t *turn) error {
	return cmp.Or(checkSum(a.Coins, a.Reason), checkPurse(t.c.Coins.Plus(a.Coins)))
}

func (a Receive) apply(t *turn) {
	t.logWithReason(journal.GearKind, "Received "+a.Coins.Describe(), a.Reason, t.setCoins(t.c.Coins.Plus(a.Coins))...)
}

// Pay takes coins from the purse, with change.
type Pay struct {
	aside
	Coins  kit.Coins
	Reason string
	// Owe turns what the purse cannot cover into a debt.
	Owe bool
}

func (a Pay) check(t *turn) error {
	return cmp.Or(checkSum(a.Coins, a.Reason), t.canPayCoins(a.Coins, a.Owe))
}

func (a Pay) apply(t *turn) {
	t.logWithReason(journal.GearKind, "Paid "+a.Coins.Describe(), a.Reason, t.payCoins(a.Coins)...)
}

func checkQuantity(quantity int) error {
	return badValue(character.CheckRange("the quantity", quantity, 1, kit.MaxQuantity))
}

// BuyItem pays for some of an item, and takes them up.
type BuyItem struct {
	aside
	// Item is one of the character's own or of a list. Its quantity does not count.
	Item     kit.Item
	Quantity int
	// Price is for each.
	Price kit.Coins
	// Owe is as in Pay.
	Owe bool
}

func (a BuyItem) bought() kit.Item {
	item := a.Item.Fresh()
	item.Quantity = a.Quantity
	if a.Item.Place == kit.Stored {
		item.Place = kit.Stored
	}
	item.In = a.Item.In
	return item
}

func (a BuyItem) check(t *turn) error {
	if err := cmp.Or(checkQuantity(a.Quantity), badValue(a.Price.Validate()), AddItems{Items: []kit.Item{a.bought()}}.check(t)); err != nil {
		return err
	}
	return t.canPayCoins(a.Price.Times(a.Quantity), a.Owe)
}

func (a BuyItem) apply(t *turn) {
	before, item, price := t.sheet(), a.bought(), a.Price.Times(a.Quantity)
	t.c.Acquire(item)
	t.logRefitted(before, journal.GearKind, fmt.Sprintf("Bought %s for %s", shortName(item.GearLine()), price.Describe()), t.payCoins(price)...)
}

// SellItem gives some of an item for coins. It stays listed at 0.
type SellItem struct {
	aside
	Item     kit.ID
	Quantity int
	// Price is for all of them. Without one they bring half their price.
	Price *kit.Coins
}

func (a SellItem) brings(item kit.Item) kit.Coins {
	if a.Price != nil {
		return *a.Price
	}
	return item.Price.Times(a.Quantity).Half()
}

func (a SellItem) check(t *turn) error {
	item, err := findRow(t.c.Items, a.Item)
	if err := cmp.Or(err, checkQuantity(a.Quantity)); err != nil {
		return err
	}
	if a.Quantity > item.Quantity {
		return refuse(CannotAfford, "you cannot sell %d of %s with %d left", a.Quantity, words.Quote(item.Name), item.Quantity)
	}
	return cmp.Or(badValue(a.brings(item).Validate()), checkPurse(t.c.Coins.Plus(a.brings(item))))
}

func (a SellItem) apply(t *turn) {
	before := t.sheet()
	item, _ := kit.Find(t.c.Items, a.Item)
	price := a.brings(item)
	figures := append(t.setCoins(t.c.Coins.Plus(price)), t.takeItems(item, a.Quantity))
	t.logRefitted(before, journal.GearKind, fmt.Sprintf("Sold %s for %s", shortName(item.Part(a.Quantity).GearLine()), price.Describe()), figures...)
}
