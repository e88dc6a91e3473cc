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
	export.Cards:     "Eight characters or NPCs to a page, with cut marks.",
	export.Party:     "The GM's summary, with up to eight characters on a page.",
	export.Blank:     "A sheet to fill in by hand.",
	export.Reference: "A GM screen with all the tables.",
}

// Screen is the Print screen.
type Screen struct {
	ui   *view.UI
	view fyne.CanvasObject

	layout          *widgets.Choice[export.Layout]
	paper           *widgets.Choice[export.Paper]
	valor           *widgets.Choice[character.ValorSystem]
	purpose         *widgets.Text
	pencil, journal *widgets.Check
	title           *widgets.Entry
	cast            *cast
	preview         *preview
	press           *press
	spacer          fyne.CanvasObject
}

// New builds the screen.
func New(ui *view.UI) *Screen {
	s := &Screen{ui: ui, purpose: widgets.NewText("", widgets.Small), title: widgets.NewEntry("A title for the party"), spacer: widgets.Grow()}
	s.layout = widgets.NewChoice(func(export.Layout) { s.show() }, widgets.Options(export.Layouts(), export.Layout.Name)...)
	s.paper = widgets.NewChoice(func(paper export.Paper) {
		ui.Configure(func(settings *store.Settings) { settings.Paper = paper })
		s.show()
	}, widgets.Options(export.Papers(), export.Paper.Name)...)
	s.valor = widgets.NewChoice(func(character.ValorSystem) { s.show() },
		widgets.Options(systemsWithValor(), character.ValorSystem.Name)...)
	s.pencil = widgets.NewCheck("Leave changing values for a pencil", func(bool) { s.show() })
	s.journal = widgets.NewCheck("Add the journal", func(bool) { s.show() })
	s.title.OnTyped = func(string) { s.show() }
	s.layout.Set(export.Sheet)
	s.valor.Set(systemsWithValor()[0])
	s.cast, s.preview, s.press = newCast(ui, s.show), newPreview(ui), newPress(ui, s.order)
	choices := widgets.Card(widgets.Labelled("Layout", s.layout.View), s.purpose,
		widgets.Row(widgets.Gap, widgets.NewLabel("Paper", widgets.Small), widgets.Grow(s.paper.View)),
		s.valor.View, s.title, widgets.Column(0, s.pencil.View, s.journal.View))
	s.view = widgets.Pad(widgets.Gap+4, widgets.Gap, widgets.Columns(widgets.Gap,
		widgets.Wide(320, widgets.Column(widgets.Gap, choices, s.cast.view, s.spacer)),
		widgets.Grow(widgets.Column(widgets.SmallGap, widgets.Grow(s.preview.view), s.press.view))))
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
	s.show()
}

// Print saves what the preview shows.
func (s *Screen) Print() { s.press.start() }

func (s *Screen) order() order {
	o := order{Options: export.Options{
		Layout: s.layout.Value(), Paper: s.paper.Value(), Valor: s.valor.Value(), Title: s.title.Text,
		Pencil: s.pencil.Ticked(), Journal: s.journal.Ticked(), Rules: s.ui.Session.DefaultRules(),
	}}
	if o.Layout.ShowsCharacters() {
		o.sources = s.cast.sources()
	}
	return o
}

func (s *Screen) show() {
	o := s.order()
	s.purpose.Set(purposes[o.Layout])
	widgets.Reveal(o.Layout.ShowsCharacters(), s.pencil.View, s.cast.view)
	widgets.Reveal(!o.Layout.ShowsCharacters(), s.spacer)
	widgets.Reveal(o.Layout == export.Sheet, s.journal.View)
	widgets.Reveal(o.Layout == export.Party, s.title)
	widgets.Reveal(o.Layout == export.Blank, s.valor.View)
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
