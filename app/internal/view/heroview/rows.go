package heroview

import (
	"fyne.io/fyne/v2"

	"unbowed/app/internal/view"
	"unbowed/app/internal/view/editor"
	"unbowed/app/internal/view/houserules"
	"unbowed/rules/action"
	"unbowed/rules/character"
	"unbowed/rules/kit"
	"unbowed/widgets"
)

func (p *Panel) owner() editor.Owner {
	s := p.hero.Sheet
	owner := editor.Owner{Rules: s.Rules, Casts: p.valor.Casts, Items: kit.Labels(s.Items())}
	for _, resource := range s.Character.Momentum.Resources {
		owner.Resources = append(owner.Resources, resource.Name)
	}
	return owner
}

func setRow(replaces string, row kit.Row) action.Edit {
	if weapon, is := row.(character.Weapon); is {
		return action.SetWeapon{Replaces: replaces, Weapon: weapon}
	}
	return action.SetRow{Replaces: replaces, Row: row}
}

func removeRow(row kit.Row) action.Action {
	if weapon, is := row.(character.Weapon); is {
		return action.RemoveWeapon{Name: weapon.Name}
	}
	return action.RemoveRow{Kind: character.KindOf(row), Name: row.Label()}
}

// editRow opens one of the character's rows.
func (p *Panel) editRow(was kit.Row) {
	dialog := editor.Edit(p.ui, was, p.owner(), func(row kit.Row) error { return p.hero.Do(setRow(was.Label(), row)) })
	dialog.Also("Remove", func() string { return view.Problem(p.hero.Do(removeRow(was))) })
}

// newRow opens a blank row of a kind that has no list to pick from.
func (p *Panel) newRow(blank kit.Row) {
	editor.Edit(p.ui, blank, p.owner(), func(row kit.Row) error {
		if err := editor.CheckNew(row, p.held(character.KindOf(row))); err != nil {
			return err
		}
		return p.hero.Do(setRow("", row))
	})
}

// showAbility stands in for the editor, since a class's ability belongs to the rules.
func (p *Panel) showAbility(ability kit.Row) {
	dialog := p.ui.Ask(widgets.Form{Title: ability.Label(), Width: 480, Fields: []fyne.CanvasObject{
		widgets.NewText(editor.Line(ability).Hint, widgets.Body),
		view.Small("This ability comes with the class, and costs 1 Valor. To change it, edit the class in the character's house rules."),
	}})
	dialog.Also("House rules…", func() string {
		p.ui.Soon(func() { houserules.OfCharacter(p.ui, p.hero) })
		return ""
	})
}

// line is a row that opens in the editor. Its menu starts with any items given.
func (p *Panel) line(row kit.Row, first func() []*fyne.MenuItem) view.Row {
	line := editor.Line(row)
	isAbility := character.KindOf(row) == character.PowerRow && p.hero.Sheet.IsAbility(row.Label())
	line.Open = func() { p.editRow(row) }
	if isAbility {
		line.Open = func() { p.showAbility(row) }
	}
	line.Menu = func() (items []*fyne.MenuItem) {
		if first != nil {
			items = first()
		}
		if isAbility {
			return append(items, fyne.NewMenuItem("About it…", line.Open))
		}
		return append(items, fyne.NewMenuItem("Edit…", line.Open), p.item("Remove", removeRow(row)))
	}
	return line
}

// held lists the character's rows of a kind.
func (p *Panel) held(kind character.RowKind) []kit.Row {
	s := p.hero.Sheet
	switch kind {
	case character.WeaponRow:
		return editor.RowsOf(s.Character.Weapons)
	case character.PowerRow:
		return editor.RowsOf(s.Powers())
	case character.ItemRow:
		return editor.RowsOf(s.Items())
	case character.SkillRow:
		return editor.RowsOf(s.Skills())
	case character.ConditionRow:
		return editor.RowsOf(s.Character.Conditions)
	}
	return editor.RowsOf(s.Character.TitledNotes)
}

// pinned finds the row that a pin names.
func (p *Panel) pinned(pin character.Pin) kit.Row {
	s := p.hero.Sheet
	switch pin.Kind {
	case character.WeaponRow:
		return named(s.Character.Weapons, pin.Name)
	case character.PowerRow:
		return named(s.Powers(), pin.Name)
	case character.ItemRow:
		return named(s.Items(), pin.Name)
	}
	return named(s.Skills(), pin.Name)
}

func named[T kit.Row](rows []T, name string) kit.Row { return rows[kit.Index(rows, name)] }

// add opens the search for rows of some kinds.
func (p *Panel) add(title string, kinds ...character.RowKind) {
	hero := p.hero
	editor.Add(p.ui, editor.Adding{
		Title: title, Kinds: kinds, Lists: hero.Record.State.Lists(hero.Rules), Owner: p.owner(), Once: kinds[0] == character.ConditionRow,
		Take: func(rows ...kit.Row) error { return hero.Do(addRows(rows)) },
		Held: p.held,
		Buy: func(item kit.Item, owe bool) error {
			return hero.Do(action.BuyItem{Item: item, Quantity: max(1, item.Quantity), Owe: owe})
		},
		Purse: func() string { return view.InThePurse(hero.Sheet) },
	})
}

// addRows takes several items, or one row of another kind.
func addRows(rows []kit.Row) action.Action {
	var items []character.Item
	for _, row := range rows {
		item, is := row.(character.Item)
		if !is {
			return setRow("", row)
		}
		items = append(items, item)
	}
	return action.AddItems{Items: items}
}

// AddWeapon opens the form for a new weapon.
func (p *Panel) AddWeapon() { p.newRow(character.Weapon{}) }
