package store

import (
	"slices"
	"strings"

	"github.com/google/uuid"

	"unbowed/app/internal/disk"
	"unbowed/app/internal/format"
	"unbowed/rules/campaign"
)

// NPCs is the library of the campaigns' own characters, which stay out of the roster.
func (l Library) NPCs() Library {
	l.Whole, l.Folder = l.Root(), l.NPCFolder()
	return l
}

// CampaignEntry is a campaign as a list shows it.
type CampaignEntry struct {
	Path string
	ID   uuid.UUID
	Name string
	// Members counts the party, and Solo marks a campaign that is played without a GM.
	Members int
	Solo    bool
	// HouseRules is the text of its rules.
	HouseRules string
}

// ListCampaigns gives the library's campaigns by name, and the files that cannot be read.
func (l Library) ListCampaigns() ([]CampaignEntry, []error) { return listCampaigns(l.Campaigns()) }

// ListBinnedCampaigns gives the deleted campaigns.
func (l Library) ListBinnedCampaigns() ([]CampaignEntry, []error) { return listCampaigns(l.Bin()) }

func listCampaigns(folder string) (entries []CampaignEntry, problems []error) {
	paths, err := disk.ListStories(folder, format.CampaignExtension)
	if err != nil {
		problems = append(problems, err)
	}
	for _, path := range paths {
		var c format.Campaign
		if err := disk.Read(path, &c); err != nil {
			problems = append(problems, err)
			continue
		}
		state := c.Book.State
		entries = append(entries, CampaignEntry{path, c.ID, state.Name, len(state.Members), state.PlayedSolo(), state.HouseRules})
	}
	slices.SortStableFunc(entries, func(a, b CampaignEntry) int { return strings.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name)) })
	return entries, problems
}

// Party is a campaign's file and whom it lists, read without its journal.
type Party struct {
	Path    string            `json:"-"`
	ID      uuid.UUID         `json:"-"`
	Name    string            `json:"name"`
	Members []campaign.Member `json:"members"`
}

// Parties lists the library's campaigns but for those at some paths. A file that cannot be read is left out.
func (l Library) Parties(but func(path string) bool) (all []Party) {
	paths, _ := disk.ListStories(l.Campaigns(), format.CampaignExtension) // ListCampaigns reports a folder that cannot be read.
	for _, path := range slices.DeleteFunc(paths, but) {
		party := Party{Path: path, ID: disk.HeaderAt(path).ID}
		if disk.ReadSection(path, "state", &party) == nil {
			all = append(all, party)
		}
	}
	return all
}

// CampaignNames gives the campaign of each character that plays in one, by the character's id.
func (l Library) CampaignNames() map[string]string {
	names := make(map[string]string)
	for _, party := range l.Parties(func(string) bool { return false }) {
		for _, member := range party.Members {
			names[string(member.ID)] = party.Name
		}
	}
	return names
}

// has reports a character or a campaign that is in the library.
func (l Library) has(id uuid.UUID) bool {
	_, found := l.Find()[campaign.MemberID(id.String())]
	return found || slices.ContainsFunc(l.Parties(func(string) bool { return false }), func(p Party) bool { return p.ID == id })
}
