package view

import (
	"unbowed/app/internal/format"
	"unbowed/app/internal/session"
	"unbowed/app/internal/store"
	"unbowed/rules/campaign"
	"unbowed/rules/ruleset"
)

// Open shows the character of a file in play.
func (ui *UI) Open(path string) { ui.Session.OpenCharacter(path, OrWarn(ui, ui.ShowPlay)) }

// Play is Open for a character who has just been written.
func (ui *UI) Play(doc format.Document) { ui.Open(doc.Origin.Path) }

// OpenCampaign makes the campaign of a file the one shown.
func (ui *UI) OpenCampaign(path string, then func()) {
	ui.Session.OpenCampaign(path, ui.takeCampaign(then))
}

// StartCampaign makes a new campaign the one shown.
func (ui *UI) StartCampaign(name string, rules *ruleset.Ruleset, first []campaign.Member, then func()) error {
	return ui.Session.StartCampaign(name, rules, first, ui.takeCampaign(then))
}

func (ui *UI) takeCampaign(then func()) func(*session.Campaign, error) {
	return OrWarn(ui, func(opened *session.Campaign) {
		ui.Campaign = opened
		if id := opened.ID.String(); id != ui.Settings.Campaign {
			ui.Configure(func(settings *store.Settings) { settings.Campaign = id })
		}
		then()
	})
}

// ResumeCampaign opens the campaign last shown, or else any, or else none.
func (ui *UI) ResumeCampaign(then func()) {
	if ui.Campaign != nil {
		ui.OpenCampaign(ui.Campaign.Origin.Path, then)
		return
	}
	wanted := ui.Settings.Campaign
	Fetch(ui, func() (path string, _ error) {
		// The screens that list campaigns name those that cannot be read.
		entries, _ := ui.Library.ListCampaigns()
		for i, entry := range entries {
			if i == 0 || entry.ID.String() == wanted {
				path = entry.Path
			}
		}
		return path, nil
	}, func(path string) {
		if path == "" {
			then()
			return
		}
		ui.OpenCampaign(path, then)
	})
}
