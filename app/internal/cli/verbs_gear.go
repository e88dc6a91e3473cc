package cli

import (
	"fmt"
	"strings"

	"unbowed/rules/action"
	"unbowed/rules/character"
	"unbowed/rules/dice"
	"unbowed/rules/kit"
	"unbowed/rules/words"
)

var gearVerbs = []verb{
	act("weapon NAME [damage=EXPR] [bonus=N] [missile=true|false] [ammunition=ITEM] [name=NEW]", readWeapon),
	act("remove-weapon NAME", func(a *arguments) action.Action { return action.RemoveWeapon{Name: a.weaponName()} }),
	act("item NAME [quantity=N] [weight=LB] [price=COINS] [effects=EFFECTS] [USE]", readItem),
	move("wear NAME", kit.Worn),
	move("carry NAME", kit.Carried),
	move("store NAME", kit.Stored),
	act("use-item NAME", func(a *arguments) action.Action { return action.UseItem{Name: a.itemName(a.text())} }),
	remove("remove-item NAME", character.ItemRow),
	act("buy-item NAME [N] [owe=true]", readBuyItem),
	act("sell-item NAME [N] [price=COINS]", func(a *arguments) action.Action {
		var sell action.SellItem
		option(a, "price", &sell.Price, func(typed string) (*kit.Coins, error) {
			price, err := kit.ParseCoins(typed)
			return &price, err
		})
		sell.Quantity = a.lastQuantity()
		sell.Name = a.itemName(a.text())
		return sell
	}),
	act("receive COINS [REASON]", func(a *arguments) action.Action {
		return action.Receive{Coins: read(a, kit.ParseCoins), Reason: a.optionalText()}
	}),
	act("pay COINS [REASON] [owe=true]", func(a *arguments) action.Action {
		owe := false
		option(a, "owe", &owe, yesOrNo)
		return action.Pay{Coins: read(a, kit.ParseCoins), Reason: a.optionalText(), Owe: owe}
	}),
	act("gain-experience N [REASON]", func(a *arguments) action.Action {
		return action.GainExperience{Amount: a.number(), Reason: a.optionalText()}
	}),
}

func readWeapon(a *arguments) action.Action {
	weapon, replaces := startRow(a, a.c.Weapons, func(name string) character.Weapon { return character.Weapon{Name: name} })
	option(a, "damage", &weapon.Damage, dice.Parse)
	option(a, "bonus", &weapon.Bonus, words.ParseNumber)
	option(a, "missile", &weapon.Missile, yesOrNo)
	option(a, "ammunition", &weapon.Ammunition, func(typed string) (string, error) { return a.itemName(typed), nil })
	option(a, "name", &weapon.Name, parseText)
	if weapon.Damage.IsZero() {
		a.fail(fmt.Errorf("a new weapon needs its damage; the action is: %s", a.usage))
	}
	return action.SetWeapon{Replaces: replaces, Weapon: weapon}
}

func (a *arguments) weaponName() string { return ownName(a.text(), a.names(character.WeaponRow)) }

// itemName gives the player's own name for an item, taking the plural for the singular too.
func (a *arguments) itemName(typed string) string {
	items := a.c.Inventory()
	if index := kit.IndexOfItem(items, typed); index >= 0 && typed != "" {
		return items[index].Name
	}
	return ownName(typed, kit.Labels(items))
}

func readItem(a *arguments) action.Action {
	item, replaces := startRow(a, a.c.Inventory(), func(name string) character.Item { return character.Item{Name: name, Quantity: 1} })
	a.nameAndText(&item.Name, &item.Text)
	option(a, "quantity", &item.Quantity, words.ParseNumber)
	option(a, "weight", &item.Weight, parsePounds)
	option(a, "price", &item.Price, kit.ParseCoins)
	option(a, "effects", &item.Effects, a.parseEffects)
	a.use(&item.Use)
	return action.SetRow{Replaces: replaces, Row: item}
}

func move(usage string, place kit.Place) verb {
	return act(usage, func(a *arguments) action.Action { return action.MoveItem{Name: a.itemName(a.text()), Place: place} })
}

// lastQuantity takes a number from the end, unless it is a part of an item's name. Without one, it is 1.
func (a *arguments) lastQuantity() int {
	last := len(a.rest) - 1
	if last < 1 || kit.Index(a.c.Inventory(), strings.Join(a.rest, " ")) >= 0 {
		return 1
	}
	quantity, err := words.ParseNumber(a.rest[last])
	if err != nil {
		return 1
	}
	a.rest = a.rest[:last]
	return quantity
}

func readBuyItem(a *arguments) action.Action {
	var buy action.BuyItem
	option(a, "owe", &buy.Owe, yesOrNo)
	buy.Quantity = a.lastQuantity()
	typed := a.itemName(a.text())
	for _, items := range [][]character.Item{a.c.Inventory(), a.rs.Items} {
		if index := kit.IndexOfItem(items, ownName(typed, kit.Labels(items))); index >= 0 {
			buy.Item = items[index]
			return buy
		}
	}
	_, err := words.Match("item", typed, append(a.names(character.ItemRow), kit.Labels(a.rs.Items)...))
	a.fail(err)
	return buy
}
