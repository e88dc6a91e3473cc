package table

import (
	"fyne.io/fyne/v2"

	"unbowed/app/internal/session"
	"unbowed/app/internal/view"
	"unbowed/app/internal/view/notebookview"
	"unbowed/rules/campaign"
	"unbowed/rules/dice"
	"unbowed/rules/notebook"
	"unbowed/widgets"
)

func (s *Screen) newNotebook() view.Page {
	var tools []fyne.CanvasObject
	for _, topic := range notebook.Topics() {
		tools = append(tools, widgets.NewButton("New "+topic.Noun()+"…", func() { s.notebook.AddOn(topic) }))
	}
	s.notebook = notebookview.New(s.ui, tools...)
	s.searches[notebookview.Tab] = s.notebook.Search
	return view.Page{Name: notebookview.Tab, View: widgets.BareCard(widgets.Grow(s.notebook.View)), Show: s.showNotebook}
}

func (s *Screen) showNotebook() { s.notebook.Show(s.book()) }

func (s *Screen) book(loose ...notebookview.Loose) notebookview.Book {
	c, secrecy := s.campaign(), notebookview.GMOnly
	secrecy.ByDefault = true
	return notebookview.Book{
		Story: c, Pages: c.State().Notebook, Loose: loose, Secrecy: secrecy, Hand: s.showHandout, Handout: c.State().Handout,
		Keep:   func(page notebook.Page) error { return c.Do(campaign.KeepPage{Page: page}) },
		Remove: func(page notebook.Page) error { return c.Do(campaign.RemovePage{ID: page.ID}) },
		Named:  append(s.tables.Named(), c.State().Kinds(s.bestiary.own).Named()...),
		Follow: map[notebook.Target]func(notebook.Link){
			notebook.ToDice:  notebookview.Roller(s.ui, func(expression dice.Expr) error { return c.RollFor(session.GMOnly, expression) }),
			notebook.ToCoins: s.shareCoins, notebook.ToTable: s.tables.Follow, notebook.ToFoe: s.offerFoe,
		},
	}
}
