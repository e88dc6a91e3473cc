package heroview

import (
	"fmt"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/view"
	"unbowed/app/internal/view/editor"
	"unbowed/rules/action"
	"unbowed/rules/campaign"
	"unbowed/rules/character"
	"unbowed/rules/kit"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// Gear is the items, each with where it is kept.
func (p *Panel) Gear() Page {
	list := view.NewRowList("No gear yet. Press Add to buy from the list, paste a list of your own, or name anything else.")
	p.onReset(list.ToTop)
	return Page{
		Page: view.Page{Name: "Gear", View: list.View, Show: func() {
			items := p.hero.Sheet.Character.Items
			list.Show(len(items), func(i int) view.Row { return p.itemRow(items[i]) })
		}},
		add: func() { p.add("Add gear", character.ItemRow) },
	}
}

func (p *Panel) itemRow(item kit.Item) view.Row {
	row := p.line(item, func() []*fyne.MenuItem { return p.itemMenu(item) })
	if item.Heft() > 0 {
		row.Count = words.Joined(" · ", row.Count, kit.Pounds(item.Heft()))
	}
	if item.Charges > 0 {
		row.Count = words.Joined(" · ", fmt.Sprintf("%d/%d", item.ChargesLeft(), item.Charges), row.Count)
	}
	row.Buttons = append(row.Buttons, func(button *widgets.Button) {
		view.Press(words.Capital(string(item.Where())), "", func() { button.DropMenu(p.places(item)) })(button)
		button.Hint("Effects count only while it is worn. What is stored weighs nothing, and cannot be used.")
	})
	return row
}

func (p *Panel) places(item kit.Item) (items []*fyne.MenuItem) {
	for _, place := range kit.Places() {
		choice := p.item(words.Capital(string(place)), action.MoveItem{Item: item.Key(), Place: place})
		choice.Checked = place == item.Where()
		items = append(items, choice)
	}
	return items
}

func (p *Panel) itemMenu(item kit.Item) []*fyne.MenuItem {
	changeBy := func(by int) action.Action {
		changed := item
		changed.Quantity += by
		return action.SetRow{Replaces: item.Key(), Row: changed}
	}
	var items []*fyne.MenuItem
	switch use := (action.UseItem{Item: item.Key()}); {
	case item.Charges > 0:
		items = append(items, p.item("Use a charge", use))
	case !item.Use.IsZero() || (item.Attack == nil && len(item.Effects) == 0):
		items = append(items, p.item("Use one up", use))
	}
	items = append(items, p.item("One more", changeBy(1)), p.item("One fewer", changeBy(-1)),
		fyne.NewMenuItem("Buy more…", func() { p.askBuy(item) }), fyne.NewMenuItem("Sell…", func() { p.askSell(item) }))
	if table := p.hero.Campaign(); table != nil {
		items = append(items, &fyne.MenuItem{Label: "Hand over…", Disabled: item.Quantity == 0, Action: func() {
			AskHandOver(p.ui, table, campaign.HandItem{From: p.hero.MemberID(), Item: item.Key()})
		}})
	}
	return append(items, fyne.NewMenuItemSeparator())
}

func (p *Panel) askBuy(item kit.Item) {
	e, a := &editor.Editor{}, action.BuyItem{Item: item, Quantity: 1, Price: item.Price}
	fields := editor.Across(e.Number("How many", &a.Quantity), e.Coins("Price each", &a.Price))
	p.askWith(e, "Buy "+words.Shorten(item.Name, 40), "Buy", func() action.Action { return a }, fields, e.Tick(oweLabel, &a.Owe))
}

func (p *Panel) askSell(item kit.Item) {
	e, a, price := &editor.Editor{}, action.SellItem{Item: item.Key(), Quantity: 1}, kit.Coins{}
	fields := editor.Across(e.Number("How many", &a.Quantity), editor.Typed(e, "Price for all", view.NewEntryOf("half their price", ""), &price, kit.ParseCoins))
	p.askWith(e, "Sell "+words.Shorten(item.Name, 40), "Sell", func() action.Action {
		a.Price = nil
		if price != (kit.Coins{}) {
			a.Price = &price
		}
		return a
	}, view.Small(words.Shorten(editor.Line(item).Hint, 160)), fields)
}
