package play

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/view"
	"unbowed/rules/action"
	"unbowed/rules/character"
	"unbowed/rules/dice"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// roller shows the Maiming table, and each die of the latest roll on it.
type roller struct {
	screen  *Screen
	view    fyne.CanvasObject
	table   *widgets.Table
	dice    *widgets.Repeat[*widgets.Die]
	overall *widgets.Text
	roll    *widgets.Button
}

// thrownDie is a die of the roller, and the row that it lights, if any.
type thrownDie struct {
	dice.Die
	rerolled bool
	row      int
}

func (s *Screen) newRoller() *roller {
	r := &roller{screen: s, overall: view.Small("")}
	r.table = widgets.NewTable(1, nil,
		widgets.TableColumn{Width: 24}, widgets.TableColumn{Title: "Result", Width: 154},
		widgets.TableColumn{Title: "Effect", Quiet: true}, widgets.TableColumn{Title: "Chance", Width: 46, Align: fyne.TextAlignTrailing})
	r.dice = widgets.NewRepeat(widgets.Flow(0), func(int) (*widgets.Die, fyne.CanvasObject) {
		die := widgets.NewDie(32)
		return die, die
	})
	roll := s.panel.Opener("", action.Maim{}, func() { s.ui.Refuse(s.hero.Do(action.Maim{})) }).As(widgets.Harmful)
	r.roll = roll
	roll.Hint("For when the GM calls for a maiming. No Valor is spent or regained.")
	r.view = widgets.TopRow(8, widgets.Wide(96, widgets.Column(8, roll, r.dice.View, r.overall)), widgets.Grow(r.table.View))
	return r
}

func (r *roller) thrown(throws []character.Throw) (all []thrownDie) {
	for _, throw := range throws {
		die := thrownDie{dice.Die{Sides: len(r.screen.hero.Rules.Maimings), Face: throw.Face}, throw.Rerolled, throw.Face}
		if throw.Rerolled {
			die.row = 0
		}
		all = append(all, die)
		for _, drain := range throw.Drain {
			all = append(all, thrownDie{Die: drain})
		}
	}
	return all
}

func (r *roller) show() {
	hero := r.screen.hero
	all := r.thrown(hero.Record.State.LastMaiming)
	for i, die := range r.dice.Take(len(all)) {
		die.Set(all[i].Sides, all[i].Face)
		die.Void(all[i].rerolled)
	}
	table := r.screen.ui.MaimingOdds(hero)
	var rows []widgets.TableRow
	for _, row := range hero.Rules.Maimings {
		chance, faded := "", hero.Rules.Rerolls(row, hero.Record.State.Suffered(row.ID), false)
		if faded {
			chance = "reroll"
		} else if table != nil {
			chance = words.Percent(table.Results[row.ID])
		}
		rows = append(rows, widgets.TableRow{
			Cells: []string{words.Number(row.Row), row.Name, row.Brief, chance}, Faded: faded,
			Lit: slices.ContainsFunc(all, func(die thrownDie) bool { return die.row == row.Row }),
		})
	}
	die := fmt.Sprintf("d%d", len(rows))
	r.roll.SetLabel("Roll " + die)
	r.table.Retitle(die)
	r.table.Show(rows)
	r.overall.Say("")
	if table != nil {
		r.overall.Say(fmt.Sprintf("Unhurt %s. Chances count any further rolls.", words.Percent(table.NoInjury)))
	}
}
