package heroview

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/view"
	"unbowed/app/internal/view/notebookview"
	"unbowed/rules/action"
	"unbowed/rules/kit"
	"unbowed/widgets"
)

// Findable is the character's actions, saves, checks, things and pages, and the buttons in its tabs. Opening an action or a roll takes it.
func (p *Panel) Findable() (rows []view.Findable) {
	s := p.hero.Sheet
	for _, one := range action.Usables(p.hero.Rules, s) {
		row, plan := p.actionRow(one, KeyedActions), p.plan(one)
		row.Count, row.Open = strings.TrimSpace(plan.verb+" "+plan.aside), func() { p.rolls.take(plan) }
		row.Read, row.Most = nil, 0
		rows = append(rows, view.Findable{Row: row})
	}
	rows = append(rows, p.Rolls()...)
	for _, held := range slices.Concat(kit.Things(s.Character.Items), kit.Things(s.Character.Conditions)) {
		row := p.line(held, nil)
		row.Count, row.Read, row.Open = "Edit", nil, func() { p.editRow(held) }
		rows = append(rows, view.Findable{Row: row, Text: row.Hint})
	}
	rows = append(rows, view.Findable{Text: s.Character.Notes + "\n" + s.Character.Background, Row: view.Row{
		Icon: widgets.BookIcon, Ink: widgets.Dim, Name: "Notes and background", Open: func() { p.tabs.Open(storyTab) },
	}})
	p.showNotebook()
	rows = append(rows, p.notebook.Findable(func() { p.tabs.Open(notebookview.Tab) })...)
	return slices.Concat(rows, view.Findables(p.adders...), p.ui.TabButtons(p.tabs))
}

// Rolls are the character's saves and checks.
func (p *Panel) Rolls() (rows []view.Findable) {
	s := p.hero.Sheet
	add := func(icon fyne.Resource, name string, plan plan) {
		rows = append(rows, view.Findable{Row: view.Row{
			Icon: icon, Ink: widgets.Gold, Name: name, Detail: plan.hint, Count: plan.aside, Open: func() { p.rolls.take(plan) },
		}})
	}
	for _, save := range s.Saves() {
		add(widgets.ShieldIcon, s.SaveName(save)+" save", p.rolls.planSave(save))
	}
	for _, on := range s.Checkable() {
		add(widgets.DieIcon, action.MakeCheck{On: on}.Test(s).Name(), p.rolls.planCheck(on))
	}
	return rows
}

// Save rolls the save at that place on the sheet, if there is one.
func (p *Panel) Save(index int) {
	if saves := p.hero.Sheet.Saves(); index < len(saves) {
		p.rolls.take(p.rolls.planSave(saves[index]))
	}
}

// EndRound ends the character's round.
func (p *Panel) EndRound() { p.do(action.EndRound{}) }
