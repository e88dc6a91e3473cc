package roster

import (
	"strings"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/format"
	"unbowed/app/internal/session"
	"unbowed/app/internal/view"
	"unbowed/export/arms"
	"unbowed/rules/words"
	"unbowed/widgets"
)

func (s *Screen) addSample(sample session.Sample) {
	library := s.ui.Library
	view.Fetch(s.ui, func() (format.Document, error) { return sample.AddTo(library) }, s.ui.Play)
}

func (s *Screen) sampleMenu() (items []*fyne.MenuItem) {
	for _, sample := range session.Samples() {
		sheet := sample.Sheet()
		items = append(items, fyne.NewMenuItem(sheet.Name()+", "+sheet.Summary(), func() { s.addSample(sample) }))
	}
	return items
}

func (s *Screen) newWelcome() fyne.CanvasObject {
	offers := widgets.Grid(3, 180, widgets.Gap)
	for _, sample := range session.Samples() {
		offers.Objects = append(offers.Objects, s.sampleTile(sample))
	}
	return widgets.NewScroller(0, widgets.Narrow(780, widgets.Column(widgets.Gap,
		widgets.Grow(),
		widgets.NewIcon(widgets.DieIcon, widgets.Gold, 56),
		view.Centred("Every story starts with someone", widgets.Title),
		view.Centred("Roll up a character step by step, or let the dice do it all. Everything saves by itself.", widgets.Body.In(widgets.Dim)),
		widgets.Centre(widgets.Row(widgets.Gap, widgets.NewButton("Make your first character", s.ui.ShowWizard).As(widgets.Main),
			widgets.NewButton("Start a solo adventure", s.ui.StartAdventure).With(widgets.MoonIcon))),
		widgets.Tall(widgets.Gap),
		view.Centred("Or play one of these at once", widgets.Heading),
		offers,
		view.Centred("Have a character file? Drop it on this window.", widgets.Small),
		widgets.Grow(), widgets.Grow()))).View
}

func (s *Screen) sampleTile(sample session.Sample) fyne.CanvasObject {
	sheet := sample.Sheet()
	avatar := view.NewFace(s.ui, 52)
	avatar.Show(view.Arms(sheet.Name(), arms.EmblemOf(sheet)))
	facts := []string{words.Count(sheet.Body.Max.Total(), sheet.Body.Point)}
	for _, trait := range sheet.Traits {
		facts = append(facts, trait.Name)
	}
	return widgets.NewTile(widgets.Surface, func() { s.addSample(sample) }).Under(widgets.Gap, 16, widgets.Column(3,
		avatar.Avatar, widgets.Tall(2), view.Centred(sheet.Name(), widgets.Heading.In(widgets.Plain)),
		view.Centred(sheet.Summary(), widgets.Small.In(widgets.Plain)), view.Centred(strings.Join(facts, " · "), widgets.Small)))
}
