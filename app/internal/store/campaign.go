package store

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/google/uuid"

	"unbowed/app/internal/platform"
	"unbowed/rules/campaign"
	"unbowed/rules/journal"
	"unbowed/rules/record"
)

// CampaignExtension ends the name of every campaign file.
const CampaignExtension = ".unbowed-campaign"

const campaignFormat = "unbowed-campaign"

// Campaign is a campaign file in memory.
type Campaign struct {
	ID     uuid.UUID
	Book   record.Book[campaign.State]
	Origin Origin

	foreign *foreign
}

// NewCampaign makes an empty campaign, not yet saved.
func NewCampaign(name, houseRules string) (Campaign, error) {
	state := campaign.State{Name: strings.TrimSpace(name), HouseRules: houseRules}
	first := journal.New(journal.StoryKind, journal.Valor, "The tale begins")
	return Campaign{ID: uuid.New(), Book: record.Open(state, []journal.Entry{first}, time.Now())}, state.Validate()
}

// ReadCampaign opens a campaign file, and never changes it.
func ReadCampaign(path string) (Campaign, error) {
	c, _, err := readCampaign(path)
	return c, err
}

func readCampaign(path string) (Campaign, []json.RawMessage, error) {
	data, err := readFile(path)
	if err != nil {
		return Campaign{}, nil, failed("open", path, err)
	}
	c, characters, err := decodeCampaign(data)
	c.Origin.Path = path
	return c, characters, failed("open", path, err)
}

// Campaigns is the folder of campaign files.
func (l Library) Campaigns() string { return filepath.Join(l.Folder, "campaigns") }

// NPCs is the library of the campaigns' own characters, which stay out of the roster.
func (l Library) NPCs() Library {
	l.whole, l.Folder = l.root(), filepath.Join(l.Campaigns(), "npcs")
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
}

// ListCampaigns gives the library's campaigns by name, and the files that cannot be read.
func (l Library) ListCampaigns() ([]CampaignEntry, []error) { return listCampaigns(l.Campaigns()) }

// ListBinnedCampaigns gives the deleted campaigns.
func (l Library) ListBinnedCampaigns() ([]CampaignEntry, []error) { return listCampaigns(l.bin()) }

func campaignPaths(folder string) (paths []string, _ error) {
	files, err := os.ReadDir(folder)
	for _, f := range files {
		name := platform.RealName(f.Name())
		if IsCampaign(name) && !strings.HasPrefix(name, "._") {
			paths = append(paths, filepath.Join(folder, name))
		}
	}
	return paths, failed("read the folder", folder, ignoreMissing(err))
}

func listCampaigns(folder string) (entries []CampaignEntry, problems []error) {
	paths, err := campaignPaths(folder)
	if err != nil {
		problems = append(problems, err)
	}
	for _, path := range paths {
		c, err := ReadCampaign(path)
		if err != nil {
			problems = append(problems, err)
			continue
		}
		state := c.Book.State
		entries = append(entries, CampaignEntry{path, c.ID, state.Name, len(state.Members), state.PlayedSolo()})
	}
	slices.SortStableFunc(entries, func(a, b CampaignEntry) int { return strings.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name)) })
	return entries, problems
}

// FindCampaign gives the path of the campaign with an id, or none.
func (l Library) FindCampaign(id string) string {
	for _, gathering := range l.Gatherings(func(string) bool { return false }) {
		if gathering.ID.String() == id {
			return gathering.Path
		}
	}
	return ""
}

// AddCampaign saves a campaign as a new file of the library.
func (l Library) AddCampaign(c Campaign) (Campaign, error) {
	if err := l.makeFolder(l.Campaigns()); err != nil {
		return c, err
	}
	err := l.Create(freePath(l.Campaigns(), c.FileName(CampaignExtension)), &c, false)
	return c, err
}

// Gathering is a campaign's file and whom it lists, read without its journal.
type Gathering struct {
	Path    string
	ID      uuid.UUID
	Members []campaign.Member
}

// Gatherings lists the library's campaigns but for those at some paths. A file that cannot be read is left out.
func (l Library) Gatherings(but func(path string) bool) (all []Gathering) {
	paths, _ := campaignPaths(l.Campaigns()) // ListCampaigns reports a folder that cannot be read.
	for _, path := range slices.DeleteFunc(paths, but) {
		var state struct{ Members []campaign.Member }
		if json.Unmarshal(sectionAt(path, "state"), &state) == nil {
			all = append(all, Gathering{path, envelopeAt(path).ID, state.Members})
		}
	}
	return all
}

func (c *Campaign) origin() *Origin { return &c.Origin }

func (c *Campaign) encodeAs(revisions []string) ([]byte, error) {
	return encodeCampaign(*c, revisions, nil)
}
