package campaign

import (
	"slices"
	"strconv"

	"unbowed/rules/action"
	"unbowed/rules/character"
	"unbowed/rules/dice"
	"unbowed/rules/fight"
	"unbowed/rules/kit"
	"unbowed/rules/lore"
	"unbowed/rules/roll"
	"unbowed/rules/ruleset"
	"unbowed/rules/sheet"
	"unbowed/rules/solo"
	"unbowed/rules/valor"
	"unbowed/rules/words"
)

// Supplies are the days of food and the lights that a character has at hand.
type Supplies struct{ Rations, Torches int }

// SuppliesOf counts them.
func SuppliesOf(rs *ruleset.Ruleset, c character.Character) Supplies {
	return Supplies{countOf(atHand(c, rs.Solo.Food...)), countOf(atHand(c, rs.Solo.Lights...))}
}

func atHand(c character.Character, names ...string) (items kit.Items) {
	for _, name := range names {
		for _, item := range c.Items {
			if item.AtHand() && kit.IDOf(words.One(item.Name)) == kit.IDOf(words.One(name)) {
				items = append(items, item)
			}
		}
	}
	return items
}

func countOf(items kit.Items) (count int) {
	for _, item := range items {
		count += item.Quantity
	}
	return count
}

// useUp spends one of the first of some things that a member has.
func (t *table) useUp(id MemberID, names []string) (had bool, _ error) {
	items := atHand(t.character(id), names...)
	if len(items) == 0 {
		return false, nil
	}
	return true, t.actAtOnce(id, action.UseItem{Item: items[0].Key()})
}

// setHardship puts the condition of going without something on a member, with a table to tell of it, or takes it off.
func (t *table) setHardship(id MemberID, name string, told lore.Table, on bool) error {
	conditions, listed := t.character(id).Conditions, t.party[id].Rules.Conditions
	place, known := kit.Index(conditions, name), kit.Index(listed, name)
	switch {
	case !on && place >= 0:
		return t.actAtOnce(id, action.RemoveRow{Pin: character.PinOf(conditions[place])})
	case on && place < 0 && known >= 0:
		if err := t.actAtOnce(id, action.SetRow{Row: listed[known]}); err != nil || id != t.hero() {
			return err
		}
		return t.happen(told, lore.Clean, nil)
	}
	return nil
}

// eat takes a day's food from each member, or leaves them hungry. A haven feeds everyone.
func (t *table) eat() (err error) {
	for _, id := range t.present() {
		fed := t.tale().Where() == solo.Haven || t.character(id).IsConstruct()
		if !fed {
			if fed, err = t.useUp(id, t.rules().Solo.Food); err != nil {
				return err
			}
		}
		if err := t.setHardship(id, t.rules().Solo.Hunger, lore.Hunger, !fed); err != nil {
			return err
		}
	}
	return nil
}

// burnLight spends a turn of light, from anyone's pack, or leaves the party in the dark.
func (t *table) burnLight() error {
	tale, rules := t.tale(), t.rules().Solo
	for _, id := range t.present() {
		if tale.Torch > 0 {
			break
		}
		lit, err := t.useUp(id, rules.Lights)
		if err != nil {
			return err
		}
		if lit {
			tale.Torch = rules.LightTurns
		}
	}
	dark := tale.Torch == 0
	tale.Torch = max(0, tale.Torch-1)
	return t.setDarkness(dark)
}

func (t *table) setDarkness(dark bool) error {
	for _, id := range t.present() {
		if err := t.setHardship(id, t.rules().Solo.Darkness, lore.Darkness, dark); err != nil {
			return err
		}
	}
	return nil
}

// woundsOf is the points that a character has lost.
func woundsOf(s sheet.Sheet) (lost int) {
	for _, pool := range valor.Describe(s).Body {
		lost += max(0, pool.Max.Total()-pool.Current)
	}
	return lost
}

// healingOf is a percentage of a character's points, rounded up.
func healingOf(s sheet.Sheet, percent int) int {
	points := 0
	for _, pool := range valor.Describe(s).Body {
		points += pool.Max.Total()
	}
	return (points*percent + kit.Percentile - 1) / kit.Percentile
}

// strains are the harmful conditions that last for a scene or until a rest. A move that heals ends them.
func strains(c character.Character) []kit.Condition {
	_, ended := roll.Age(c.Conditions, func(c *kit.Condition) bool { return c.Harms() && (c.Lasts.Until != "" || c.Lasts.Rounds > 0) })
	return ended
}

func (t *table) healParty(rule ruleset.Move) error {
	if rule.Heals == 0 {
		return nil
	}
	for _, id := range t.present() {
		for _, strain := range strains(t.character(id)) {
			t.interrupt(id, action.RemoveRow{Pin: character.PinOf(strain)})
		}
		s := t.sheet(id)
		healed := min(healingOf(s, rule.Heals), woundsOf(s))
		if healed == 0 {
			continue
		}
		amount, err := dice.ParseAmount(strconv.Itoa(healed))
		if err != nil {
			return err
		}
		using := character.Using{Name: rule.Name, Use: kit.Use{Heal: amount}, Healed: healed}
		if err := t.bring(fight.Fighter{Member: id}, using, "", ""); err != nil {
			return err
		}
	}
	return nil
}

// shopping is what the hero lacks of the rules' stock, as far as the purse goes.
func (t *table) shopping() (list []action.BuyItem) {
	rules, hero := t.rules(), t.character(t.hero())
	purse := hero.Coins.Worth()
	for _, line := range rules.Solo.Stock {
		wanted := kit.ItemFromLine(line)
		item, listed := kit.Find(rules.Items, kit.IDOf(wanted.Name))
		alike := []string{item.Name}
		if slices.Contains(rules.Solo.Lights, item.Name) {
			alike = rules.Solo.Lights
		}
		price := max(1, item.Price.Worth())
		if count := min(wanted.Quantity-countOf(atHand(hero, alike...)), purse/price); listed && count > 0 {
			list = append(list, action.BuyItem{Item: item, Quantity: count, Price: item.Price})
			purse -= count * price
		}
	}
	return list
}

func (m *menu) trade() {
	var goods []string
	var cost kit.Coins
	for _, purchase := range m.shopping() {
		goods = append(goods, purchase.Item.Part(purchase.Quantity).GearLine())
		cost = cost.Plus(purchase.Price.Times(purchase.Quantity))
	}
	if goods != nil {
		rule := m.sheet.Rules.Move(ruleset.Trade)
		rule.Text = words.List(goods, "and") + " · " + kit.CoinsWorth(cost.Worth()).Describe()
		m.addRule(rule)
	}
}

func (t *table) restock() error {
	list := t.shopping()
	for _, purchase := range list {
		if err := t.actAtOnce(t.hero(), purchase); err != nil {
			return err
		}
	}
	return t.happen(lore.Trade, lore.Clean, nil)
}
