package fightview

import (
	"fmt"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/session"
	"unbowed/app/internal/view"
	"unbowed/app/internal/view/editor"
	"unbowed/rules/bestiary"
	"unbowed/rules/campaign"
	"unbowed/rules/kit"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// takerLine says who gets one item.
type takerLine struct {
	name  *widgets.Text
	taker *widgets.Picker[campaign.MemberID]
}

// AskSpoils lets the GM change some spoils, and then shares them. Somebody must be present.
func AskSpoils(ui *view.UI, c *session.Campaign, share campaign.Share) {
	e, present := &editor.Editor{Rules: c.UsableRules()}, c.Present()
	takers := []widgets.Option[campaign.MemberID]{{Value: campaign.Stash, Label: "The stash"}}
	for _, member := range present {
		takers = append(takers, widgets.Option[campaign.MemberID]{Value: member.MemberID(), Label: words.Shorten(member.Name(), 24)})
	}
	share.Takers = make(map[kit.ID]campaign.MemberID)
	lines := widgets.NewRepeat(widgets.Column(4), func(i int) (takerLine, fyne.CanvasObject) {
		l := takerLine{widgets.NewText("", widgets.Body).Lines(1), widgets.NewPicker(func(id campaign.MemberID) {
			share.Takers[share.Spoils.Items[i].Key()] = id
		}, takers...)}
		return l, widgets.Row(8, widgets.Grow(l.name), l.taker.Button)
	})
	fields, split := e.Spoils(ui, &share.Spoils), widgets.NewText("", widgets.Strong.In(widgets.Gold))
	e.Follow(func() {
		split.Set(describeSplit(share.Spoils, len(present)))
		for i, line := range lines.Take(len(share.Spoils.Items)) {
			line.name.Set(editor.Caption(share.Spoils.Items[i], share.Spoils.Items))
			line.taker.Set(share.Takers[share.Spoils.Items[i].Key()])
		}
	})
	form := widgets.Form{Title: "Spoils", About: view.Editing(c, "spoils", share.Ends), Width: 560, Confirm: "Share them", Fields: []fyne.CanvasObject{split, fields, lines.View}}
	if share.Ends {
		form.Confirm = "Share and end"
	}
	dialog := e.Ask(ui, form, func() error { return c.Do(share) })
	if share.Ends {
		dialog.Also("End without spoils", func() string { return view.Problem(c.Do(campaign.EndEncounter{})) })
	}
}

func describeSplit(spoils bestiary.Spoils, among int) string {
	each, left := spoils.Split(among)
	if each.IsZero() {
		return fmt.Sprintf("Experience and coins are split among the %d present.", among)
	}
	text := fmt.Sprintf("Each of the %d present gets %s.", among, each.Describe())
	if among == 1 {
		text = words.Capital(each.Describe()) + "."
	}
	if left != (kit.Coins{}) {
		text += " The party's purse gets the odd " + left.Describe() + "."
	}
	return text
}
