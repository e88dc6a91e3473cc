package heroview

import (
	"strings"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/view"
	"unbowed/app/internal/view/editor"
	"unbowed/rules/action"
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
			items := p.hero.Sheet.Items()
			list.Show(len(items), func(i int) view.Row { return p.itemRow(items[i]) })
		}},
		add: func() { p.add("Add gear", character.ItemRow) },
	}
}

func (p *Panel) itemRow(item character.Item) view.Row {
	row := p.line(item, func() []*fyne.MenuItem { return p.itemMenu(item) })
	if item.Load() > 0 {
		row.Count = strings.TrimPrefix(row.Count+" · "+kit.Pounds(item.Load()), " · ")
	}
	row.Buttons = append(row.Buttons, func(button *widgets.Button) {
		view.Press(words.Capital(string(item.Where())), "", func() { button.DropMenu(p.places(item)) })(button)
		button.Hint("Effects count only while it is worn. What is stored weighs nothing, and cannot be used.")
	})
	return row
}

func (p *Panel) places(item character.Item) (items []*fyne.MenuItem) {
	for _, place := range kit.Places() {
		choice := p.item(words.Capital(string(place)), action.MoveItem{Name: item.Name, Place: place})
		choice.Checked = place == item.Where()
		items = append(items, choice)
	}
	return items
}

func (p *Panel) itemMenu(item character.Item) []*fyne.MenuItem {
	changeBy := func(by int) action.Action {
		changed := item
		changed.Quantity += by
		return action.SetRow{Replaces: item.Name, Row: changed}
	}
	return []*fyne.MenuItem{
		p.item("Use one", action.UseItem{Name: item.Name}), p.item("One more", changeBy(1)), p.item("One fewer", changeBy(-1)),
		fyne.NewMenuItem("Buy more…", func() { p.askBuy(item) }), fyne.NewMenuItem("Sell…", func() { p.askSell(item) }),
		fyne.NewMenuItemSeparator(),
	}
}

func (p *Panel) askBuy(item character.Item) {
	e, a := &editor.Editor{}, action.BuyItem{Item: item, Quantity: 1}
	fields := editor.Across(e.Number("How many", &a.Quantity), e.Coins("Price each", &a.Item.Price))
	p.askWith(e, "Buy "+words.Shorten(item.Name, 40), "Buy", func() action.Action { return a }, fields, e.Tick(oweLabel, &a.Owe))
}

func (p *Panel) askSell(item character.Item) {
	e, a, price := &editor.Editor{}, action.SellItem{Name: item.Name, Quantity: 1}, kit.Coins{}
	fields := editor.Across(e.Number("How many", &a.Quantity), e.Coins("For, if not half the price", &price))
	p.askWith(e, "Sell "+words.Shorten(item.Name, 40), "Sell", func() action.Action {
		a.Price = nil
		if price != (kit.Coins{}) {
			a.Price = &price
		}
		return a
	}, fields)
}
