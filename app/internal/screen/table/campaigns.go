package table

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/format"
	"unbowed/app/internal/store"
	"unbowed/app/internal/view"
	"unbowed/rules/campaign"
	"unbowed/rules/ruleset"
	"unbowed/rules/rulesfile"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// campaignList is the library's campaigns.
type campaignList struct {
	kept, binned []store.CampaignEntry
	problems     []error
}

func (s *Screen) readCampaigns() {
	library := s.ui.Library
	view.Fetch(s.ui, func() (read campaignList, _ error) {
		read.kept, read.problems = library.ListCampaigns()
		read.binned, _ = library.ListBinnedCampaigns()
		return read, nil
	}, func(read campaignList) {
		s.campaignList = read
		s.problems.Say(view.Problem(errors.Join(read.problems...)))
		s.welcomeProblems.Say(view.Problem(errors.Join(read.problems...)))
	})
}

func (s *Screen) newWelcome() fyne.CanvasObject {
	s.welcomeProblems = view.Centred("", widgets.Small.In(widgets.Harm))
	return widgets.Narrow(620, widgets.Column(widgets.Gap, widgets.Grow(),
		widgets.NewIcon(widgets.SwordsIcon, widgets.Gold, 56), view.Centred("Gather a party", widgets.Title),
		view.Centred("A campaign holds a party, its days, its foes and a journal. Run an encounter here, and the Valor rules fire by themselves.", widgets.Body.In(widgets.Dim)),
		widgets.Centre(widgets.Row(widgets.SmallGap,
			widgets.NewButton("Start a campaign", s.askNew).As(widgets.Main), widgets.NewMenuButton("Open", s.campaignItems))),
		s.welcomeProblems, widgets.Grow(), widgets.Grow()))
}

// campaignItems open the other campaigns, and bring more in.
func (s *Screen) campaignItems() (items []*fyne.MenuItem) {
	ui := s.ui
	for _, entry := range s.campaignList.kept {
		if s.campaign() == nil || entry.Path != s.campaign().Origin.Path {
			items = append(items, fyne.NewMenuItem("Open "+words.Shorten(entry.Name, 40), func() { ui.OpenCampaign(entry.Path, s.opened) }))
		}
	}
	for _, problem := range s.campaignList.problems {
		if path := view.Damaged(problem); path != "" {
			items = append(items, fyne.NewMenuItem("Last good copy of "+filepath.Base(path)+"…", func() { ui.ShowVersions(path, s.Enter) }))
		}
	}
	for _, entry := range s.campaignList.binned {
		items = append(items, fyne.NewMenuItem("Restore "+words.Shorten(entry.Name, 40), func() { s.restore(entry.Path) }))
	}
	return append(items, fyne.NewMenuItem("Import…", func() {
		ui.ChooseImport("Import a campaign", "Import", []string{format.CampaignExtension}, s.Import)
	}))
}

// campaignMenu puts any last commands after those on the open campaign.
func (s *Screen) campaignMenu(last ...*fyne.MenuItem) []*fyne.MenuItem {
	t := s.campaign()
	return slices.Concat([]*fyne.MenuItem{
		fyne.NewMenuItem("Players' view", s.openPlayers),
		fyne.NewMenuItem("House rules…", s.editHouseRules),
		fyne.NewMenuItem("Roll on a table…", s.tables.Find),
		fyne.NewMenuItem("Odds of dice…", s.journal.AskOdds),
		fyne.NewMenuItem(printNight, s.PrintNight),
		fyne.NewMenuItem("Recap for the players…", s.askRecap),
		fyne.NewMenuItem("Export the journal…", s.ExportJournal),
		fyne.NewMenuItemSeparator(),
		fyne.NewMenuItem("Rename…", func() {
			s.ui.AskName("Rename the campaign", "Rename", t.State().Name, func(name string) error { return s.campaign().Do(campaign.Rename{Name: name}) })
		}),
		fyne.NewMenuItem("Export as one file…", s.askExport),
		fyne.NewMenuItem("Earlier versions…", func() { s.ui.ShowVersions(t.Origin.Path, s.opened) }),
	}, last, []*fyne.MenuItem{
		fyne.NewMenuItemSeparator(),
		fyne.NewMenuItem("New campaign…", s.askNew),
	}, s.campaignItems())
}

func (s *Screen) askNew() {
	usual := s.ui.Session.DefaultRules()
	set, covers := usual.Set(), view.Small(usual.Game.Covers)
	var picker *view.SetPicker
	picker = s.ui.NewSetPicker(func(picked *ruleset.Ruleset) {
		set = picked
		picker.ShowSet(set)
		covers.Set(set.Game.Covers)
	})
	picker.ShowSet(set)
	s.ui.AskName("New campaign", "Start", "", func(name string) error {
		rs, err := rulesfile.WithHouseRules(set, usual.HouseRules())
		if err != nil {
			return fmt.Errorf("your default house rules do not fit %s: %w", set.Game.Name, err)
		}
		return s.ui.StartCampaign(name, rs, nil, s.opened)
	}, widgets.Labelled("Rule set", picker.Button), covers)
}

// Import adds an exported campaign, and opens it.
func (s *Screen) Import(path string) {
	var remarks []string
	view.Fetch(s.ui, func() (c format.Campaign, err error) {
		c, remarks, err = s.ui.Library.ImportCampaign(path)
		return c, err
	}, func(c format.Campaign) {
		s.ui.OpenCampaign(c.Origin.Path, func() {
			s.opened()
			if len(remarks) > 0 {
				s.ui.Insist(strings.Join(remarks, "\n"))
			}
		})
	})
}

func (s *Screen) delete() {
	ui, t := s.ui, s.campaign()
	ui.Session.Delete(t.Origin.Path, view.OrWarn(ui, func(binned string) {
		ui.Campaign = nil
		ui.ResumeCampaign(s.opened)
		ui.TellWith(words.Shorten(t.State().Name, 60)+" is in the bin. Its characters stay.", view.Offer{Label: "Undo", Take: func() { s.restore(binned) }})
	}))
}

func (s *Screen) restore(binned string) {
	ui := s.ui
	view.Fetch(ui, func() (string, error) { return ui.Library.Restore(binned) }, func(path string) { ui.OpenCampaign(path, s.opened) })
}
