package play

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"unbowed/rules/action"
	"unbowed/rules/character"
	"unbowed/rules/ruleset"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// newPurchases is a button for each thing that Momentum Valor buys, at its price now.
func (s *Screen) newPurchases() fyne.CanvasObject {
	buttons := newButtons(widgets.Grid(3, 150, widgets.SmallGap))
	s.onShow(func() {
		if !s.hero.Record.State.HasMomentum() {
			return
		}
		purchases := s.hero.Rules.Purchases
		for i, button := range buttons.Take(len(purchases)) {
			purchase := purchases[i]
			choices := s.choices(purchase)
			quote := choices[0].Quote(s.hero.Rules, s.hero.Record.State)
			price := words.Number(quote.Valor)
			button.OnTapped = func() { s.do(choices[0]) }
			if len(choices) > 1 {
				price, button.OnTapped = price+"+", func() { s.askPurchase(purchase, choices) }
			}
			if quote.ActionPoints > 0 {
				price += fmt.Sprintf(" · %d AP", quote.ActionPoints)
			}
			button.SetLabel(purchase.Name)
			button.SetAside(price)
			button.Hint(purchase.Text + " Valor: " + purchase.Price() + ".")
			s.guard(button, choices[0])
		}
	})
	return buttons.View
}

// choices has at least the plain purchase, whose refusal says why there are no others.
func (s *Screen) choices(purchase ruleset.Purchase) []action.Buy {
	if choices := action.Choices(s.hero.Rules, s.hero.Sheet, purchase.ID, character.MaxCircles); len(choices) > 0 {
		return choices
	}
	plain := action.Buy{Purchase: purchase.ID}
	if resources := s.hero.Record.State.Momentum.Resources; purchase.Gives == ruleset.Resource && len(resources) > 0 {
		plain.Resource = resources[0].Name
	}
	return []action.Buy{plain}
}

func (s *Screen) askPurchase(purchase ruleset.Purchase, choices []action.Buy) {
	buy, names := choices[0], []string(nil)
	for _, choice := range choices {
		// The form opens on the most that the lowest price gives.
		if choice.Resource == buy.Resource && purchase.Cost(choice.Units) == purchase.Cost(buy.Units) {
			buy = choice
		}
		if choice.Resource != "" && !slices.Contains(names, choice.Resource) {
			names = append(names, choice.Resource)
		}
	}
	unit := "points"
	if purchase.Gives == ruleset.Slot {
		unit = "circle"
	} else if purchase.Points > 1 {
		unit = fmt.Sprintf("blocks of %d", purchase.Points)
	}
	form := s.newForecast(buy.Units, unit, character.MaxAmount, func(units int) action.Action {
		buy.Units = units
		return buy
	})
	resource := widgets.NewChoice(func(name string) {
		buy.Resource = name
		form.show()
	}, widgets.Options(names, func(name string) string { return words.Shorten(name, 24) })...)
	resource.Set(buy.Resource)
	widgets.Reveal(len(names) > 0, resource.View)
	form.open("Buy: "+purchase.Name, "Buy", small(purchase.Text+" Valor: "+purchase.Price()+"."), resource.View)
}
