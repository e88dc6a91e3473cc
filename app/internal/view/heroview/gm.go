package heroview

import (
	"fyne.io/fyne/v2"

	"unbowed/app/internal/view"
	"unbowed/app/internal/view/aftergame"
	"unbowed/app/internal/view/houserules"
	"unbowed/rules/action"
	"unbowed/rules/character"
	"unbowed/rules/kit"
	"unbowed/rules/ruleset"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// newGM is what only the GM's word can do.
func (p *Panel) newGM() fyne.CanvasObject {
	anyAdjustment := action.Adjust{Adjustment: character.Adjustment{On: kit.Attacks, Amount: 1, Label: "any"}}
	injure := widgets.NewMenuButton("Injure", func() (items []*fyne.MenuItem) {
		for _, row := range p.hero.Rules.Maimings {
			if row.Injures() {
				items = append(items, p.item(row.Name, action.Inflict{Injury: row.ID}))
			}
		}
		return items
	}).Shy()
	system := widgets.NewMenuButton("Rules", func() (items []*fyne.MenuItem) {
		for _, system := range character.ValorSystems() {
			item := p.item(system.Name(), action.SwitchValor{To: system})
			item.Checked = system == p.hero.Record.State.Valor.System
			items = append(items, item)
		}
		return append(items, fyne.NewMenuItemSeparator(), fyne.NewMenuItem("House rules…", func() { houserules.OfCharacter(p.ui, p.hero) }))
	}).Shy()
	system.Hint("Switch to another kind of Valor, or to other house rules.")
	remove := widgets.NewMenuButton("Remove", p.removals).Shy()
	p.onShow(func() {
		p.guard(injure, action.EndRound{})
		p.guard(system, action.EndRound{})
		p.guard(remove, anyAdjustment)
		if len(p.marks()) == 0 {
			remove.Block("There is no injury, trait or adjustment to remove.")
		}
	})
	meditated := widgets.NewCheck("Meditated today, so no power fizzles", func(done bool) { p.do(action.SetMeditated{Meditated: done}) })
	p.onShow(func() {
		meditated.Set(p.hero.Record.State.Meditated)
		widgets.Reveal(p.hero.Record.State.Meditated || len(p.hero.Sheet.Fizzles(kit.Power{Innate: true})) > 0, meditated.View)
	})
	return widgets.Column(widgets.SmallGap, meditated.View,
		line("GM", p.Opener("Grant…", anyAdjustment, p.askTrait), injure, p.Opener("Adjust…", anyAdjustment, p.askAdjustment), remove, system),
		line("Paper", p.Opener(aftergame.Opener, anyAdjustment, func() { aftergame.Ask(p.ui, p.hero, p.hero) })))
}

func (p *Panel) removals() (items []*fyne.MenuItem) {
	for _, mark := range p.marks() {
		items = append(items, p.item("Remove "+words.Shorten(mark.name, 40), mark.remove))
	}
	return items
}

func (p *Panel) askTrait() {
	var dialog *widgets.Dialog
	var traits []action.GrantTrait
	table := widgets.NewTable(4, func(row int) { dialog.Try(func() string { return view.Problem(p.hero.Do(traits[row])) }) },
		widgets.TableColumn{Title: "Press one to grant it", Width: 170}, widgets.TableColumn{Quiet: true})
	show := func(column ruleset.Column) {
		var rows []widgets.TableRow
		traits = nil
		for _, trait := range p.hero.Rules.Column(column) {
			options := trait.OptionIDs()
			if len(options) == 0 {
				options = append(options, "")
			}
			for _, option := range options {
				traits = append(traits, action.GrantTrait{Trait: trait.ID, Option: option})
				rows = append(rows, widgets.TableRow{
					Cells: []string{trait.Name, trait.Taken(option).Text}, Faded: p.hero.Record.State.TraitIndex(trait.ID) >= 0,
				})
			}
		}
		table.Show(rows)
	}
	columns := widgets.NewTabs(show, view.ColumnOptions()...)
	dialog = p.ui.Ask(widgets.Form{Title: "Grant a bane or boon", Width: 680, Fields: []fyne.CanvasObject{columns.View, table.View}})
	show(columns.Value())
}

func (p *Panel) askAdjustment() {
	stat := widgets.NewPicker(nil, widgets.Options(p.hero.Rules.Adjustable(), p.hero.Rules.StatName)...)
	amount, label := widgets.NewNumberEntry("+1"), widgets.NewEntry("Ring of protection")
	p.ask(widgets.Form{Title: "Adjust a number", Width: 480, Confirm: "Adjust", Focus: amount, Fields: []fyne.CanvasObject{
		widgets.Row(widgets.Gap, widgets.Wide(220, widgets.Labelled("Which", stat.Button)), widgets.Wide(70, widgets.Labelled("By", amount))),
		widgets.Labelled("Why", label), view.Small("The label shows among the number's parts until the adjustment is removed."),
	}}, func() (action.Action, error) {
		n, err := words.ParseNumber(amount.Text)
		return action.Adjust{Adjustment: character.Adjustment{On: stat.Value(), Amount: n, Label: label.Text}}, err
	})
}
