package fightview

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/session"
	"unbowed/app/internal/view"
	"unbowed/app/internal/view/editor"
	"unbowed/rules/bestiary"
	"unbowed/rules/campaign"
	"unbowed/rules/kit"
	"unbowed/rules/roll"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// end asks only if there is something to share or to keep.
func (p *Panel) end() {
	c, spoils := p.campaign, p.fight().Spoils()
	var end campaign.EndEncounter
	switch {
	case !spoils.IsZero() && len(c.Present()) > 0:
		AskSpoils(p.ui, c, campaign.Share{Spoils: spoils, Ends: true})
	case len(endingConditions(c)) > 0:
		e := &editor.Editor{}
		form := widgets.Form{Title: "End the encounter?", Confirm: "End it", Fields: []fyne.CanvasObject{keepTick(e, c, &end.Keep)}}
		e.Ask(p.ui, form, func() error { return c.Do(end) })
	default:
		p.do(end)
	}
}

// endingConditions names the party's conditions that would end with the fight.
func endingConditions(c *session.Campaign) (names []string) {
	for _, member := range c.Present() {
		_, ended := roll.Age(member.Record.State.Conditions, roll.AfterFight)
		names = append(names, kit.Labels(ended)...)
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func keepTick(e *editor.Editor, c *session.Campaign, keep *bool) fyne.CanvasObject {
	return e.Tick("Keep "+words.Shorten(words.List(endingConditions(c), "and"), 40)+" after the fight", keep)
}

// AskSpoils lets the GM change some spoils, and then shares them. Somebody must be present.
func AskSpoils(ui *view.UI, c *session.Campaign, share campaign.Share) {
	e, present := &editor.Editor{Rules: c.UsableRules(), Secrets: true}, c.Present()
	share.Takers = make(map[kit.ID]campaign.MemberID)
	takers := []campaign.MemberID{campaign.Stash}
	for _, member := range present {
		takers = append(takers, member.MemberID())
	}
	fields := e.Spoils(ui, &share.Spoils, func(item kit.Item) view.RowChoice {
		return view.RowChoice{Label: takerName(c, share.Takers[item.Key()]), Items: func() (items []*fyne.MenuItem) {
			for _, id := range takers {
				items = append(items, fyne.NewMenuItem(takerName(c, id), func() {
					share.Takers[item.Key()] = id
					e.Changed()
				}))
			}
			return items
		}}
	})
	split := widgets.NewText("", widgets.Strong.In(widgets.Gold))
	e.Follow(func() { split.Set(describeSplit(share.Spoils, len(present))) })
	form := widgets.Form{Title: "Spoils", About: view.Editing(c, "spoils", share.Ends, words.When(!share.Ends, share.Spoils.Describe())), Width: 640, Confirm: "Share them", Fields: []fyne.CanvasObject{
		widgets.Hold(widgets.HeldValue("Takers", &share.Takers, e.Changed), widgets.Column(0, split)), fields,
	}}
	if share.Ends {
		form.Confirm = "Share and end"
	}
	if share.Ends && len(endingConditions(c)) > 0 {
		form.Fields = append(form.Fields, keepTick(e, c, &share.Keep))
	}
	dialog := e.Ask(ui, form, func() error { return c.Do(share) })
	if share.Ends {
		dialog.Also("End without spoils", func() string { return view.Problem(c.Do(campaign.EndEncounter{Keep: share.Keep})) })
	}
}

func takerName(c *session.Campaign, id campaign.MemberID) string {
	if taker := c.Member(id); taker != nil {
		return taker.ShortPartyName()
	}
	return "The stash"
}

func describeSplit(spoils bestiary.Spoils, among int) string {
	rolled := len(spoils.CoinDice) > 0
	if rolled {
		// No share of the coins is known before their dice are.
		spoils.Coins = kit.Coins{}
	}
	each, left := spoils.Split(among)
	if each.IsZero() {
		return fmt.Sprintf("Experience and coins are split among the %d present.", among)
	}
	text := fmt.Sprintf("Each of the %d present gets %s.", among, each.Describe())
	if among == 1 {
		text = words.Capital(each.Describe()) + "."
	}
	if rolled {
		text += " The coins are rolled" + words.When(among > 1, " and split") + " too."
	}
	if left != (kit.Coins{}) {
		text += " The party's purse gets the odd " + left.Describe() + "."
	}
	return text
}
