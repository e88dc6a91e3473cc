package campaign

import (
	"unbowed/rules/action"
	"unbowed/rules/character"
	"unbowed/rules/dice"
	"unbowed/rules/fight"
	"unbowed/rules/kit"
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

// setCondition puts one of the rules' conditions on a member, or takes it off.
func (t *table) setCondition(id MemberID, name string, on bool) error {
	conditions, listed := t.character(id).Conditions, t.party[id].Rules.Conditions
	place, known := kit.Index(conditions, name), kit.Index(listed, name)
	switch {
	case !on && place >= 0:
		return t.actAtOnce(id, action.RemoveRow{Pin: character.PinOf(conditions[place])})
	case on && place < 0 && known >= 0:
		return t.actAtOnce(id, action.SetRow{Row: listed[known]})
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
		if err := t.setCondition(id, t.rules().Solo.Hunger, !fed); err != nil {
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
		if err := t.setCondition(id, t.rules().Solo.Darkness, dark); err != nil {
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

func (t *table) healParty(rule ruleset.Move) error {
	if rule.Heals == 0 {
		return nil
	}
	for _, id := range t.present() {
		s := t.sheet(id)
		healed := min(healingOf(s, rule.Heals), woundsOf(s))
		if healed == 0 {
			continue
		}
		using := character.Using{Name: rule.Name, Use: kit.Use{Heal: dice.Expr{}.PlusNumber(healed)}, Healed: healed}
		if err := t.bring(fight.Fighter{Member: id}, using, "", ""); err != nil {
			return err
		}
	}
	return nil
}
