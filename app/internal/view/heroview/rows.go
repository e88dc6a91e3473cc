package heroview

import (
	"fyne.io/fyne/v2"

	"unbowed/app/internal/view"
	"unbowed/app/internal/view/editor"
	"unbowed/rules/action"
	"unbowed/rules/character"
	"unbowed/rules/ruleset"
)

func (p *Panel) owner() editor.Owner {
	s := p.hero.Sheet
	owner := editor.Owner{Rules: s.Rules, Casts: p.valor.Casts, Items: ruleset.Labels(s.Items())}
	for _, resource := range s.Character.Momentum.Resources {
		owner.Resources = append(owner.Resources, resource.Name)
	}
	return owner
}

func setRow(replaces string, row ruleset.Row) action.Edit {
	if weapon, is := row.(character.Weapon); is {
		return action.SetWeapon{Replaces: replaces, Weapon: weapon}
	}
	return action.SetRow{Replaces: replaces, Row: row}
}

func removeRow(row ruleset.Row) action.Action {
	if weapon, is := row.(character.Weapon); is {
		return action.RemoveWeapon{Name: weapon.Name}
	}
	return action.RemoveRow{Kind: character.KindOf(row), Name: row.Label()}
}

// editRow opens one of the character's rows, or a new one if it has no name.
func (p *Panel) editRow(was ruleset.Row) {
	dialog := editor.Edit(p.ui, was, p.owner(), func(row ruleset.Row) error { return p.hero.Do(setRow(was.Label(), row)) })
	if was.Label() != "" {
		dialog.Also("Remove", func() string { return view.Problem(p.hero.Do(removeRow(was))) })
	}
}

// line is a row that opens in the editor. Its menu starts with any items given.
func (p *Panel) line(row ruleset.Row, first func() []*fyne.MenuItem) view.Row {
	line := editor.Line(row)
	line.Open = func() { p.editRow(row) }
	line.Menu = func() (items []*fyne.MenuItem) {
		if first != nil {
			items = first()
		}
		return append(items, fyne.NewMenuItem("Edit…", line.Open), p.item("Remove", removeRow(row)))
	}
	return line
}

// pinned finds the row that a pin names.
func (p *Panel) pinned(pin character.Pin) ruleset.Row {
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

func named[T ruleset.Row](rows []T, name string) ruleset.Row { return rows[ruleset.Index(rows, name)] }

// add opens the search for rows of some kinds.
func (p *Panel) add(title string, kinds ...character.RowKind) {
	hero := p.hero
	editor.Add(p.ui, editor.Adding{
		Title: title, Kinds: kinds, Lists: hero.Record.State.Lists(hero.Rules), Owner: p.owner(), Once: kinds[0] == character.ConditionRow,
		Take: func(rows ...ruleset.Row) error { return hero.Do(addRows(rows)) },
		Buy: func(item ruleset.Item) error {
			return hero.Do(action.BuyItem{Item: item, Quantity: max(1, item.Quantity)})
		},
		Purse: func() string { return hero.Sheet.Coins() },
	})
}

// addRows takes several items, or one row of another kind.
func addRows(rows []ruleset.Row) action.Action {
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
func (p *Panel) AddWeapon() { p.editRow(character.Weapon{}) }
