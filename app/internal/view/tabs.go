package view

import (
	"slices"

	"fyne.io/fyne/v2"

	"unbowed/widgets"
)

// Tab names a page.
type Tab string

// Page is what one tab shows.
type Page struct {
	Name Tab
	View fyne.CanvasObject
	// Show, if given, brings the page up to date. It runs only while the page is open.
	Show func()
}

// Tabs shows one page at a time.
type Tabs struct {
	// Bar is the line of buttons, and Pages grows to hold the open page.
	Bar, Pages *fyne.Container
	// OnTurned follows each change of page.
	OnTurned func()

	choice *widgets.Choice[Tab]
	order  []Tab
	pages  map[Tab]*fyne.Container
	shows  map[Tab]func()
}

// NewTabs opens on the first page. One with no view is kept for an Overflow.
func NewTabs(pages ...Page) *Tabs {
	t := &Tabs{Pages: widgets.Grow(), pages: make(map[Tab]*fyne.Container), shows: make(map[Tab]func())}
	for _, page := range pages {
		t.order = append(t.order, page.Name)
		t.pages[page.Name] = widgets.Stack()
		t.Pages.Add(t.pages[page.Name])
	}
	t.choice = widgets.NewTabs(t.Open, widgets.Options(t.order, func(name Tab) string { return string(name) })...)
	t.Bar = t.choice.View
	for _, page := range pages {
		widgets.Reveal(page.View != nil, t.Button(page.Name))
		if page.View != nil {
			t.pages[page.Name].Add(page.View)
		}
	}
	t.OpenFirst()
	for _, page := range pages {
		t.shows[page.Name] = page.Show
	}
	return t
}

// Card is the bar, with any tools at its right, over the pages.
func (t *Tabs) Card(tools ...fyne.CanvasObject) *fyne.Container {
	bar := widgets.TopRow(0, append([]fyne.CanvasObject{widgets.Grow(t.Bar)}, tools...)...)
	return widgets.PaddedCard(0, 5, widgets.Column(4, widgets.Pad(10, 0, bar), t.Pages))
}

// Refresh brings the open page up to date.
func (t *Tabs) Refresh() {
	if show := t.shows[t.Current()]; show != nil {
		show()
	}
}

// Current is the open tab.
func (t *Tabs) Current() Tab { return t.choice.Value() }

// Page is the open tab's view.
func (t *Tabs) Page() fyne.CanvasObject { return t.pages[t.Current()] }

// Button is a tab's button.
func (t *Tabs) Button(name Tab) *widgets.Button { return t.choice.Button(name) }

// Next turns to the next tab, and gives it the focus.
func (t *Tabs) Next() { t.choice.Next() }

// Open turns to a tab, if it is offered.
func (t *Tabs) Open(name Tab) {
	if !t.Button(name).Visible() {
		return
	}
	t.choice.Set(name)
	widgets.Front(t.Pages, t.pages[name])
	t.Refresh()
	if t.OnTurned != nil {
		t.OnTurned()
	}
}

// OpenFirst turns to the first tab that is offered.
func (t *Tabs) OpenFirst() {
	t.Open(t.order[slices.IndexFunc(t.order, func(name Tab) bool { return t.Button(name).Visible() })])
}

// Offer shows or hides a tab.
func (t *Tabs) Offer(name Tab, offered bool) {
	widgets.Reveal(offered, t.Button(name))
	if !offered && t.Current() == name {
		t.OpenFirst()
	}
}

// Overflow is a part of a screen that moves from its home into a tab when room is short.
type Overflow struct {
	Home *fyne.Container

	tabs *Tabs
	name Tab
	away *fyne.Container
}

// Overflow starts at home. If it scrolls, it does so only in its tab.
func (t *Tabs) Overflow(name Tab, part fyne.CanvasObject, scrolls bool) Overflow {
	o := Overflow{Home: widgets.Stack(part), tabs: t, name: name, away: t.pages[name]}
	if scrolls {
		o.away = widgets.Stack()
		t.pages[name].Add(Scrolled(o.away))
	}
	return o
}

// Move puts the part in its tab or at home, and reports a change.
func (o Overflow) Move(toTab bool) bool {
	if toTab == (len(o.away.Objects) > 0) {
		return false
	}
	o.Home.Objects, o.away.Objects = o.away.Objects, o.Home.Objects
	widgets.Reveal(!toTab, o.Home)
	o.tabs.Offer(o.name, toTab)
	return true
}
