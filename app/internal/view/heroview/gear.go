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
	"unbowed/rules/campaign"
	"unbowed/rules/character"
	"unbowed/rules/kit"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// gearOrders are the ways to sort the gear. What is packed stays under its container in each.
var gearOrders = []struct {
	name    string
	compare func(a, b kit.Item) int
}{
	{"As added", func(_, _ kit.Item) int { return 0 }},
	{"By name", func(a, b kit.Item) int { return cmp.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name)) }},
	{"By group", func(a, b kit.Item) int { return cmp.Compare(a.Group, b.Group) }},
	{"Heaviest first", func(a, b kit.Item) int { return cmp.Compare(b.Heft(), a.Heft()) }},
	{"Dearest first", func(a, b kit.Item) int { return cmp.Compare(b.Price.Worth()*b.Quantity, a.Price.Worth()*a.Quantity) }},
}

// gearPage lists the items: first those with the character, and then each animal's load.
type gearPage struct {
	*Panel
	search *widgets.Entry
	order  *widgets.Picker[int]
	worth  *widgets.Text
	list   *view.RowList
}

// Gear is the items, each with where it is kept.
func (p *Panel) Gear() Page {
	g := &gearPage{
		Panel: p, search: widgets.NewEntry("Search the gear"), worth: view.Caption(""),
		list: view.NewRowList("Nothing here. Press Add to buy from the list, paste a list of your own, or name anything else."),
	}
	var orders []widgets.Option[int]
	for i, order := range gearOrders {
		orders = append(orders, widgets.Option[int]{Value: i, Label: order.name})
	}
	g.order = widgets.NewPicker(func(int) { g.showFromTop() }, orders...)
	g.search.OnTyped = func(string) { g.showFromTop() }
	p.onReset(func() {
		g.search.Set("")
		g.list.ToTop()
	})
	head := widgets.Row(8, widgets.Grow(g.search), g.order.As(widgets.Quiet).Snug(), g.worth)
	return Page{
		Page: view.Page{Name: "Gear", View: widgets.Column(2, widgets.Pad(12, 0, head), g.list.View), Show: g.show},
		add:  p.AskGear,
	}
}

// AskGear opens the shop.
func (p *Panel) AskGear() { p.add("Add gear", character.ItemRow, character.AnimalRow) }

func (g *gearPage) showFromTop() {
	g.show()
	g.list.ToTop()
}

func (g *gearPage) show() {
	c := g.hero.Record.State
	g.worth.Set("Worth " + c.Items.Worth().Describe())
	found := c.Items.Matching(g.search.Text)
	for _, item := range found {
		if item.In == "" || len(found) >= len(c.Items) {
			continue
		}
		// What a search finds in a container is shown under it.
		if container, is := kit.Find(c.Items, item.In); is {
			found = kit.Put(found, container)
		}
	}
	slices.SortStableFunc(found, gearOrders[g.order.Value()].compare)
	items, loads := c.Arranged(found)
	headings := make(map[int]string)
	for first, animal := range loads {
		headings[first] = "On " + words.OneLine(animal.ShortName()) + " · " + kit.PoundsOf(c.Items.LoadOn(animal.ID), animal.Capacity)
	}
	g.list.Head(headings)
	g.list.Show(len(items), func(i int) view.Row { return g.itemRow(items[i]) })
}

func (p *Panel) itemRow(item kit.Item) view.Row {
	c := p.hero.Record.State
	row := p.line(item, func() []*fyne.MenuItem { return p.itemMenu(item) })
	row.Count = itemCount(c.Items, item)
	row.Indented = item.In != "" && kit.IndexOf(c.Animals, item.In) < 0
	row.Buttons = append(row.Buttons, func(button *widgets.Button) {
		place := words.Capital(string(item.Where()))
		if item.In != "" {
			place = "Packed"
		}
		view.Press(place, "", func() { button.DropMenu(p.places(item)) })(button)
		button.Hint("Effects count only while it is worn. What is stored or on an animal adds nothing to your load, and cannot be used.")
	})
	return row
}

// itemCount is an item's charges, number and weight, or how full it is.
func itemCount(items kit.Items, item kit.Item) string {
	weight := words.When(item.Heft() > 0, kit.Pounds(item.Heft()))
	if item.IsContainer() && items.Contents(item.Key()) != nil {
		weight = "holding " + items.Fill(item)
	}
	return words.Joined(" · ", words.When(item.Charges > 0, fmt.Sprintf("%d/%d", item.ChargesLeft(), item.Charges)), editor.Line(item).Count, weight)
}

// places are where an item can be moved to, with a tick on where it is.
func (p *Panel) places(item kit.Item) (items []*fyne.MenuItem) {
	for _, place := range kit.Places() {
		choice := p.item(words.Capital(string(place)), action.MoveItem{Item: item.Key(), Place: place})
		choice.Checked = place == item.Where() && item.In == ""
		if !choice.Checked && place != kit.Worn && (place == kit.Stored || item.Place == kit.Stored || item.In != "") {
			choice.Action = p.moving(item, func(count int) { p.do(action.MoveItem{Item: item.Key(), Place: place, Quantity: count}) })
		}
		items = append(items, choice)
	}
	c := p.hero.Record.State
	for _, holder := range c.Holders() {
		packed := item
		packed.In = holder.Key()
		choice := p.item(words.Capital(c.Whereabouts(packed)), action.PackItem{Item: item.Key(), In: holder.Key()})
		choice.Checked = item.In == holder.Key()
		if !choice.Checked {
			choice.Action = p.moving(item, func(count int) { p.do(action.PackItem{Item: item.Key(), In: holder.Key(), Quantity: count}) })
		}
		if !choice.Disabled {
			items = append(items, choice)
		}
	}
	return items
}

// moving first asks how many of a stack are to go.
func (p *Panel) moving(item kit.Item, move func(count int)) func() {
	if item.Quantity <= 1 {
		return func() { move(item.Quantity) }
	}
	return func() {
		e, count := &editor.Editor{}, item.Quantity
		fields := []fyne.CanvasObject{editor.Across(e.Number("How many", &count))}
		p.ui.Ask(widgets.Form{Title: "Move " + words.Shorten(item.GearLine(), 40), Confirm: "Move", Fields: fields, Focus: e.First, Submit: func() string {
			err := cmp.Or(e.Mistake(), character.CheckRange("the quantity", count, 1, item.Quantity))
			if err == nil {
				p.ui.Soon(func() { move(count) })
			}
			return view.Problem(err)
		}})
	}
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
	field, offered := widgets.NewEntry("nothing"), ""
	fields := editor.Across(e.Number("How many", &a.Quantity), editor.Typed(e, "Price for all", field, &price, kit.ParseCoins))
	// The price is half of what so many cost, until the player types another.
	e.Follow(func() {
		if field.Text == offered {
			price = item.Price.Times(max(0, a.Quantity)).Half()
			offered = words.When(price != kit.Coins{}, price.Describe())
			field.Set(offered)
		}
	})
	a.Price = &price
	p.askWith(e, "Sell "+words.Shorten(item.Name, 40), "Sell", func() action.Action { return a }, view.Small(words.Shorten(editor.Line(item).Hint, 160)), fields)
}
