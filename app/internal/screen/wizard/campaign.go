package wizard

import (
	"slices"

	"github.com/google/uuid"

	"unbowed/app/internal/format"
	"unbowed/app/internal/store"
	"unbowed/app/internal/view"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// readCampaigns finds those whose rules are on offer.
func (s *Screen) readCampaigns() {
	view.Fetch(s.ui, func() ([]store.CampaignEntry, error) {
		entries, _ := s.ui.Library.ListCampaigns() // The Table names those that cannot be read.
		return entries, nil
	}, func(entries []store.CampaignEntry) {
		s.campaigns = entries
		s.show()
	})
}

func (s *Screen) campaignOptions() []widgets.Option[uuid.UUID] {
	options := []widgets.Option[uuid.UUID]{{Label: "No campaign"}}
	for _, entry := range s.campaigns {
		options = append(options, widgets.Option[uuid.UUID]{Value: entry.ID, Label: words.Shorten(entry.Name, 24)})
	}
	return options
}

// listed is the zero entry for a campaign that the library lacks.
func (s *Screen) listed(id uuid.UUID) store.CampaignEntry {
	if i := slices.IndexFunc(s.campaigns, func(entry store.CampaignEntry) bool { return entry.ID == id }); i >= 0 {
		return s.campaigns[i]
	}
	return store.CampaignEntry{}
}

// chooseCampaign moves the draft to a campaign's rules, or back to the usual ones.
func (s *Screen) chooseCampaign(id uuid.UUID) {
	entry := s.listed(id)
	s.makeFor(store.DraftCampaign{ID: entry.ID, Name: entry.Name, HouseRules: entry.HouseRules})
}

// begin takes a finished character to its campaign, or else back to where the wizard was opened, or else into play.
func (s *Screen) begin(doc format.Document) {
	switch path := s.listed(s.For.ID).Path; {
	case path != "":
		s.ui.OpenCampaign(path, func() { s.ui.Campaign.Join(doc.MemberID(), s.showParty) })
	case s.Return != nil:
		s.Return()
		s.ui.TellWith(words.Shorten(doc.Record.State.Name, 60)+" is on your roster.", view.Offer{Label: "Open in Play", Take: func() { s.ui.Play(doc) }})
	default:
		s.ui.Play(doc)
	}
}

func (s *Screen) showParty(refusal error) {
	if s.Return != nil && s.ui.Campaign.State().PlayedSolo() {
		s.Return()
	} else {
		s.ui.ShowTable()
	}
	s.ui.Refuse(refusal)
}
