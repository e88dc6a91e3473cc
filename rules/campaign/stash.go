package campaign

import (
	"cmp"
	"errors"
	"fmt"

	"unbowed/rules/action"
	"unbowed/rules/bestiary"
	"unbowed/rules/character"
	"unbowed/rules/internal/rows"
	"unbowed/rules/journal"
	"unbowed/rules/kit"
	"unbowed/rules/words"
)

// Stash stands for the party's own stash and purse, where a move names who gives or gets something.
const Stash MemberID = ""

var errSameHands = errors.New("pick someone else to get it")

func (t *table) holderName(id MemberID) string { return cmp.Or(t.name(id), "the party") }

func (t *table) giveTo(id MemberID, item character.Item) error {
	if id != Stash {
		item.Place, item.Line = "", ""
		return t.actAtOnce(id, action.AddItems{Items: []character.Item{item}})
	}
	t.Stash = bestiary.WithItems(t.Stash, item)
	return bestiary.CheckItems(t.Stash)
}

// takeFrom takes some of an item from its holder. The last of it stays listed only if it is used up.
func (t *table) takeFrom(id MemberID, name string, count int, usedUp bool) (taken character.Item, err error) {
	items := t.Stash
	if id != Stash {
		items = t.character(id).Inventory()
	}
	index := kit.Index(items, name)
	if index < 0 {
		return taken, fmt.Errorf("%s has no %s", t.holderName(id), words.Quote(name))
	}
	taken, left := items[index], items[index]
	if err := character.CheckRange("the quantity", count, 1, left.Quantity); err != nil {
		return taken, err
	}
	taken.Quantity, taken.Line, left.Quantity = count, "", left.Quantity-count
	switch stays := left.Quantity > 0 || usedUp; {
	case id == Stash && stays:
		t.Stash = rows.With(t.Stash, "", left)
	case id == Stash:
		t.Stash, err = rows.Without(t.Stash, "item", name)
	case stays:
		err = t.actAtOnce(id, action.SetRow{Row: left})
	default:
		err = t.giveUp(id, taken)
	}
	return taken, err
}

// giveUp takes an item from a character, with the attack that came with it.
func (t *table) giveUp(id MemberID, item character.Item) error {
	err := t.actAtOnce(id, action.RemoveRow{Kind: character.ItemRow, Name: item.Name})
	if err == nil && item.Weapon != nil && t.character(id).WeaponIndex(item.Name) >= 0 {
		err = t.actAtOnce(id, action.RemoveWeapon{Name: item.Name})
	}
	return err
}

// HandItem moves some of an item between members, or into or out of the stash.
type HandItem struct {
	From, To MemberID
	Name     string
	Quantity int
}

func (m HandItem) make(t *table) error {
	if m.From == m.To {
		return errSameHands
	}
	t.log(journal.GearKind, journal.Plain, fmt.Sprintf("%s went from %s to %s", words.Shorten(m.Name, 60), t.holderName(m.From), t.holderName(m.To)))
	item, err := t.takeFrom(m.From, m.Name, m.Quantity, false)
	if err != nil {
		return err
	}
	return t.giveTo(m.To, item)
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
	t.log(journal.GearKind, journal.Plain, fmt.Sprintf("%s went from %s to %s", m.Coins.Describe(), t.holderName(m.From), t.holderName(m.To)))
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

// StashItems puts new items in the stash.
type StashItems struct{ Items []character.Item }

func (m StashItems) make(t *table) error {
	t.Stash = bestiary.WithItems(t.Stash, m.Items...)
	t.log(journal.GearKind, journal.Plain, "Stashed "+words.Shorten(bestiary.Spoils{Items: m.Items}.Describe(), 200))
	return cmp.Or(character.CheckRange("the number of items", len(m.Items), 1, character.MaxItems), bestiary.CheckItems(t.Stash))
}

// Discard takes an item out of the stash for good.
type Discard struct{ Name string }

func (m Discard) make(t *table) (err error) {
	t.Stash, err = rows.Without(t.Stash, "item in the stash called", m.Name)
	t.log(journal.GearKind, journal.Plain, "The party gave up "+words.Shorten(m.Name, 60))
	return err
}

// SetPurse says what the party's purse holds.
type SetPurse struct{ Coins kit.Coins }

func (m SetPurse) make(t *table) error {
	t.log(journal.GearKind, journal.Plain, "The party's purse holds "+m.Coins.Describe(), journal.Remark("It held "+t.Purse.Describe()))
	t.Purse = m.Coins
	return t.Purse.Validate()
}
