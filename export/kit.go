package export

import (
	"slices"
	"strings"

	"unbowed/rules/character"
	"unbowed/rules/kit"
	"unbowed/rules/words"
)

// This file is the sheet's tables of what a character has and can do.

// mostBoxes is the most tick boxes that fit a cell.
const mostBoxes = 5

func (l *sheetLayout) attacks() block {
	var entries []entry
	for _, weapon := range l.s.Attacks() {
		remark := reach(weapon)
		if weapon.Ammunition != "" {
			remark = words.OneLine(weapon.Ammunition) + words.When(!l.fillable(), ": "+l.current(words.Number(l.s.AmmunitionLeft(weapon)), 5))
		}
		remark = words.Joined(", ", remark, l.s.Strike(weapon).DescribeEdge(), weapon.DescribeUse(), kit.Cost{ActionPoints: weapon.ActionPoints}.Describe())
		entries = append(entries, entry{name: weapon.Name, cells: []string{attackBonus(l.s, weapon), l.s.Damage(weapon)}, remark: remark})
	}
	return l.list(block{title: "Attacks", spare: 2}, entries, column{title: "Attack", width: 12}, column{title: "Damage", width: 20}, column{})
}

func (l *sheetLayout) powers() block {
	var entries []entry
	for _, power := range l.s.Powers() {
		cost := l.s.Cost(power).Brief()
		entries = append(entries, entry{name: power.Name, cells: []string{words.Joined("\n", cost, l.uses(power))}, remark: powerRemark(l.s, power)})
	}
	return l.list(block{title: "Powers", spare: 3}, entries, column{title: "Cost", width: 21.5}, column{})
}

// uses has a box for each, ticked once it is spent.
func (l *sheetLayout) uses(power kit.Power) string {
	period := " a\u00a0" + string(power.Period())
	switch {
	case power.Uses == 0:
		return ""
	case l.fillable():
		return l.live(character.UseCount, power.Key(), "") + period
	case power.Uses > mostBoxes:
		return l.current(words.Number(power.UsesLeft()), 3) + " of " + words.Number(power.Uses) + period
	}
	return strings.TrimPrefix(l.boxes(power.Uses, power.Spent), "\u00a0") + period
}

func (l *sheetLayout) skills() block {
	var entries []entry
	for _, skill := range l.s.Skills() {
		// The list's own words add little to a skill's name, and would double the table.
		listed := kit.Index(l.rs.Skills, skill.Name)
		if listed >= 0 && l.rs.Skills[listed].Text == skill.Text {
			skill.Text = ""
		}
		test := l.s.Skill(skill)
		entries = append(entries, entry{name: skill.Name, cells: []string{needs(test), words.Percent(test.Chance())}, remark: skillRemark(l.s, skill)})
	}
	return l.list(block{title: "Skills", spare: 3}, entries, column{title: "Roll", width: 18.5}, column{title: "Chance", width: 11.5}, column{})
}

func (l *sheetLayout) conditions() block {
	var entries []entry
	for _, condition := range passing(l.subject, l.pencil) {
		entries = append(entries, entry{name: condition.Name, cells: []string{l.timeLeft(condition.Lasts)}, remark: conditionRemark(condition)})
	}
	return l.list(block{title: "Conditions", spare: 1}, entries, column{title: "Lasts", width: 24}, column{title: "Not counted in the numbers"})
}

// timeLeft has a box for each round or day, if they are few.
func (l *sheetLayout) timeLeft(lasts kit.Duration) string {
	count := lasts.Rounds + lasts.Days
	if count == 0 || count > mostBoxes {
		return lasts.Describe()
	}
	unit := "day"
	if lasts.Rounds > 0 {
		unit = "round"
	}
	return l.boxes(count, 0) + " " + unit + words.When(count > 1, "s")
}

func (l *sheetLayout) gear() block {
	var entries []entry
	c, attacks := l.s.Character, l.s.Attacks()
	for _, item := range belongings(l.s) {
		name, weight := item.Name, ""
		if item.In != "" && kit.IndexOf(c.Animals, item.In) < 0 {
			name = "– " + name
		}
		if item.Weight > 0 {
			weight = kit.WeightFigure(item.Weight)
		}
		entries = append(entries, entry{name: name, cells: []string{l.live(character.QuantityCount, item.Key(), l.quantity(item)), weight}, remark: itemRemark(c, item, l.charges(item)), plain: item.Where() != kit.Worn,
			tally: l.ammunitionTally(item, attacks)})
	}
	if armor := l.s.Character.Armor; armor != 0 {
		entries = append(entries, entry{name: "Armor", cells: []string{"", ""}, remark: "Armor class " + words.Signed(armor)})
	}
	return l.list(block{title: "Gear", side: rightColumn, spare: 8, foot: l.purse()}, entries,
		column{title: "Number", width: 19.5}, column{title: "lb each", width: 11}, column{})
}

// ammunitionTally has a box to tick for each shot, or for the first so many. A few have theirs in place of a number.
func (l *sheetLayout) ammunitionTally(item kit.Item, attacks []kit.Attack) string {
	const aLine = 20
	spends := func(weapon kit.Attack) bool {
		spent, has := l.s.Character.Items.AmmunitionOf(weapon)
		return has && spent.Key() == item.Key()
	}
	switch {
	case l.fillable() || item.Place == kit.Stored || item.Kind != kit.Ammunition && !slices.ContainsFunc(attacks, spends):
		return ""
	case l.pencil:
		return ticks(aLine, 0)
	case item.Quantity <= mostBoxes:
		return ""
	}
	return ticks(min(item.Quantity, 2*aLine), 0)
}

func (l *sheetLayout) animals() block {
	var entries []entry
	for _, animal := range l.s.Character.Animals {
		points := l.live(character.AnimalCount, animal.Key(), l.current(words.Number(animal.Left), 3)) + " of " + words.Number(animal.HitPoints)
		load := "carries " + kit.PoundsOf(l.s.Character.Items.LoadOn(animal.ID), animal.Capacity)
		remark := words.Joined(" · ", animal.Sort(), load, words.When(!l.pencil, words.List(kit.Labels(animal.Conditions), "and")), animal.DescribeSaves())
		entries = append(entries, entry{name: animal.Name, cells: []string{points, words.Number(animal.ArmorClass)}, remark: words.Capital(remark) + ". " + animal.DescribePassages()})
	}
	return l.list(block{title: "Animals", spare: 1}, entries, column{title: "Hit points", width: 16}, column{title: "Armor", width: 11}, column{})
}

// charges has a box for each, ticked once it is spent.
func (l *sheetLayout) charges(item kit.Item) string {
	label := "Charges" + words.When(item.Renews, " a day")
	switch {
	case item.Charges == 0:
		return ""
	case l.fillable():
		return label + " " + l.live(character.ChargeCount, item.Key(), "")
	case item.Charges > mostBoxes:
		return label + ": " + l.current(words.Number(item.ChargesLeft()), 3) + " of " + words.Number(item.Charges)
	}
	return label + l.boxes(item.Charges, item.Spent)
}

// quantity is a box for each of a few things, and nothing for a single one that is never used up.
func (l *sheetLayout) quantity(item kit.Item) string {
	switch {
	case l.pencil || item.Quantity == 1 && !item.IsUsedUp():
		return ""
	case item.Quantity == 0 || item.Quantity > mostBoxes:
		return words.Number(item.Quantity)
	}
	return l.boxes(item.Quantity, 0)
}

func (l *sheetLayout) purse() []row {
	coins := l.s.Character.Coins
	metal := func(name string, count int) figure {
		return figure{name, l.live(character.CoinCount, kit.IDOf(name), words.Number(count))}
	}
	width, all := l.columnWidth(2), []figure{metal("Gold", coins.Gold), metal("Silver", coins.Silver), metal("Copper", coins.Copper), {"Load", load(l.s)}}
	if l.large {
		return []row{gap(1.6), l.pencilBoxes(width, all[:2]...), gap(boxGap), l.pencilBoxes(width, all[2:]...)}
	}
	return []row{gap(1.6), l.pencilBoxes(width, all...)}
}
