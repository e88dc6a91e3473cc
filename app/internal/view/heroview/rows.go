package heroview

import (
	"fyne.io/fyne/v2"

	"unbowed/app/internal/view"
	"unbowed/app/internal/view/editor"
	"unbowed/app/internal/view/houserules"
	"unbowed/rules/action"
	"unbowed/rules/character"
	"unbowed/rules/kit"
	"unbowed/rules/words"
	"unbowed/widgets"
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

// showAbility stands in for the editor, since a class's ability belongs to the rules.
func (p *Panel) showAbility(ability kit.Thing) {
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
func (p *Panel) line(row kit.Thing, first func() []*fyne.MenuItem) view.Row {
	line := editor.Line(row)
	isAbility := character.KindOf(row) == character.PowerRow && p.hero.Sheet.IsAbility(row.Key())
	whole := p.wholeOf(row)
	line.Open = func() { p.editRow(whole) }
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
		remove := "Remove" + words.When(character.KindOf(whole) != character.KindOf(row), " "+words.Shorten(whole.Label(), 24))
		return append(items, fyne.NewMenuItem("Edit…", line.Open), p.item(remove, action.RemoveRow{Pin: character.PinOf(whole)}))
	}
	return line
}

// wholeOf is the item that an attack or a power belongs to, or else the row itself.
func (p *Panel) wholeOf(row kit.Thing) kit.Thing {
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
		Take: func(rows ...kit.Thing) error { return hero.Do(addRows(rows)) },
		Buy: func(item kit.Item, owe bool) error {
			return hero.Do(action.BuyItem{Item: item, Quantity: max(1, item.Quantity), Price: item.Price, Owe: owe})
		},
		Purse: func() string { return view.InThePurse(hero.Sheet) },
	})
}

// addRows takes several items, or one row of another kind.
func addRows(rows []kit.Thing) action.Action {
	if items := editor.Only[kit.Item](rows); items != nil {
		return action.AddItems{Items: items}
	}
	return action.SetRow{Row: rows[0]}
}

// AddWeapon opens the form for a new weapon.
func (p *Panel) AddWeapon() { p.newRow(editor.BlankWeapon("")) }
