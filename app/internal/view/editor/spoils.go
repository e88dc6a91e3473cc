package editor

import (
	"fyne.io/fyne/v2"

	"unbowed/app/internal/view"
	"unbowed/rules/bestiary"
	"unbowed/rules/kit"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// Spoils is experience, coins and items. A taker, if given, offers who gets each.
func (e *Editor) Spoils(ui *view.UI, spoils *bestiary.Spoils, taker func(kit.Item) view.RowChoice) fyne.CanvasObject {
	coins := spoils.Loot()
	field := view.NewEntryOf("such as 5g, 2d6 silver", coins.DescribeCoins())
	figures := Across(e.Number("Experience", &spoils.Experience), Typed(e, "Coins", field, &coins, kit.ParseCoinsOrDice))
	e.Follow(func() { spoils.Coins, spoils.CoinDice = coins.Coins, coins.CoinDice })
	addCoins := func(more kit.Loot) {
		field.Set(words.Joined(", ", field.Text, more.DescribeCoins()))
		field.OnTyped(field.Text)
	}
	return widgets.Column(8, figures, e.items(ui, &spoils.Items, addCoins, taker))
}
