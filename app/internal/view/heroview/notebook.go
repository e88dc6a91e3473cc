package heroview

import (
	"unbowed/app/internal/view"
	"unbowed/app/internal/view/notebookview"
	"unbowed/rules/action"
	"unbowed/rules/character"
	"unbowed/rules/notebook"
)

// Notebook is the character's people, places, quests and notes.
func (p *Panel) Notebook() Page {
	p.notebook = notebookview.New(p.ui)
	return Page{Page: view.Page{Name: notebookview.Tab, View: p.notebook.View, Show: p.showNotebook}, add: p.notebook.Add}
}

func (p *Panel) showNotebook() {
	hero := p.hero
	p.notebook.Show(notebookview.Book{
		Story: hero, Pages: hero.Record.State.Notebook, Secrecy: notebookview.Private,
		Keep:   func(page notebook.Page) error { return hero.Do(action.SetRow{Replaces: page.ID, Row: page}) },
		Remove: func(page notebook.Page) error { return hero.Do(action.RemoveRow{Pin: character.PinOf(page)}) },
	})
}
