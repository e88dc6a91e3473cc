package valor

import (
	"fmt"
	"slices"

	"unbowed/rules/action"
	"unbowed/rules/character"
	"unbowed/rules/ruleset"
	"unbowed/rules/sheet"
	"unbowed/rules/words"
)

// buy is the button for a row of the price list, at its price now.
func buy(s sheet.Sheet, purchase ruleset.Purchase) Button {
	ways := waysToBuy(s, purchase)
	quote := ways[0].Quote(s.Rules, s.Character)
	button := Button{Label: purchase.Name, Aside: words.Number(quote.Valor), Hint: terms(purchase), Action: ways[0]}
	if len(ways) > 1 {
		button.Aside += "+"
		button.Form = purchaseForm(purchase, ways)
	}
	if quote.ActionPoints > 0 {
		button.Aside += fmt.Sprintf(" · %d AP", quote.ActionPoints)
	}
	return button
}

func terms(purchase ruleset.Purchase) string {
	return purchase.Text + " Valor: " + purchase.Price() + "."
}

// waysToBuy has at least the plain purchase, whose refusal says why there are no others.
func waysToBuy(s sheet.Sheet, purchase ruleset.Purchase) []action.Buy {
	if ways := action.Choices(s.Rules, s, purchase.ID, character.MaxCircles); len(ways) > 0 {
		return ways
	}
	plain := action.Buy{Purchase: purchase.ID}
	if resources := s.Character.Momentum.Resources; purchase.Gives == ruleset.Resource && len(resources) > 0 {
		plain.Resource = resources[0].Name
	}
	return []action.Buy{plain}
}

func purchaseForm(purchase ruleset.Purchase, ways []action.Buy) *Form {
	form := &Form{
		Title: "Buy: " + purchase.Name, Text: terms(purchase), Confirm: "Buy", Unit: unit(purchase), Forecast: true,
		Action: func(in Input) action.Action {
			return action.Buy{Purchase: purchase.ID, Units: in.Number, Resource: in.Choice}
		},
	}
	least := ways[0]
	for _, way := range ways {
		// The form opens on the most that the lowest price gives.
		if way.Resource == least.Resource && purchase.Cost(way.Units) == purchase.Cost(least.Units) {
			form.First = Input{Number: way.Units, Choice: way.Resource}
		}
		if way.Resource != "" && !slices.Contains(form.Choices, way.Resource) {
			form.Choices = append(form.Choices, way.Resource)
		}
	}
	return form
}

func unit(purchase ruleset.Purchase) string {
	switch {
	case purchase.Gives == ruleset.Slot:
		return "circle"
	case purchase.Points > 1:
		return fmt.Sprintf("blocks of %d", purchase.Points)
	}
	return "points"
}
