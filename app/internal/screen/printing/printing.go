// Package printing is the Print screen: what to print, and a preview of its real pages.
package printing

import (
	"fyne.io/fyne/v2"

	"unbowed/app/internal/format"
	"unbowed/app/internal/store"
	"unbowed/app/internal/view"
	"unbowed/export"
	"unbowed/rules/character"
	"unbowed/rules/valor"
	"unbowed/widgets"
)

var purposes = map[export.Layout]string{
	export.Sheet:     "A page for each character. It is a backup too: drop it on this window to get them back.",
	export.Phone:     "A file for each player, to fill in on a phone. Drop them on this window afterwards.",
	export.Cards:     "A card for each character or NPC, nine to a page.",
	export.Deck:      "Cards for each character's weapons, powers, items and injuries.",
	export.Party:     "The GM's summary, with up to eight characters on a page.",
	export.Blank:     "A sheet to fill in by hand.",
	export.Reference: "Every table of the rules, with those for making characters.",
	export.Screen:    "The rules of play on one side.",
	export.Night:     "An evening in one PDF. The GM's pages never share a sheet with the players'.",
}

// Screen is the Print screen.
type Screen struct {
	ui   *view.UI
	view fyne.CanvasObject

	layout                      *widgets.Choice[export.Layout]
	paper                       *widgets.Choice[export.Paper]
	valor                       *widgets.Choice[character.ValorSystem]
	purpose                     *widgets.Text
	pencil, journal             *widgets.Check
	large, fillable, houseRules *widgets.Check
	night                       *nightList
	title                       *widgets.Entry
	cast                        *cast
	preview                     *preview
	press                       *press
	spacer, paperRow            fyne.CanvasObject
}

// New builds the screen.
func New(ui *view.UI) *Screen {
	s := &Screen{ui: ui, purpose: widgets.NewText("", widgets.Small), title: widgets.NewEntry("A title for the party"), spacer: widgets.Grow()}
	s.layout = widgets.NewChoice(func(export.Layout) { s.showWithCampaign() }, widgets.Options(export.Layouts(), export.Layout.Name)...)
	s.paper = widgets.NewChoice(func(paper export.Paper) {
		ui.Configure(func(settings *store.Settings) { settings.Paper = paper })
		s.show()
	}, widgets.Options(export.Papers(), export.Paper.Name)...)
	s.valor = widgets.NewChoice(func(character.ValorSystem) { s.show() },
		widgets.Options(systemsWithValor(), character.ValorSystem.Name)...)
	s.pencil = widgets.NewCheck("Leave changing values for a pencil", func(bool) { s.show() })
	s.journal = widgets.NewCheck("Add the journal", func(bool) { s.show() })
	s.large = widgets.NewCheck("Large print", func(bool) { s.show() })
	s.fillable = widgets.NewCheck("Fields to fill in on a screen", func(bool) { s.show() })
	s.houseRules = widgets.NewCheck("", func(bool) { s.show() })
	s.houseRules.Label.Lines(2)
	s.houseRules.Set(true)
	s.night = newNightList(s.show)
	s.title.OnTyped = func(string) { s.show() }
	s.layout.Set(export.Sheet)
	s.valor.Set(systemsWithValor()[0])
	s.cast, s.preview, s.press = newCast(ui, s.show), newPreview(ui), newPress(ui, s.order)
	s.paperRow = widgets.Row(widgets.Gap, widgets.NewLabel("Paper", widgets.Small), widgets.Grow(s.paper.View))
	choices := widgets.Card(widgets.Labelled("Layout", s.layout.View), s.purpose, s.paperRow,
		s.valor.View, s.title, widgets.Column(0, s.pencil.View, s.journal.View, s.large.View, s.fillable.View, s.houseRules.View))
	s.view = widgets.Pad(widgets.Gap+4, widgets.Gap, widgets.Columns(widgets.Gap,
		widgets.Wide(320, widgets.Column(widgets.Gap, choices, s.cast.view, s.night.view, s.spacer)),
		widgets.Grow(widgets.Column(widgets.SmallGap, widgets.Grow(s.preview.view),
			widgets.Row(widgets.Gap, widgets.NewButton("Pregens…", s.AskPregens), widgets.Grow(s.press.view))))))
	return s
}

// View is the screen's content.
func (s *Screen) View() fyne.CanvasObject { return s.view }

// Homes are where the focus lands.
func (s *Screen) Homes() []fyne.CanvasObject {
	return []fyne.CanvasObject{s.press.save, s.cast.view, s.view}
}

// Propose sets the layout and who is ticked, ahead of Enter.
func (s *Screen) Propose(layout export.Layout, title string, docs ...format.Document) {
	s.layout.Set(layout)
	s.title.Set(title)
	s.cast.only(docs)
}

// Enter shows the library and the paper as they are now.
func (s *Screen) Enter() {
	s.paper.Set(s.ui.Settings.Paper)
	s.cast.reload()
	s.showWithCampaign()
}

// showWithCampaign opens the campaign last used, for a layout that follows one.
func (s *Screen) showWithCampaign() {
	s.show()
	if s.ui.Campaign == nil && !picksCharacters(s.layout.Value()) {
		s.ui.ResumeCampaign(s.show)
	}
}

// picksCharacters is false for the night, which has the campaign's.
func picksCharacters(layout export.Layout) bool {
	return layout.ShowsCharacters() && layout != export.Night
}

// Print saves what the preview shows.
func (s *Screen) Print() { s.press.start() }

func (s *Screen) order() (o order) {
	c := s.ui.Campaign
	o.library = s.ui.Library
	// A tick that is out of sight counts for nothing.
	ticked := func(check *widgets.Check) bool { return check.Ticked() && check.View.Visible() }
	o.Options = export.Options{
		Layout: s.layout.Value(), Paper: s.paper.Value(), Valor: s.valor.Value(), Title: s.title.Text, Rules: s.ui.Session.DefaultRules(),
		Pencil: ticked(s.pencil), Journal: ticked(s.journal), Large: ticked(s.large), Fillable: ticked(s.fillable),
	}
	switch {
	case picksCharacters(o.Layout):
		o.sources, o.namesakes = s.cast.sources(), s.cast.namesakes()
		o.lack = view.Unless(len(o.sources) > 0, "Tick a character, or choose a layout that needs none.")
	case o.Layout == export.Night:
		o.Job, o.lack = s.night.job(c, o.Options)
	case c != nil && s.houseRules.Ticked():
		rules, err := c.Rules()
		o.Rules, o.lack = rules, view.Problem(err)
	}
	return o
}

func (s *Screen) show() {
	layout, c := s.layout.Value(), s.ui.Campaign
	if c != nil {
		s.houseRules.Label.Set("By the rules of " + c.Name())
	}
	s.purpose.Set(purposes[layout])
	hasSheets := layout == export.Sheet || layout == export.Night
	onScreen := layout == export.Phone || hasSheets && s.fillable.Ticked()
	widgets.Reveal(layout != export.Phone, s.paperRow)
	widgets.Reveal(hasSheets, s.fillable.View)
	widgets.Reveal(layout.ShowsCharacters() && !onScreen, s.pencil.View)
	widgets.Reveal(picksCharacters(layout), s.cast.view)
	widgets.Reveal(layout == export.Night, s.night.view)
	widgets.Reveal(!layout.ShowsCharacters(), s.spacer)
	widgets.Reveal(!layout.ShowsCharacters() && c != nil, s.houseRules.View)
	widgets.Reveal(layout == export.Sheet, s.journal.View)
	widgets.Reveal(hasSheets && !onScreen || layout == export.Blank, s.large.View)
	widgets.Reveal(layout == export.Party, s.title)
	widgets.Reveal(layout == export.Blank || layout == export.Screen, s.valor.View)
	o := s.order()
	s.press.offer(o)
	s.preview.lay(o)
}

// systemsWithValor are those that have a blank sheet of their own.
func systemsWithValor() (ids []character.ValorSystem) {
	for _, system := range valor.Systems() {
		if system.HasValor {
			ids = append(ids, system.ID)
		}
	}
	return ids
}
