package table

import (
	"cmp"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/view"
	"unbowed/app/internal/view/editor"
	"unbowed/app/internal/view/heroview"
	"unbowed/rules/campaign"
	"unbowed/rules/kit"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// newStash is what the party owns together.
func (s *Screen) newStash() (card fyne.CanvasObject, show func()) {
	list, purse := view.NewRowList("The stash is empty. Spoils that nobody takes come here."), widgets.NewButton("", s.askPurse).As(widgets.Quiet).Snug()
	purse.Hint("The party's purse. Press to change it.")
	hand := widgets.NewButton("Hand over…", func() { heroview.AskHandOver(s.ui, s.campaign(), campaign.HandItem{}) })
	head := widgets.Row(widgets.SmallGap, widgets.NewLabel("Stash", widgets.Heading), purse, widgets.Grow(), hand, widgets.NewButton("Add items…", s.askStash))
	return widgets.BareCard(widgets.Inset(head), list.View), func() {
		state := s.campaign().State()
		purse.SetLabel("Purse: " + cmp.Or(state.Purse.Short(), "empty"))
		hand.Block(words.When(len(s.campaign().Members()) == 0, nobodyYet))
		items := state.Stash.Nested()
		list.Show(len(items), func(i int) view.Row { return s.stashRow(state.Secrets.Restore(items[i])) })
	}
}

func (s *Screen) stashRow(item kit.Item) view.Row {
	row := editor.Line(item)
	row.Indented = item.In != ""
	row.Open = func() {
		editor.Edit(s.ui, item, s.stashOwner(), func(edited kit.Thing) error {
			return s.campaign().Do(campaign.EditStashed{Replaces: item.Key(), Item: edited.(kit.Item)})
		})
	}
	row.Buttons = append(row.Buttons, func(button *widgets.Button) {
		view.Press("Give one", "", func() { button.DropMenu(s.takersMenu(item)) })(button)
		button.Block(words.When(len(s.campaign().Members()) == 0, nobodyYet))
	})
	row.Menu = func() []*fyne.MenuItem {
		return []*fyne.MenuItem{fyne.NewMenuItem("Edit…", row.Open), s.item("Throw away", campaign.Discard{Item: item.Key()})}
	}
	return row
}

func (s *Screen) takersMenu(item kit.Item) (items []*fyne.MenuItem) {
	for _, member := range s.campaign().Members() {
		items = append(items, s.item("To "+member.PartyName(), campaign.HandItem{To: member.MemberID(), Item: item.Key(), Quantity: 1}))
	}
	return items
}

func (s *Screen) stashOwner() editor.Owner {
	return editor.Owner{Rules: s.campaign().UsableRules(), Subject: view.Editing(s.campaign(), "stash"), Items: s.campaign().State().Stash, Secrets: true}
}

func (s *Screen) askStash() {
	c := s.campaign()
	editor.AddItems(s.ui, "Add to the stash", s.stashOwner(), func(loot kit.Loot) error { return c.Do(campaign.StashItems(loot)) })
}

func (s *Screen) askPurse() {
	c, e := s.campaign(), &editor.Editor{}
	coins := c.State().Purse
	e.Ask(s.ui, widgets.Form{Title: "The party's purse", Confirm: "Keep", Fields: []fyne.CanvasObject{e.Coins("It holds", &coins)}},
		func() error { return c.Do(campaign.SetPurse{Coins: coins}) })
}
