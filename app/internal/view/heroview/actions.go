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
		Page: view.Page{Name: "Actions", View: list.View, Show: func() { p.listActions(list) }},
		add: func() {
			p.add("Add to the character", character.PowerRow, character.ItemRow, character.SkillRow, character.WeaponRow)
		},
	}
}

func (p *Panel) listActions(list *view.RowList) {
	rs, s := p.hero.Rules, p.hero.Sheet
	pins := action.Repertoire(s)
	list.Show(len(pins), func(i int) view.Row { return p.actionRow(action.UsableOf(rs, s, pins[i]), i) })
}

// Act takes the action at that place in the list, if there is one.
func (p *Panel) Act(index int) {
	if usables := action.Usables(p.hero.Rules, p.hero.Sheet); index < len(usables) {
		p.Take(usables[index])
	}
}

// Take does one thing, with what the player has said about the next roll.
func (p *Panel) Take(one action.Usable) { p.rolls.take(p.plan(one).action) }

// plan is what a usable's button says and does.
type plan struct {
	verb, aside, hint string
	action            action.Action
}

// plan adds what the player has said about the next roll.
func (p *Panel) plan(one action.Usable) plan {
	s, r := p.hero.Sheet, p.rolls
	switch a := one.Action.(type) {
	case action.Attack:
		a.Circumstances, _ = p.SaidOfAttack(one.Row.(kit.Attack)) // A mistake blocks the buttons.
		a.ArmorClass, _ = typed(r.armor)                          // A mistake blocks the buttons.
		test := a.Test(s)
		return plan{"Attack", cmp.Or(r.chance(test), words.Signed(test.Modifiers.Total())), explainTest(test), a}
	case action.UseSkill:
		return p.planSkill(one.Row.(kit.Skill))
	}
	aside := ""
	if one.Rolls {
		aside = words.Percent(one.Chance)
	} else if power, is := one.Row.(kit.Power); is && power.Cost.Charges > 1 {
		aside = "−" + words.Number(power.Cost.Charges)
	}
	return plan{"Use", aside, view.Unless(one.Cost == "", "It costs "+one.Cost+"."), one.Action}
}

func (p *Panel) planSkill(skill kit.Skill) plan {
	s := p.hero.Sheet
	a := action.UseSkill{Skill: skill.Key(), Circumstances: p.rolls.circumstances(s.SkillSituations(skill))}
	if skill.Check.Attribute != "" {
		a.Target, _ = typed(p.rolls.target) // A mistake blocks the buttons.
	}
	test := a.Test(s)
	return plan{"Roll", p.rolls.chance(test), explainTest(test), a}
}

func (p *Panel) planned(plan plan) func(*widgets.Button) {
	return func(button *widgets.Button) { p.rolls.offer(button, plan) }
}

func (p *Panel) actionRow(one action.Usable, index int) view.Row {
	held := one.Row
	row := p.actionLine(held)
	row.Detail, row.Count = cmp.Or(one.Detail, row.Detail), countOf(one, held, p.hero.Sheet)
	if weapon, is := held.(kit.Attack); is && weapon.Missile {
		row.Icon = widgets.ArrowIcon
	}
	row.Indented = one.Under()
	if power, is := held.(kit.Power); is && power.Item != "" && !one.Under() {
		row.Detail = words.Joined(" · ", one.Item.Name, row.Detail)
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

// actionLine has no menu, so that its button ends the row: all else waits until it is read.
func (p *Panel) actionLine(held kit.Thing) view.Row {
	row := p.line(held, nil)
	read := row.Read
	row.Menu, row.Read = nil, func() view.Reading {
		reading := read()
		reading.Steps = slices.Concat(reading.Steps, p.ammunitionItems(held), p.removeSteps(held))
		return reading
	}
	return row
}

// countOf is what a usable takes, and what is left of it.
func countOf(one action.Usable, row kit.Thing, s sheet.Sheet) string {
	switch row := row.(type) {
	case kit.Power:
		if row.Cost.Charges > 0 && !one.Counted {
			return one.Item.DescribeCharges()
		}
		uses := fmt.Sprintf("%d of %d a %s", one.Left, one.Most, cmp.Or(row.Per, kit.PerDay))
		return strings.Trim(briefCost(s.Cost(row), s.Character)+" · "+view.Unless(!one.Counted, uses), " ·")
	case kit.Item:
		if row.Charges > 0 {
			return row.DescribeCharges()
		}
	case kit.Attack:
		return view.Unless(!one.Counted, fmt.Sprintf("%d × %s", one.Left, words.Shorten(row.Ammunition, 14)))
	}
	return view.Unless(!one.Counted, fmt.Sprintf("%d left", one.Left))
}

// briefCost tells how many slots remain, since no card on the screen does.
func briefCost(cost kit.Cost, c character.Character) string {
	slots := c.Momentum.Slots
	if cost == (kit.Cost{Circle: cost.Circle}) && cost.Circle > 0 && cost.Circle <= len(slots) {
		return fmt.Sprintf("circle %d: %d left", cost.Circle, slots[cost.Circle-1].Now)
	}
	return words.Shorten(cost.Brief(), 22)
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

// pinSteps are none for a row that is no action.
func (p *Panel) pinSteps(pin character.Pin) []*fyne.MenuItem {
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
		Page: view.Page{Name: "Skills", View: list.View, Show: func() {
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
