package heroview

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/view"
	"unbowed/app/internal/view/editor"
	"unbowed/rules/action"
	"unbowed/rules/kit"
	"unbowed/rules/sheet"
	"unbowed/rules/words"
	"unbowed/widgets"
)

const oweLabel = "Owe whatever the purse lacks"

// Purse is the coins, which open the form for paying and receiving, and the load.
func (p *Panel) Purse() fyne.CanvasObject {
	const roomForWords, longestCoins = 18, 34
	coins, load := widgets.NewButton("", p.AskCoins).Snug(), widgets.NewFigure(widgets.Small.In(widgets.Plain))
	coins.Hint("Pay or receive coins")
	p.onShow(func() {
		s := p.hero.Sheet
		label := view.Coins(s)
		if len(label) > roomForWords {
			label = s.CoinsAs(kit.Coins.Short)
		}
		coins.SetLabel(words.Shorten(words.Capital(label), longestCoins))
		load.SetLater("Load", kit.Pounds(s.Load()), func() []widgets.Term { return loadTerms(s) })
	})
	return widgets.Beside(90, widgets.Row(0, coins), widgets.Flow(4, widgets.Row(4, view.Caption("Carrying"), load), p.newLoadLimits()))
}

func loadTerms(s sheet.Sheet) (terms []widgets.Term) {
	const most = 15
	items := slices.DeleteFunc(slices.Clone(s.Character.Items), func(item kit.Item) bool { return s.Character.Items.Burden(item) == 0 })
	slices.SortStableFunc(items, func(a, b kit.Item) int { return cmp.Compare(b.Heft(), a.Heft()) })
	lighter := 0.0
	for i, item := range items {
		if i < most {
			terms = append(terms, widgets.Term{Source: words.Shorten(item.GearLine(), 40), Amount: kit.Pounds(item.Heft())})
		} else {
			lighter += item.Heft()
		}
	}
	if lighter > 0 {
		terms = append(terms, widgets.Term{Source: words.Count(len(items)-most, "lighter item"), Amount: kit.Pounds(lighter)})
	}
	return terms
}

// AskCoins opens the form for paying and receiving.
func (p *Panel) AskCoins() {
	e, pay := &editor.Editor{}, action.Pay{}
	fields := editor.Across(e.Coins("Coins", &pay.Coins), e.Line("What for", "The ferry", &pay.Reason))
	dialog := p.askWith(e, "Coins", "Pay", func() action.Action { return pay }, view.Small(view.InThePurse(p.hero.Sheet)), fields, e.Tick(oweLabel, &pay.Owe))
	dialog.Also("Receive", func() string {
		return p.submit(e, action.Receive{Coins: pay.Coins, Reason: pay.Reason})
	})
}
