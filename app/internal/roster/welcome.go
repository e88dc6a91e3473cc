package roster

import (
	"encoding/json"
	"io/fs"
	"strings"
	"sync"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/desk"
	"unbowed/app/internal/store"
	"unbowed/assets"
	"unbowed/rules/creation"
	"unbowed/rules/ruleset"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// samples are the ready-made characters.
var samples = sync.OnceValue(func() (drafts []creation.Draft) {
	err := fs.WalkDir(assets.Samples, "samples", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := assets.Samples.ReadFile(name)
		if err != nil {
			return err
		}
		drafts = append(drafts, creation.New())
		return json.Unmarshal(data, &drafts[len(drafts)-1])
	})
	if err != nil {
		panic("a built-in character is broken: " + err.Error())
	}
	return drafts
})

func (s *Screen) addSample(draft creation.Draft) {
	desk.Fetch(s.desk, func() (store.Document, error) {
		doc, err := store.NewDocument(ruleset.Standard(), draft)
		if err != nil {
			return doc, err
		}
		return s.desk.Library.Add(doc)
	}, s.desk.Play)
}

func (s *Screen) sampleMenu() (items []*fyne.MenuItem) {
	for _, draft := range samples() {
		sheet := creation.Preview(ruleset.Standard(), draft).Sheet
		items = append(items, fyne.NewMenuItem(sheet.Name()+", "+sheet.Summary(), func() { s.addSample(draft) }))
	}
	return items
}

func centred(text string, style widgets.Style) *widgets.Text {
	return widgets.NewText(text, style).Aligned(fyne.TextAlignCenter)
}

func (s *Screen) newWelcome() fyne.CanvasObject {
	offers := widgets.Grid(3, 180, widgets.Gap)
	for _, draft := range samples() {
		offers.Objects = append(offers.Objects, s.sampleTile(draft))
	}
	return widgets.NewScroller(0, widgets.Narrow(780, widgets.Column(widgets.Gap,
		widgets.Grow(),
		widgets.NewIcon(widgets.DieIcon, widgets.Gold, 56),
		centred("Every story starts with someone", widgets.Title),
		centred("Roll up a character step by step, or let the dice do it all. Everything saves by itself.", widgets.Body.In(widgets.Dim)),
		widgets.Centre(widgets.NewButton("Make your first character", s.desk.ShowWizard).As(widgets.Main)),
		widgets.Tall(widgets.Gap),
		centred("Or play one of these at once", widgets.Heading),
		offers,
		centred("Have a character file? Drop it on this window.", widgets.Small),
		widgets.Grow(), widgets.Grow()))).View
}

func (s *Screen) sampleTile(draft creation.Draft) fyne.CanvasObject {
	sheet := creation.Preview(ruleset.Standard(), draft).Sheet
	avatar := widgets.NewAvatar(52)
	avatar.Set(sheet.Name())
	facts := []string{words.Count(sheet.Body.Max.Total(), sheet.Body.Point)}
	for _, trait := range sheet.Traits {
		facts = append(facts, trait.Name)
	}
	return widgets.NewTile(widgets.Surface, func() { s.addSample(draft) }).Under(widgets.Gap, 16, widgets.Column(3,
		avatar, widgets.Tall(2), centred(sheet.Name(), widgets.Heading.In(widgets.Plain)),
		centred(sheet.Summary(), widgets.Small.In(widgets.Plain)), centred(strings.Join(facts, " · "), widgets.Small)))
}
