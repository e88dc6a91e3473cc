package editor

import (
	"errors"
	"slices"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/view"
	"unbowed/rules/action"
	"unbowed/rules/bestiary"
	"unbowed/rules/character"
	"unbowed/rules/kit"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// This file is the part of Add that is a shop: its categories, its animals and its prices.

// category narrows the shop to a group of items, or to animals. The zero one narrows nothing.
type category struct {
	group           string
	animals, ofFoes bool
}

// newCategories has nothing to show for a search that is for more than gear.
func (a *adder) newCategories() []fyne.CanvasObject {
	if slices.ContainsFunc(a.Kinds, func(kind character.RowKind) bool { return kind != character.ItemRow && kind != character.AnimalRow }) {
		return nil
	}
	options := []widgets.Option[category]{{Label: "All"}}
	for _, item := range a.Lists.Items {
		if one := option(category{group: item.Group}, words.Shorten(item.Group, 24)); item.Group != "" && !slices.Contains(options, one) {
			options = append(options, one)
		}
	}
	if slices.Contains(a.Kinds, character.AnimalRow) {
		options = append(options, option(category{animals: true}, "Animals and hirelings"), option(category{animals: true, ofFoes: true}, "From the bestiary"))
	}
	return fieldsOf(widgets.NewTabs(func(picked category) {
		a.category = picked
		a.finder.Did("", nil)
		a.finder.Refresh()
	}, options...).View)
}

// shows reports a row of a list that belongs in the category.
func (c category) shows(row kit.Thing) bool {
	item, _ := row.(kit.Item)
	return !c.animals && (c.group == "" || c.group == item.Group)
}

// findAnimals keeps the bestiary to its own category, since it would swamp a search for gear.
func (a *adder) findAnimals(typed string) (found []view.Row) {
	if a.category.group != "" || !slices.Contains(a.Kinds, character.AnimalRow) {
		return nil
	}
	animals := bestiary.Animals(nil)
	if a.category.ofFoes {
		animals = bestiary.Animals(bestiary.Ours().With(a.ownFoes...))[len(animals):]
	}
	query := words.ParseQuery(view.AsListed(typed, animals))
	for _, animal := range animals {
		if query.Matches(animal.Name) {
			found = append(found, a.offer(animal))
		}
	}
	return found
}

// priceOf is for as many as come together, and nothing for what is not for sale.
func priceOf(row kit.Thing) kit.Coins {
	if animal, is := row.(bestiary.Animal); is {
		return animal.Price
	}
	item, _ := row.(kit.Item)
	return item.Price.Times(max(1, item.Quantity))
}

// buyOrOffer drops down the choice of owing, when the purse is short.
func (a *adder) buyOrOffer(button *widgets.Button, row kit.Thing) {
	refusal, _ := errors.AsType[action.Refusal](a.buy(row, false))
	if refusal.Cause == action.CannotAfford {
		button.DropMenu([]*fyne.MenuItem{fyne.NewMenuItem("Buy it, and owe the rest", func() { _ = a.buy(row, true) })})
	}
}

// buy shows any refusal, as well as returning it.
func (a *adder) buy(row kit.Thing, owe bool) error {
	err := a.Buy(row, owe)
	a.did("Bought "+row.Label()+" for "+priceOf(row).Describe()+".", err)
	a.purse.Set(a.Purse())
	return err
}
