package heroview

import (
	"fmt"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/view"
	"unbowed/rules/action"
	"unbowed/rules/kit"
	"unbowed/rules/ruleset"
	"unbowed/rules/sheet"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// levelForm shows a character before and after a level, ahead of the roll.
type levelForm struct {
	panel     *Panel
	class     ruleset.ClassID
	own       *widgets.Choice[ruleset.ClassID]
	second    *widgets.Button
	exercised *widgets.Check
	table     *widgets.Table
	remark    *widgets.Text
	dialog    *widgets.Dialog
}

// AskLevel opens the form for gaining a level.
func (p *Panel) AskLevel() {
	rs, c := p.hero.Rules, p.hero.Record.State
	f := &levelForm{panel: p, remark: view.Small("")}
	var options []widgets.Option[ruleset.ClassID]
	for _, class := range c.Classes() {
		options = append(options, widgets.Option[ruleset.ClassID]{Value: class.Class, Label: rs.Class(class.Class).Name})
	}
	f.own = widgets.NewChoice(f.pick, options...)
	f.second = widgets.NewMenuButton("", func() (items []*fyne.MenuItem) {
		for _, class := range rs.Classes {
			if c.LevelIn(class.ID) == 0 {
				items = append(items, fyne.NewMenuItem(class.Name, func() { f.pick(class.ID) }))
			}
		}
		return items
	})
	if len(options) == 1 {
		f.own.View.Add(f.second)
	}
	f.exercised = widgets.NewCheck("I exercised an hour a day", func(bool) { f.pick(f.class) })
	widgets.Reveal(len(p.hero.Sheet.Rolled(kit.WeightPerLevel)) > 0, f.exercised.View)
	f.table = widgets.NewTable(4, nil, widgets.TableColumn{},
		widgets.TableColumn{Title: "Before", Width: 110}, widgets.TableColumn{Title: "After", Width: 130})
	f.dialog = p.ui.Ask(widgets.Form{
		Title: "Level up", Width: 520, Confirm: "Gain the level",
		Submit: func() string { return view.Problem(p.gainLevel(f.action())) },
		Fields: []fyne.CanvasObject{f.own.View, f.table.View, f.exercised.View, widgets.Tall(36, f.remark)},
	})
	f.pick(options[0].Value)
}

func (f *levelForm) action() action.LevelUp {
	return action.LevelUp{Class: f.class, Exercised: f.exercised.Ticked()}
}

func (f *levelForm) pick(id ruleset.ClassID) {
	hero := f.panel.hero
	rs, c, class := hero.Rules, hero.Record.State, hero.Rules.Class(id)
	f.class = id
	f.own.Set(id)
	f.second.As(widgets.Ordinary).SetLabel("Add a second class")
	if c.LevelIn(id) == 0 {
		f.second.As(widgets.Chosen).SetLabel(class.Name)
	}
	low, high, err := f.action().Foresee(rs, c)
	f.dialog.Confirm.Block(view.Problem(err))
	switch {
	case err != nil:
		low, high = hero.Sheet, hero.Sheet
		f.remark.Set(view.Problem(err))
	case low.Character.Level() == c.Level():
		f.remark.Set("Your highest class level stays the same, so Valor, the survival die and Death Magic do too.")
	case c.RollsHitDie(rs, id):
		f.remark.Set(fmt.Sprintf("You will roll %s. Spirit points come at your Faith as it is now.", f.dice(class)))
	default:
		f.remark.Set("There is nothing to roll.")
	}
	f.table.Show(levelRows(class, hero.Sheet, low, high))
}

// dice is the hit die, with any that an attribute adds.
func (f *levelForm) dice(class ruleset.Class) string {
	hero := f.panel.hero
	if extra := hero.Rules.HitPointDice(hero.Sheet.Score); extra.HasDice() {
		return fmt.Sprintf("%s, and %s for %s", class.HitDie, extra, hero.Rules.HitPointSource())
	}
	return class.HitDie.String()
}

func levelRows(class ruleset.Class, before, low, high sheet.Sheet) (rows []widgets.TableRow) {
	level := gain{name: class.Name + " level", before: words.Number(before.Character.LevelIn(class.ID)), after: words.Number(low.Character.LevelIn(class.ID))}
	for _, g := range append([]gain{level}, levelGains(before, low, high)...) {
		rows = append(rows, widgets.TableRow{Cells: []string{g.name, g.before, g.after}, Lit: g.after != g.before})
	}
	return rows
}
