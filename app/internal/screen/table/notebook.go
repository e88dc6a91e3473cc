package table

import (
	"fyne.io/fyne/v2"

	"unbowed/app/internal/view"
	"unbowed/app/internal/view/notebookview"
	"unbowed/rules/campaign"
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

func (s *Screen) showNotebook() {
	c, secrecy := s.campaign(), notebookview.GMOnly
	secrecy.ByDefault = true
	s.notebook.Show(notebookview.Book{
		Story: c, Pages: c.State().Notebook, Secrecy: secrecy,
		Keep:   func(page notebook.Page) error { return c.Do(campaign.KeepPage{Page: page}) },
		Remove: func(page notebook.Page) error { return c.Do(campaign.RemovePage{ID: page.ID}) },
	})
}
