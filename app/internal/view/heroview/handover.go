package heroview

import (
	"fyne.io/fyne/v2"

	"unbowed/app/internal/session"
	"unbowed/app/internal/view"
	"unbowed/app/internal/view/editor"
	"unbowed/rules/campaign"
	"unbowed/rules/kit"
	"unbowed/widgets"
)

// AskHandOver moves an item or coins between any two of the members and the stash. It starts from the holder and any item given.
func AskHandOver(ui *view.UI, c *session.Campaign, hand campaign.HandItem) {
	e, coins := &editor.Editor{}, kit.Coins{}
	holders := []widgets.Option[campaign.MemberID]{{Value: campaign.Stash, Label: "The stash"}}
	for _, member := range c.Members() {
		holders = append(holders, widgets.Option[campaign.MemberID]{Value: member.MemberID(), Label: member.ShortPartyName()})
	}
	hand.Quantity = 1
	if hand.From == campaign.Stash {
		hand.To = holders[1].Value
	}
	what := widgets.NewPicker(func(kit.ID) { e.Changed() }, holdingOptions(c, hand.From)...)
	what.Set(hand.Item)
	e.Follow(func() { what.Offer(holdingOptions(c, hand.From)...) })
	isCoins := func() bool { return what.Value() == "" }
	fields := []fyne.CanvasObject{
		editor.Across(editor.Pick(e, "From", &hand.From, holders...), editor.Pick(e, "To", &hand.To, holders...)), widgets.Labelled("What", what.Button),
		e.When(isCoins, func() fyne.CanvasObject { return e.Coins("How much", &coins) }),
		e.When(func() bool { return !isCoins() }, func() fyne.CanvasObject { return e.Number("How many", &hand.Quantity) }),
	}
	e.Ask(ui, widgets.Form{Title: "Hand over", Width: 560, Confirm: "Hand it over", Fields: fields, Focus: what.Button}, func() error {
		if isCoins() {
			return c.Do(campaign.HandCoins{From: hand.From, To: hand.To, Coins: coins})
		}
		hand.Item = what.Value()
		return c.Do(hand)
	})
}

// holdingOptions lists a holder's coins, under no id, and then their items.
func holdingOptions(c *session.Campaign, id campaign.MemberID) []widgets.Option[kit.ID] {
	items, purse := c.State().Stash, c.State().Purse
	if member := c.Member(id); member != nil {
		items, purse = member.Record.State.Items, member.Record.State.Coins
	}
	options := []widgets.Option[kit.ID]{{Label: "Coins: " + purse.Describe()}}
	for _, item := range items {
		if item.Quantity > 0 {
			options = append(options, widgets.Option[kit.ID]{Value: item.Key(), Label: editor.Caption(item, items)})
		}
	}
	return options
}
