package table

import (
	"cmp"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/view"
	"unbowed/app/internal/view/editor"
	"unbowed/rules/campaign"
	"unbowed/rules/character"
	"unbowed/rules/kit"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// newStash is what the party owns together.
func (s *Screen) newStash() (card fyne.CanvasObject, show func()) {
	list, purse := view.NewRowList("The stash is empty. Spoils that nobody takes come here."), widgets.NewButton("", s.askPurse).As(widgets.Quiet).Snug()
	purse.Hint("The party's purse. Press to change it.")
	hand := widgets.NewButton("Hand over…", func() { s.askHandOver(campaign.Stash) })
	head := widgets.Row(widgets.SmallGap, widgets.NewLabel("Stash", widgets.Heading), purse, widgets.Grow(), hand, widgets.NewButton("Add items…", s.askStash))
	return widgets.BareCard(widgets.Inset(head), list.View), func() {
		state := s.campaign().State()
		purse.SetLabel("Purse: " + cmp.Or(state.Purse.Short(), "empty"))
		hand.Block(view.Unless(len(s.campaign().Members()) > 0, nobodyYet))
		list.Show(len(state.Stash), func(i int) view.Row { return s.stashRow(state.Stash[i]) })
	}
}

func (s *Screen) stashRow(item character.Item) view.Row {
	row := editor.Line(item)
	row.Buttons = append(row.Buttons, func(button *widgets.Button) {
		view.Press("Give one", "", func() { button.DropMenu(s.takersMenu(item)) })(button)
		button.Block(view.Unless(len(s.campaign().Members()) > 0, nobodyYet))
	})
	row.Menu = func() []*fyne.MenuItem {
		return []*fyne.MenuItem{s.item("Throw away", campaign.Discard{Name: item.Name})}
	}
	return row
}

func (s *Screen) takersMenu(item character.Item) (items []*fyne.MenuItem) {
	for _, member := range s.campaign().Members() {
		items = append(items, s.item("To "+member.Name(), campaign.HandItem{To: member.MemberID(), Name: item.Name, Quantity: 1}))
	}
	return items
}

func (s *Screen) askStash() {
	c := s.campaign()
	take := func(rows ...kit.Row) error {
		var items []character.Item
		for _, row := range rows {
			items = append(items, row.(character.Item))
		}
		return c.Do(campaign.StashItems{Items: items})
	}
	rules := c.UsableRules()
	editor.Add(s.ui, editor.Adding{
		Title: "Add to the stash", Kinds: []character.RowKind{character.ItemRow}, Lists: rules.Lists, Owner: editor.Owner{Rules: rules}, Take: take,
		Held: func(character.RowKind) []kit.Row { return editor.RowsOf(c.State().Stash) },
	})
}

func (s *Screen) askPurse() {
	c, e := s.campaign(), &editor.Editor{}
	coins := c.State().Purse
	e.Ask(s.ui, widgets.Form{Title: "The party's purse", Confirm: "Keep", Fields: []fyne.CanvasObject{e.Coins("It holds", &coins)}},
		func() error { return c.Do(campaign.SetPurse{Coins: coins}) })
}

// askHandOver moves an item or coins between any two of the members and the stash.
func (s *Screen) askHandOver(from campaign.MemberID) {
	c, e := s.campaign(), &editor.Editor{}
	holders := []widgets.Option[campaign.MemberID]{{Value: campaign.Stash, Label: "The stash"}}
	for _, member := range c.Members() {
		holders = append(holders, widgets.Option[campaign.MemberID]{Value: member.MemberID(), Label: words.Shorten(member.Name(), 24)})
	}
	hand, coins := campaign.HandItem{From: from, Quantity: 1}, kit.Coins{}
	if from == campaign.Stash {
		hand.To = holders[1].Value
	}
	what := widgets.NewPicker(func(string) { e.Changed() })
	e.Follow(func() { what.Offer(s.belongings(hand.From)...) })
	isCoins := func() bool { return what.Value() == "" }
	fields := []fyne.CanvasObject{
		editor.Across(editor.Pick(e, "From", &hand.From, holders...), editor.Pick(e, "To", &hand.To, holders...)), widgets.Labelled("What", what.Button),
		e.When(isCoins, func() fyne.CanvasObject { return e.Coins("How much", &coins) }),
		e.When(func() bool { return !isCoins() }, func() fyne.CanvasObject { return e.Number("How many", &hand.Quantity) }),
	}
	e.Ask(s.ui, widgets.Form{Title: "Hand over", Width: 520, Confirm: "Hand it over", Fields: fields, Focus: what.Button}, func() error {
		if isCoins() {
			return c.Do(campaign.HandCoins{From: hand.From, To: hand.To, Coins: coins})
		}
		hand.Name = what.Value()
		return c.Do(hand)
	})
}

// belongings lists a holder's coins, under no name, and then their items.
func (s *Screen) belongings(id campaign.MemberID) []widgets.Option[string] {
	items, purse := s.campaign().State().Stash, s.campaign().State().Purse
	if member := s.campaign().Member(id); member != nil {
		items, purse = member.Sheet.Items(), member.Record.State.Purse()
	}
	options := []widgets.Option[string]{{Label: "Coins: " + purse.Describe()}}
	for _, item := range items {
		if item.Quantity > 0 {
			options = append(options, widgets.Option[string]{Value: item.Name, Label: words.Shorten(item.GearLine(), 40)})
		}
	}
	return options
}
