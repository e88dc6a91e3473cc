package campaign

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"unbowed/rules/action"
	"unbowed/rules/character"
	"unbowed/rules/journal"
	"unbowed/rules/kit"
	"unbowed/rules/words"
)

// Stash stands for the party's own stash and purse, where a move names who gives or gets something.
const Stash MemberID = ""

var errSameHands = errors.New("pick someone else to get it")

func (t *table) holderName(id MemberID) string { return cmp.Or(t.name(id), "the party") }

func (t *table) giveTo(id MemberID, items ...kit.Item) (err error) {
	items = slices.Clone(items)
	for i := range items {
		if items[i], err = t.conceal(items[i]); err != nil {
			return err
		}
	}
	if id != Stash {
		return t.actAtOnce(id, action.AddItems{Items: items})
	}
	t.setStash(t.Stash.With(t.Name, items...))
	return t.Stash.Validate()
}

func (t *table) itemsOf(holder MemberID) kit.Items {
	if holder == Stash {
		return t.Stash
	}
	return t.character(holder).Items
}

// setStash unpacks whatever has lost its container. The party has no animals.
func (t *table) setStash(items kit.Items) {
	t.Stash = items.Settled(func(kit.ID) bool { return false })
}

func (t *table) findItem(holder MemberID, id kit.ID) (kit.Item, error) {
	item, has := kit.Find(t.itemsOf(holder), id)
	if !has {
		return item, fmt.Errorf("%s no longer has that item", t.holderName(holder))
	}
	return item, nil
}

// HandItem moves some of an item, with what is in it, between members, or into or out of the stash.
type HandItem struct {
	From, To MemberID
	Item     kit.ID
	Quantity int
}

func (m HandItem) make(t *table) error {
	if m.From == m.To {
		return errSameHands
	}
	item, err := t.findItem(m.From, m.Item)
	if err := cmp.Or(err, character.CheckRange("the quantity", m.Quantity, 1, item.Quantity)); err != nil {
		return err
	}
	handed := t.itemsOf(m.From).Bundle(item, m.Quantity)
	t.announce(journal.GearKind, journal.Plain, fmt.Sprintf("%s went from %s to %s", words.Shorten(handed[0].GearLine(), 60), t.holderName(m.From), t.holderName(m.To)))
	if m.From == Stash {
		t.setStash(t.Stash.Less(item, m.Quantity))
	} else if err := t.actAtOnce(m.From, action.GiveItem{Item: m.Item, Quantity: m.Quantity, To: t.holderName(m.To)}); err != nil {
		return err
	}
	return t.giveTo(m.To, handed...)
}

// HandCoins moves coins between members, or into or out of the party's purse.
type HandCoins struct {
	From, To MemberID
	Coins    kit.Coins
}

func (m HandCoins) make(t *table) error {
	if m.From == m.To {
		return errSameHands
	}
	t.announce(journal.GearKind, journal.Plain, fmt.Sprintf("%s went from %s to %s", m.Coins.Describe(), t.holderName(m.From), t.holderName(m.To)))
	if err := t.pay(m.From, m.Coins, "To "+t.holderName(m.To)); err != nil {
		return err
	}
	if m.To != Stash {
		return t.actAtOnce(m.To, action.Receive{Coins: m.Coins, Reason: "From " + t.holderName(m.From)})
	}
	t.Purse = t.Purse.Plus(m.Coins)
	return t.Purse.Validate()
}

func (t *table) pay(id MemberID, coins kit.Coins, reason string) error {
	if id != Stash {
		return t.actAtOnce(id, action.Pay{Coins: coins, Reason: reason})
	}
	left, owed := t.Purse.Pay(coins)
	switch {
	case coins == kit.Coins{}:
		return errors.New("name some coins, such as 12g, 4s or 3c")
	case owed.Worth() > 0:
		return fmt.Errorf("the party's purse is %s short", owed.Describe())
	}
	t.Purse = left
	return coins.Validate()
}

// StashItems puts new items in the stash, and the coins found with them in the party's purse.
type StashItems struct {
	Items    kit.Items      `json:"items"`
	Coins    kit.Coins      `json:"coins"`
	CoinDice []kit.CoinRoll `json:"coin_dice"`
}

func (m StashItems) make(t *table) error {
	loot := kit.Loot(m)
	if err := loot.ValidateCoins(); err != nil {
		return err
	}
	if len(m.Items) == 0 && loot.DescribeCoins() == "" {
		return errors.New("there is nothing to stash")
	}
	coins, rolls, err := t.rollCoins(loot)
	if err != nil {
		return err
	}
	stashed := words.Joined(", ", words.When(loot.DescribeCoins() != "", coins.Describe()), m.Items.Describe())
	t.announce(journal.GearKind, journal.Plain, "Stashed "+words.Shorten(stashed, 200), rolls...)
	t.Purse = t.Purse.Plus(coins)
	if err := t.giveTo(Stash, m.Items...); err != nil {
		return err
	}
	return t.Purse.Validate()
}

// EditStashed changes an item in the stash, and its secret with it.
type EditStashed struct {
	Replaces kit.ID
	Item     kit.Item
}

func (m EditStashed) make(t *table) error {
	old, err := t.findItem(Stash, m.Replaces)
	if err := cmp.Or(err, m.Item.Validate()); err != nil {
		return err
	}
	if m.Item.Secret == nil {
		m.Item.Mark = ""
	}
	if m.Item, err = t.conceal(m.Item); err != nil {
		return err
	}
	t.setStash(t.Stash.Edited(m.Replaces, m.Item))
	t.announce(journal.GearKind, journal.Plain, "Edited "+words.Shorten(m.Item.Name, 60)+" in the stash", journal.Change("quantity", old.Quantity, m.Item.Quantity))
	return nil
}

// Discard takes an item out of the stash for good.
type Discard struct{ Item kit.ID }

func (m Discard) make(t *table) error {
	item, err := t.findItem(Stash, m.Item)
	t.setStash(kit.Without(t.Stash, m.Item))
	t.announce(journal.GearKind, journal.Plain, "The party gave up "+words.Shorten(item.Name, 60))
	return err
}

// SetPurse says what the party's purse holds.
type SetPurse struct{ Coins kit.Coins }

func (m SetPurse) make(t *table) error {
	t.announce(journal.GearKind, journal.Plain, "The party's purse holds "+m.Coins.Describe(), journal.Remark("It held "+t.Purse.Describe()))
	t.Purse = m.Coins
	return t.Purse.Validate()
}
