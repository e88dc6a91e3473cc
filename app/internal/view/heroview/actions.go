package heroview

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/view"
	"unbowed/app/internal/view/editor"
	"unbowed/rules/action"
	"unbowed/rules/character"
	"unbowed/rules/kit"
	"unbowed/rules/sheet"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// KeyedActions is how many of the first actions have a key.
const KeyedActions = 9

// Actions is all that the character can do with one click, the pinned first.
func (p *Panel) Actions() Page {
	list := view.NewRowList("Nothing to attack with, cast, use or try yet. Press Add to pick from the lists, or to make your own.")
	p.onReset(list.ToTop)
	return Page{
		Page: view.Page{Name: "Actions", View: p.underNextRoll(list), Show: func() { p.listActions(list) }},
		add: func() {
			p.add("Add to the character", character.PowerRow, character.ItemRow, character.SkillRow, character.WeaponRow)
		},
	}
}

func (p *Panel) listActions(list *view.RowList) {
	rs, s := p.hero.Rules, p.hero.Sheet
	pins := action.Repertoire(s)
	list.Head(headings(s, pins))
	list.Show(len(pins), func(i int) view.Row { return p.actionRow(action.UsableOf(rs, s, pins[i]), i) })
}

// Act takes the action at that place in the list, if there is one.
func (p *Panel) Act(index int) {
	if usables := action.Usables(p.hero.Rules, p.hero.Sheet); index < len(usables) {
		p.Take(usables[index])
	}
}

// Take does one thing, with what the player has said about the next roll.
func (p *Panel) Take(one action.Usable) { p.rolls.take(p.plan(one)) }

func (p *Panel) planned(plan plan) func(*widgets.Button) {
	return func(button *widgets.Button) { p.rolls.offer(button, plan) }
}

// underNextRoll is a page of rows that can be rolled.
func (p *Panel) underNextRoll(list *view.RowList) fyne.CanvasObject {
	return widgets.Column(2, widgets.Pad(8, 0, p.rolls.next.Line()), list.View)
}

func (p *Panel) actionRow(one action.Usable, index int) view.Row {
	held := one.Row
	row := p.actionLine(held)
	row.Detail, row.Indented, row.Choice = cmp.Or(gist(one), row.Detail), one.Under(), p.aimChoice(one)
	p.showCount(&row, one)
	if weapon, is := held.(kit.Attack); is && weapon.Missile {
		row.Icon = widgets.ArrowIcon
	}
	if one.Pinned {
		row.Icon = widgets.StarIcon
	}
	plan := p.plan(one)
	if index < KeyedActions {
		plan.hint = strings.TrimSpace(plan.hint + " " + view.ActionKeyName(index))
	}
	row.Buttons = append(row.Buttons, p.planned(plan))
	return row
}

// gist leaves out the name of the condition that a power gives, which would crowd out what it does.
func gist(one action.Usable) string {
	power, is := one.Row.(kit.Power)
	if !is || power.Use.Condition == nil || power.Use.Save != "" || len(power.Use.Condition.Effects) == 0 {
		return one.Detail
	}
	unnamed := *power.Use.Condition
	unnamed.Name = ""
	power.Use.Condition = &unnamed
	return power.Describe()
}

// actionLine has no menu, so that its button ends the row: all else waits until it is read.
func (p *Panel) actionLine(held kit.Thing) view.Row {
	row := p.line(held, nil)
	read := row.Read
	row.Menu, row.Read = nil, func() view.Reading {
		reading := read()
		reading.Steps = slices.Concat(reading.Steps, p.ammunitionItems(held), p.removeCommands(held))
		return reading
	}
	return row
}

// showCount gives a row what is left of its usable, and whatever of its cost the button has no room for.
func (p *Panel) showCount(row *view.Row, one action.Usable) {
	row.Count, row.Left, row.Most = "", one.Left, one.Most
	switch held := one.Row.(type) {
	case kit.Attack:
		row.Count = words.When(one.Counted, fmt.Sprintf("%d × %s", one.Left, words.Shorten(held.Ammunition, 14)))
	case kit.Item:
		row.Count = held.DescribeCharges()
	case kit.Power:
		row.Count = words.When(one.Counted, fmt.Sprintf("%d of %d a %s", one.Left, one.Most, held.Period()))
		if held.Cost.Charges > 0 && !one.Counted {
			row.Count, row.Left, row.Most = one.Item.DescribeCharges(), one.Item.ChargesLeft(), one.Item.Charges
		}
		cost := p.costOf(held)
		row.Detail = words.Joined(" · ", words.When(!fitsButton(cost), cost), words.When(one.Rolls, words.Percent(one.Chance)), row.Detail)
	}
}

// headings name each run of powers after its group, with the slots that can pay for them, or after its item.
func headings(s sheet.Sheet, pins []character.Pin) map[int]string {
	powers, ofGroup, ofPower := s.Powers(), make(map[string]string), make(map[character.Pin]string)
	for _, group := range action.HeadedGroups(powers) {
		ofGroup[group] = words.Joined(" · ", words.Shorten(group, 30), slotsOfGroup(s, powers, group))
	}
	ofItem := itemHeadings(s.Character.Items)
	for _, power := range powers {
		pin := character.Pin{Kind: character.PowerRow, ID: power.Key()}
		switch {
		case slices.Contains(s.Character.Pinned, pin):
		case power.Item == "":
			ofPower[pin] = ofGroup[power.Group]
		default:
			ofPower[pin] = ofItem[power.Item]
		}
	}
	all, above := make(map[int]string), ""
	for i, pin := range pins {
		if heading := ofPower[pin]; heading != "" && heading != above {
			all[i] = words.OneLine(heading)
		}
		above = ofPower[pin]
	}
	return all
}

// itemHeadings name the items that have powers, and no row of their own for those to stand under.
func itemHeadings(items kit.Items) map[kit.ID]string {
	names := make(map[kit.ID]string)
	for i := range items {
		if item := &items[i]; len(item.Powers) > 0 && item.Attack == nil && item.Use.IsZero() {
			names[item.Key()] = words.Shorten(item.Name, 40)
		}
	}
	return names
}

// slotsOfGroup is "circle 1: 3 of 4 · circle 2: 1 of 2", or empty for a group that takes none.
func slotsOfGroup(s sheet.Sheet, powers []kit.Power, group string) string {
	if !s.Character.HasMomentum() || !slices.ContainsFunc(powers, func(power kit.Power) bool { return power.Group == group && power.Cost.Circle > 0 }) {
		return ""
	}
	var circles []string
	for i, slots := range s.Character.Momentum.Slots {
		circles = append(circles, words.When(slots.Most != 0, fmt.Sprintf("circle %d: %d of %d", i+1, slots.Now, slots.Most)))
	}
	return words.Joined(" · ", circles...)
}

// ammunitionItems offer a missile weapon whatever else there is to shoot.
func (p *Panel) ammunitionItems(row kit.Thing) (items []*fyne.MenuItem) {
	weapon, is := row.(kit.Attack)
	if !is || weapon.Ammunition == "" {
		return nil
	}
	held := p.hero.Record.State.Items
	present, _ := held.AmmunitionOf(weapon)
	for _, other := range held {
		if (other.Kind == kit.Ammunition || other.Name == present.Name) && other.AtHand() && other.Key() != present.Key() {
			weapon.Ammunition, weapon.AmmunitionID = other.Name, other.Key()
			items = append(items, p.item("Shoot "+editor.Caption(other, held), action.SetRow{Replaces: weapon.ID, Row: weapon}))
		}
	}
	return items
}

// pinCommands are none for a row that is no action.
func (p *Panel) pinCommands(pin character.Pin) []*fyne.MenuItem {
	if !slices.Contains(action.Repertoire(p.hero.Sheet), pin) {
		return nil
	}
	pins := p.hero.Sheet.Pinned()
	at := slices.Index(pins, pin)
	if at < 0 {
		return []*fyne.MenuItem{p.item("Pin", action.SetPins{Pins: append(slices.Clip(pins), pin)})}
	}
	others := slices.Delete(slices.Clone(pins), at, at+1)
	moveTo := func(place int) action.Action {
		return action.SetPins{Pins: slices.Insert(slices.Clone(others), place, pin)}
	}
	items := []*fyne.MenuItem{p.item("Unpin", action.SetPins{Pins: others})}
	if at > 0 {
		items = append(items, p.item("Move up", moveTo(at-1)))
	}
	if at < len(others) {
		items = append(items, p.item("Move down", moveTo(at+1)))
	}
	return items
}

// Skills is every skill with its chance.
func (p *Panel) Skills() Page {
	list := view.NewRowList("No skills yet. Press Add to pick from the list, or to make your own.")
	return Page{
		Page: view.Page{Name: "Skills", View: p.underNextRoll(list), Show: func() {
			skills := p.hero.Sheet.Skills()
			list.Show(len(skills), func(i int) view.Row {
				row := p.actionLine(skills[i])
				row.Buttons = append(row.Buttons, p.planned(p.planSkill(skills[i])))
				return row
			})
		}},
		add: func() { p.add("Add skills", character.SkillRow) },
	}
}
