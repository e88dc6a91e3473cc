package heroview

import (
	"fyne.io/fyne/v2"

	"unbowed/app/internal/view"
	"unbowed/app/internal/view/editor"
	"unbowed/app/internal/view/houserules"
	"unbowed/rules/action"
	"unbowed/rules/bestiary"
	"unbowed/rules/character"
	"unbowed/rules/kit"
	"unbowed/rules/words"
)

func (p *Panel) owner() editor.Owner {
	s := p.hero.Sheet
	owner := editor.Owner{Rules: s.Rules, Subject: view.Editing(p.hero), Casts: p.valor.Casts, Carries: true, Items: s.Character.Items}
	for _, resource := range s.Character.Momentum.Resources {
		owner.Resources = append(owner.Resources, resource.Name)
	}
	return owner
}

// editRow opens one of the character's rows.
func (p *Panel) editRow(was kit.Thing) {
	dialog := editor.Edit(p.ui, was, p.owner(), func(row kit.Thing) error { return p.hero.Do(action.SetRow{Replaces: was.Key(), Row: row}) })
	dialog.Also("Remove", func() string { return view.Problem(p.hero.Do(action.RemoveRow{Pin: character.PinOf(was)})) })
}

// newRow opens a blank row.
func (p *Panel) newRow(blank kit.Thing) {
	editor.Make(p.ui, blank, p.owner(), func(row kit.Thing) error { return p.hero.Do(action.SetRow{Row: row}) })
}

// line is a row that is read in place, and edited from there. Its menu starts with any items given.
func (p *Panel) line(row kit.Thing, first func() []*fyne.MenuItem) view.Row {
	line := editor.Line(row)
	line.Open = p.editCommand(row).Action
	line.Read = func() view.Reading {
		return view.Reading{Text: p.fullText(row), Steps: append([]*fyne.MenuItem{p.editCommand(row)}, p.pinCommands(character.PinOf(row))...)}
	}
	line.Menu = func() (items []*fyne.MenuItem) {
		if first != nil {
			items = first()
		}
		return append(append(items, p.editCommand(row)), p.removeCommands(row)...)
	}
	return line
}

// fullText is all that there is to read about a row.
func (p *Panel) fullText(row kit.Thing) string {
	text := editor.Line(row).Hint
	if power, is := row.(kit.Power); is {
		cost := words.Joined(", ", p.hero.Sheet.Cost(power).Describe(), power.DescribeUses())
		text = words.Joined("\n", text, words.When(cost != "", "It takes "+cost+"."))
	}
	if attack, is := row.(kit.Attack); is {
		item, _ := p.owningItem(row).(kit.Item)
		text = words.Joined("\n", attack.Describe(), item.Text)
	}
	return words.Joined("\n", text, words.When(p.isAbility(row), "It comes with the class, whose house rules can change it."))
}

func (p *Panel) isAbility(row kit.Thing) bool {
	return character.KindOf(row) == character.PowerRow && p.hero.Sheet.IsAbility(row.Key())
}

// editCommand opens the house rules for a class's ability, which belongs to them.
func (p *Panel) editCommand(row kit.Thing) *fyne.MenuItem {
	if p.isAbility(row) {
		return fyne.NewMenuItem("House rules…", func() { houserules.OfCharacter(p.ui, p.hero) })
	}
	return fyne.NewMenuItem("Edit", func() { p.editRow(p.owningItem(row)) })
}

func (p *Panel) removeCommands(row kit.Thing) []*fyne.MenuItem {
	if p.isAbility(row) {
		return nil
	}
	whole := p.owningItem(row)
	label := "Remove" + words.When(character.KindOf(whole) != character.KindOf(row), " "+words.Shorten(whole.Label(), 24))
	return []*fyne.MenuItem{p.item(label, action.RemoveRow{Pin: character.PinOf(whole)})}
}

// owningItem is the item that an attack or a power belongs to, or else the row itself.
func (p *Panel) owningItem(row kit.Thing) kit.Thing {
	var id kit.ID
	switch part := row.(type) {
	case kit.Attack:
		id = part.ID
	case kit.Power:
		id = part.Item
	}
	if id == "" {
		return row
	}
	if item, has := kit.Find(p.hero.Record.State.Items, id); has {
		return item
	}
	return row
}

// add opens the search for rows of some kinds.
func (p *Panel) add(title string, kinds ...character.RowKind) {
	hero := p.hero
	editor.Add(p.ui, editor.Adding{
		Title: title, Kinds: kinds, Lists: hero.Record.State.Lists(hero.Rules), Owner: p.owner(), Once: kinds[0] == character.ConditionRow,
		Take:     func(rows ...kit.Thing) error { return hero.Do(addRows(rows)) },
		TakeLoot: func(loot kit.Loot) error { return hero.Do(action.AddLoot(loot)) },
		Buy:      func(row kit.Thing, owe bool) error { return hero.Do(buyRow(row, owe)) },
		Purse:    func() string { return view.InThePurse(hero.Sheet) },
	})
}

// addRows takes several items, or one row of another kind.
func addRows(rows []kit.Thing) action.Action {
	if items := editor.Only[kit.Item](rows); items != nil {
		return action.AddItems{Items: items}
	}
	if animal, is := rows[0].(bestiary.Animal); is {
		return action.AddAnimal{Animal: animal}
	}
	return action.SetRow{Row: rows[0]}
}

// buyRow pays for an animal, or for as many of an item as come together.
func buyRow(row kit.Thing, owe bool) action.Action {
	if animal, is := row.(bestiary.Animal); is {
		return action.AddAnimal{Animal: animal, Price: animal.Price, Owe: owe}
	}
	item := row.(kit.Item)
	return action.BuyItem{Item: item, Quantity: max(1, item.Quantity), Price: item.Price, Owe: owe}
}

// AddWeapon opens the form for a new weapon.
func (p *Panel) AddWeapon() { p.newRow(editor.BlankWeapon("")) }
