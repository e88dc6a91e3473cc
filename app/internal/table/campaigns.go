package table

import (
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/desk"
	"unbowed/app/internal/store"
	"unbowed/rules/campaign"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// shelf is the library's campaigns.
type shelf struct {
	kept, binned []store.CampaignEntry
	problems     []error
}

func (s *Screen) readShelf() {
	library := s.desk.Library
	desk.Fetch(s.desk, func() (read shelf, _ error) {
		read.kept, read.problems = library.ListCampaigns()
		read.binned, _ = library.ListBinnedCampaigns()
		return read, nil
	}, func(read shelf) {
		s.shelf = read
		s.problems.Say(desk.Problem(errors.Join(read.problems...)))
		s.trouble.Say(desk.Problem(errors.Join(read.problems...)))
		s.desk.Settle()
	})
}

func (s *Screen) newWelcome() fyne.CanvasObject {
	centred := func(text string, style widgets.Style) *widgets.Text {
		return widgets.NewText(text, style).Aligned(fyne.TextAlignCenter)
	}
	s.trouble = centred("", widgets.Small.In(widgets.Harm))
	return widgets.Narrow(620, widgets.Column(widgets.Gap, widgets.Grow(),
		widgets.NewIcon(widgets.SwordsIcon, widgets.Gold, 56), centred("Gather a party", widgets.Title),
		centred("A campaign holds a party, its days, its foes and a journal. Run an encounter here, and the Valor rules fire by themselves.", widgets.Body.In(widgets.Dim)),
		widgets.Centre(widgets.Row(widgets.SmallGap,
			widgets.NewButton("Start a campaign", s.askNew).As(widgets.Main), widgets.NewMenuButton("Open", s.shelfItems))),
		s.trouble, widgets.Grow(), widgets.Grow()))
}

// shelfItems open the other campaigns, and bring more in.
func (s *Screen) shelfItems() (items []*fyne.MenuItem) {
	d := s.desk
	for _, entry := range s.shelf.kept {
		if s.table() == nil || entry.Path != s.table().Origin.Path {
			items = append(items, fyne.NewMenuItem("Open "+words.Shorten(entry.Name, 40), func() { d.OpenTable(entry.Path, s.opened) }))
		}
	}
	for _, problem := range s.shelf.problems {
		if path := desk.Damaged(problem); path != "" {
			items = append(items, fyne.NewMenuItem("Last good copy of "+filepath.Base(path)+"…", func() { d.ShowVersions(path, s.Enter) }))
		}
	}
	for _, entry := range s.shelf.binned {
		items = append(items, fyne.NewMenuItem("Restore "+words.Shorten(entry.Name, 40), func() { s.restore(entry.Path) }))
	}
	return append(items, fyne.NewMenuItem("Import…", func() {
		d.ChooseFile("Import a campaign", "Import", []string{store.CampaignExtension}, s.Import)
	}))
}

func (s *Screen) campaignMenu() []*fyne.MenuItem {
	t := s.table()
	return slices.Concat([]*fyne.MenuItem{
		fyne.NewMenuItem("Rename…", func() {
			s.askName("Rename the campaign", "Rename", t.State().Name, func(name string) error { return s.try(campaign.Rename{Name: name}) })
		}),
		fyne.NewMenuItem("Export as one file…", s.export),
		fyne.NewMenuItem("Earlier versions…", func() { s.desk.ShowVersions(t.Origin.Path, s.opened) }),
		fyne.NewMenuItem("Move to the bin", s.delete),
		fyne.NewMenuItemSeparator(),
		fyne.NewMenuItem("New campaign…", s.askNew),
	}, s.shelfItems())
}

func (s *Screen) askName(title, confirm, was string, take func(string) error) {
	name := widgets.NewEntry("The Salt Road")
	name.Set(was)
	s.desk.Ask(widgets.Form{
		Title: title, Confirm: confirm, Focus: name, Fields: []fyne.CanvasObject{widgets.Labelled("Name", name)},
		Submit: func() string { return desk.Problem(take(name.Text)) },
	})
}

func (s *Screen) askNew() {
	s.askName("New campaign", "Start", "", func(name string) error { return s.desk.NewTable(name, s.desk.DefaultRules().Text(), s.opened) })
}

func (s *Screen) export() {
	d, c := s.desk, s.table().Campaign
	d.ChooseFolder("Export the campaign", "Export here", func(folder string) {
		desk.Fetch(d, func() (string, error) { return d.Library.ExportCampaign(c, folder) }, func(path string) {
			d.Tell("The campaign and its characters are saved as " + path)
		})
	})
}

// Import adds an exported campaign, and opens it.
func (s *Screen) Import(path string) {
	var remarks []string
	desk.Fetch(s.desk, func() (c store.Campaign, err error) {
		c, remarks, err = s.desk.Library.ImportCampaign(path)
		return c, err
	}, func(c store.Campaign) {
		s.desk.TakeTable(c, func() {
			if s.opened(); len(remarks) > 0 {
				s.desk.Insist(strings.Join(remarks, "\n"))
			}
		})
	})
}

func (s *Screen) delete() {
	d, t := s.desk, s.table()
	desk.Fetch(d, func() (string, error) { return d.Library.Delete(t.Origin.Path) }, func(binned string) {
		d.CloseTable()
		d.LastTable(s.opened)
		d.TellWith(words.Shorten(t.State().Name, 60)+" is in the bin. Its characters stay.", desk.Offer{Label: "Undo", Take: func() { s.restore(binned) }})
	})
}

func (s *Screen) restore(binned string) {
	d := s.desk
	desk.Fetch(d, func() (string, error) { return d.Library.RestoreCampaign(binned) }, func(path string) { d.OpenTable(path, s.opened) })
}
