package cli

import (
	"errors"
	"fmt"
	"strings"

	"unbowed/app/internal/disk"
	"unbowed/app/internal/session"
	"unbowed/rules/action"
	"unbowed/rules/campaign"
	"unbowed/rules/character"
	"unbowed/rules/kit"
	"unbowed/rules/words"
)

var gearVerbs = []verb{
	act("weapon NAME [damage=EXPR] [bonus=N] [missile=true|false] [ammunition=ITEM] [name=NEW]", readWeapon),
	remove("remove-weapon NAME", character.WeaponRow),
	act("item NAME [quantity=N] [weight=LB] [price=COINS] [effects=EFFECTS] [kind=armor|shield|ammunition] "+
		"[attack=EXPR] [bonus=N] [missile=true] [ammunition=ITEM] [charges=N] [renews=true] "+
		"[container=true] [capacity=LB] [weightless=true] [USE]", readItem),
	move("wear NAME", kit.Worn),
	move("carry NAME", kit.Carried),
	move("store NAME", kit.Stored),
	act("put NAME in=CONTAINER|ANIMAL", readPut),
	act("use-item NAME"+onOption, func(a *arguments) action.Action {
		return action.UseItem{Targets: a.targets(), Item: a.held(character.ItemRow)}
	}),
	remove("remove-item NAME", character.ItemRow),
	act("buy-item NAME [N] [owe=true]", readBuyItem),
	act("sell-item NAME [N] [price=COINS]", func(a *arguments) action.Action {
		var sell action.SellItem
		option(a, "price", &sell.Price, func(typed string) (*kit.Coins, error) {
			price, err := kit.ParseCoins(typed)
			return &price, err
		})
		sell.Quantity = a.lastQuantity()
		sell.Item = a.held(character.ItemRow)
		return sell
	}),
	{usage: "give NAME [N] to=FILE", step: readGive},
	act("give-away NAME [N] to=WHO", func(a *arguments) action.Action {
		var give action.GiveItem
		option(a, "to", &give.To, parseText)
		give.Quantity = a.lastQuantity()
		give.Item = a.held(character.ItemRow)
		return give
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

// lastQuantity takes a number from the end, unless it is a part of an item's name. Without one, it is 1.
func (a *arguments) lastQuantity() int {
	last := len(a.rest) - 1
	if last < 1 || kit.Index(a.c.Items, strings.Join(a.rest, " ")) >= 0 {
		return 1
	}
	// A number with a sign is a bonus, as in "Longsword +1".
	quantity, err := words.ParseNumber(a.rest[last])
	if err != nil || strings.HasPrefix(a.rest[last], "+") {
		return 1
	}
	a.rest = a.rest[:last]
	return quantity
}

// readWeapon changes the attack of that name, or else gives one to the item of that name. With neither, the attack stands alone.
func readWeapon(a *arguments) action.Action {
	name := a.leadingName()
	weapon, replaces := startRow(a, name, a.sheet().AllAttacks(), kit.Attack{Name: name})
	if item, id := startRow(a, name, a.c.Items, kit.Item{}); replaces == "" && id != "" {
		weapon.Name, replaces = item.Name, id
	}
	a.attack("damage", &weapon)
	option(a, "name", &weapon.Name, parseText)
	if weapon.Damage.IsZero() {
		a.fail(fmt.Errorf("a new weapon needs its damage; the action is: %s", a.usage))
	}
	if item, is := kit.Find(a.c.Items, replaces); is && item.Attack == nil {
		return action.SetRow{Replaces: replaces, Row: item.WithWeapon(weapon)}
	}
	return action.SetRow{Replaces: replaces, Row: weapon}
}

func (a *arguments) attack(damageKey string, attack *kit.Attack) {
	option(a, damageKey, &attack.Damage, parseDice)
	option(a, "bonus", &attack.Bonus, words.ParseNumber)
	option(a, "ap", &attack.ActionPoints, words.ParseNumber)
	option(a, "missile", &attack.Missile, yesOrNo)
	option(a, "ammunition", &attack.Ammunition, func(typed string) (string, error) {
		attack.AmmunitionID = ""
		if i := indexOfItem(a.c.Items, typed); i >= 0 {
			typed, attack.AmmunitionID = a.c.Items[i].Name, a.c.Items[i].Key()
		}
		return strings.TrimSpace(typed), nil
	})
}

func readItem(a *arguments) action.Action {
	name := a.leadingName()
	item, replaces := startRow(a, name, a.c.Items, kit.Item{Name: name, Quantity: 1})
	var attack kit.Attack
	if item.Attack != nil {
		attack = *item.Attack
	}
	if attack.Damage.IsZero() && !a.has("attack") && a.has("bonus", "missile", "ammunition") {
		a.fail(errors.New("bonus, missile and ammunition go with attack=EXPR"))
	}
	a.attack("attack", &attack)
	item.Attack = nil
	if !attack.Damage.IsZero() {
		item.Attack = &attack
	}
	a.nameAndText(&item.Name, &item.Text)
	option(a, "quantity", &item.Quantity, words.ParseNumber)
	option(a, "weight", &item.Weight, kit.ParsePounds)
	option(a, "price", &item.Price, kit.ParseCoins)
	option(a, "effects", &item.Effects, a.parseEffects)
	option(a, "kind", &item.Kind, matching("kind of item", append(kit.ItemKinds(), "")))
	a.container(&item)
	if a.has("charges") {
		item.Spent = 0
	}
	option(a, "charges", &item.Charges, words.ParseNumber)
	item.Renews = item.Renews && item.Charges > 0
	option(a, "renews", &item.Renews, yesOrNo)
	a.use(&item.Use)
	return action.SetRow{Replaces: replaces, Row: item}
}

func (a *arguments) container(item *kit.Item) {
	holds := item.IsContainer()
	option(a, "container", &holds, yesOrNo)
	if holds {
		item.Kind = kit.Container
	} else if item.IsContainer() {
		item.Kind = ""
	}
	if !holds {
		item.Capacity, item.Weightless = 0, false
	}
	option(a, "capacity", &item.Capacity, kit.ParsePounds)
	option(a, "weightless", &item.Weightless, yesOrNo)
}

func readPut(a *arguments) action.Action {
	var pack action.PackItem
	if !a.has("in") {
		a.fail(fmt.Errorf("say where it goes; the action is: %s", a.usage))
	}
	option(a, "in", &pack.In, func(typed string) (kit.ID, error) {
		if i := indexOfNear(a.c.Animals, typed); i >= 0 {
			return a.c.Animals[i].Key(), nil
		}
		return a.heldAs(character.ItemRow, typed), nil
	})
	pack.Item = a.held(character.ItemRow)
	return pack
}

func move(usage string, place kit.Place) verb {
	return act(usage, func(a *arguments) action.Action {
		return action.MoveItem{Item: a.held(character.ItemRow), Place: place}
	})
}

func readBuyItem(a *arguments) action.Action {
	var buy action.BuyItem
	option(a, "owe", &buy.Owe, yesOrNo)
	buy.Quantity = a.lastQuantity()
	typed := a.text()
	switch own, listed := indexOfItem(a.c.Items, typed), indexOfItem(a.rs.Items, typed); {
	case own >= 0:
		buy.Item = a.c.Items[own]
	case listed >= 0:
		buy.Item = a.rs.Items[listed]
	default:
		a.fail(words.Unknown("item", typed, append(kit.Labels(a.c.Items), kit.Labels(a.rs.Items)...)))
	}
	buy.Price = buy.Item.Price
	return buy
}

// readGive hands an item to another member of the character's campaign.
func readGive(a *arguments, story session.Story) verbRun {
	giver, isCharacter := story.(*session.Character)
	if !isCharacter {
		a.fail(errNotForCampaign)
		return nil
	}
	path := ""
	option(a, "to", &path, parseText)
	hand := campaign.HandItem{From: giver.MemberID(), Quantity: a.lastQuantity()}
	hand.Item = a.held(character.ItemRow)
	return func() ([]string, error) {
		table := giver.Campaign()
		switch {
		case path == "":
			return nil, fmt.Errorf("say who gets it; the action is: %s", a.usage)
		case table == nil:
			return nil, fmt.Errorf("%s is in no campaign of the library, so there is nobody to give it to", giver.Name())
		}
		for _, member := range table.Members() {
			if disk.SamePath(member.Origin.Path, path) {
				hand.To = member.MemberID()
				return nil, table.Do(hand)
			}
		}
		return nil, fmt.Errorf("no member of %s has the file %s", words.Quote(table.State().Name), path)
	}
}
