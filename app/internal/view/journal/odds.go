package journal

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/view"
	"unbowed/rules/dice"
	"unbowed/rules/odds"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// diceOdds is a form that charts any dice expression as it is typed.
type diceOdds struct {
	ui                *view.UI
	expression, least *widgets.Entry
	chart             *widgets.Chart
	facts, reach      *widgets.Text
	spread            odds.Spread
	working           bool
}

func askOdds(ui *view.UI, typed string, roll func(dice.Expr) error) {
	o := &diceOdds{
		ui: ui, expression: widgets.NewEntry("Dice, such as 2d6+1, d%, 4d6kh3, 3d6x10, 2d6! or 4dF"), least: widgets.NewNumberEntry(""),
		chart: widgets.NewChart(190), facts: widgets.NewText("", widgets.Body), reach: widgets.NewLabel("", widgets.Strong),
	}
	if _, err := dice.ParseRepeated(typed); err != nil {
		typed = "2d6"
	}
	o.expression.Set(strings.TrimSpace(typed))
	o.expression.OnTyped = func(string) { o.work() }
	o.least.OnTyped = func(string) { o.show() }
	ui.Ask(widgets.Form{Title: "Dice odds", Width: 680, Confirm: "Roll it", Focus: o.expression, Fields: []fyne.CanvasObject{
		widgets.Row(8, widgets.Grow(o.expression), view.Caption("at least"), o.least, widgets.Wide(60, o.reach)), o.chart, widgets.Tall(40, o.facts),
	}, Submit: func() string {
		expression, err := dice.ParseRepeated(o.expression.Text)
		if err == nil {
			err = roll(expression)
		}
		return view.Problem(err)
	}})
	o.work()
}

// work computes one expression at a time, and then whichever was typed meanwhile.
func (o *diceOdds) work() {
	if o.working {
		return
	}
	o.working = true
	text := o.expression.Text
	expression, mistake := dice.ParseRepeated(text)
	view.Compute(o.ui, func() (odds.Spread, error) {
		if mistake != nil {
			return odds.Spread{}, mistake
		}
		return odds.Expression(expression)
	}, func(spread odds.Spread, err error) {
		o.working = false
		if text != o.expression.Text {
			o.work()
			return
		}
		o.spread = spread
		o.facts.Set(cmp.Or(view.Problem(err), strings.TrimSpace(fmt.Sprintf("From %s to %s, and %s on average. %s", words.Number(spread.Lowest),
			words.Number(spread.Lowest+len(spread.Chances)-1), strings.Replace(fmt.Sprintf("%.1f", spread.Mean()), "-", "−", 1), odds.Caveat(expression)))))
		o.show()
	})
}

func (o *diceOdds) show() {
	least, err := words.ParseNumber(o.least.Text)
	reach := 0.0
	for i, chance := range o.spread.Chances {
		if o.spread.Lowest+i >= least {
			reach += chance
		}
	}
	o.reach.Set("")
	if err == nil && o.spread.Chances != nil {
		o.reach.Set(words.Percent(reach))
	} else {
		least = o.spread.Lowest
	}
	o.chart.Set(bars(o.spread, least))
}

// bars lights the totals from the least up. A long spread loses the tails too
// thin to draw, and shares each bar between neighbours.
func bars(spread odds.Spread, least int) (all []widgets.Bar) {
	const mostBars, tooThin = 50, 1e-4
	chances, total := spread.Chances, spread.Lowest
	if len(chances) > mostBars {
		peak := slices.Max(chances)
		for ; chances[0] < peak*tooThin; total++ {
			chances = chances[1:]
		}
		for chances[len(chances)-1] < peak*tooThin {
			chances = chances[:len(chances)-1]
		}
	}
	for shared := range slices.Chunk(chances, max(1, (len(chances)+mostBars-1)/mostBars)) {
		bar := widgets.Bar{Under: words.Number(total), Lit: total >= least || least <= spread.Lowest}
		for _, chance := range shared {
			bar.Height += chance
		}
		bar.Over = words.Percent(bar.Height)
		all, total = append(all, bar), total+len(shared)
	}
	return all
}
