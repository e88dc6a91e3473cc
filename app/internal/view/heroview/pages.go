package heroview

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"unbowed/app/internal/view"
	"unbowed/widgets"
)

// Page is a tab's page, which may have things to add.
type Page struct {
	view.Page
	add func()
}

// Tabs keeps the open one of some pages up to date, and gives the button that adds to it.
func (p *Panel) Tabs(pages ...Page) (*view.Tabs, *widgets.Button) {
	adds := make(map[view.Tab]func())
	var plain []view.Page
	for _, page := range pages {
		adds[page.Name] = page.add
		if page.add != nil {
			p.adders = append(p.adders, view.Row{Icon: theme.ContentAddIcon(), Ink: widgets.Gold, Name: "Add to " + string(page.Name) + "…", Open: page.add})
		}
		if show := page.Show; show != nil {
			page.Show = func() {
				if p.hero != nil {
					show()
				}
			}
		}
		plain = append(plain, page.Page)
	}
	tabs := view.NewTabs(plain...)
	p.tabs = tabs
	add := widgets.NewButton("Add", func() { adds[tabs.Current()]() }).With(theme.ContentAddIcon()).As(widgets.Quiet).Snug()
	tabs.OnTurned = func() { widgets.Reveal(adds[tabs.Current()] != nil, add) }
	tabs.OnTurned()
	p.onShow(tabs.Refresh)
	return tabs, add
}

// Plain is a page with nothing to add.
func Plain(name view.Tab, content fyne.CanvasObject) Page {
	return Page{Page: view.Page{Name: name, View: content}}
}

// page builds a page whose parts are brought up to date only while it is open.
func (p *Panel) page(name view.Tab, build func() fyne.CanvasObject, add func()) Page {
	others := p.updates
	p.updates = nil
	content := build()
	own := p.updates
	p.updates = others
	return Page{add: add, Page: view.Page{Name: name, View: content, Show: func() {
		for _, update := range own {
			update()
		}
	}}}
}
