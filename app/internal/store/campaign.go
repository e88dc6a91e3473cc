package store

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/google/uuid"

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
	first := journal.Entry{Tone: journal.Valor, Title: "The tale begins"}
	return Campaign{ID: uuid.New(), Book: record.Open(state, []journal.Entry{first}, time.Now())}, state.Validate()
}

type campaignFile struct {
	Header  envelope                        `json:"header"`
	State   campaign.State                  `json:"state"`
	Journal []journal.Entry                 `json:"journal,omitempty"`
	Undo    []record.StepOf[campaign.State] `json:"undo,omitempty"`
	Redo    []record.StepOf[campaign.State] `json:"redo,omitempty"`
	// Characters are whole character files, in an exported campaign only.
	Characters []json.RawMessage `json:"characters,omitempty"`
}

func encodeCampaign(c Campaign, revisions []string, characters []json.RawMessage) ([]byte, error) {
	if err := c.Book.Check(campaign.State.Validate); err != nil {
		return nil, err
	}
	return fitted(&c.Book, func() ([]byte, error) { return writeOut(c, revisions, characters) })
}

func writeOut(c Campaign, revisions []string, characters []json.RawMessage) ([]byte, error) {
	var out bytes.Buffer
	indented := json.NewEncoder(&out)
	indented.SetEscapeHTML(false)
	indented.SetIndent("", "  ")
	header := seal(campaignFormat, c.ID, revisions, c.Book.Written)
	if err := indented.Encode(campaignFile{Header: header, State: c.Book.State}); err != nil {
		return nil, err
	}
	out.Truncate(out.Len() - len("\n}\n"))
	err := errors.Join(writeList(&out, "journal", c.Book.Journal), writeList(&out, "undo", c.Book.Undo),
		writeList(&out, "redo", c.Book.Redo), writeList(&out, "characters", characters))
	out.WriteString("\n}\n")
	return c.foreign.graft(out.Bytes()), err
}

func decodeCampaign(data []byte) (c Campaign, characters []json.RawMessage, err error) {
	// The version comes first, since a newer file may have another shape.
	header, err := section(bytes.NewReader(data), "header")
	var kind struct {
		Format  string
		Version int
	}
	switch {
	case err != nil && !errors.Is(err, errNotOurs):
		return c, nil, err
	case json.Unmarshal(header, &kind) != nil || kind.Format != campaignFormat || kind.Version < 1:
		return c, nil, errors.New("it is not an Unbowed campaign")
	case kind.Version > formatVersion:
		return c, nil, fmt.Errorf("%w (format %d; this one reads up to %d)", errNewer, kind.Version, formatVersion)
	}
	var f campaignFile
	plain, hasForeign, err := unmarshalKnown(data, &f)
	if err != nil {
		return c, nil, err
	}
	if f.Header.ID == uuid.Nil {
		return c, nil, errors.New("its header has no id")
	}
	c = Campaign{
		ID: f.Header.ID, Origin: Origin{revisions: f.Header.Revisions, sum: sha256.Sum256(data)},
		Book: record.Book[campaign.State]{State: f.State, Journal: f.Journal, Undo: f.Undo, Redo: f.Redo, Written: f.Header.Written},
	}
	if !hasForeign {
		return c, f.Characters, c.Book.Check(campaign.State.Validate)
	}
	ours, err := encodeCampaign(c, f.Header.Revisions, f.Characters)
	c.foreign = foreignIn(plain, ours)
	return c, f.Characters, err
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

func listCampaigns(folder string) (entries []CampaignEntry, problems []error) {
	files, err := os.ReadDir(folder)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		problems = append(problems, failed("read the folder", folder, err))
	}
	for _, f := range files {
		if !IsCampaign(f.Name()) || strings.HasPrefix(f.Name(), "._") {
			continue
		}
		if c, err := ReadCampaign(filepath.Join(folder, f.Name())); err != nil {
			problems = append(problems, err)
		} else {
			state := c.Book.State
			entries = append(entries, CampaignEntry{c.Origin.Path, c.ID, state.Name, len(state.Members), state.PlayedSolo()})
		}
	}
	slices.SortStableFunc(entries, func(a, b CampaignEntry) int { return strings.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name)) })
	return entries, problems
}

// FindCampaign gives the path of the campaign with an id, or none.
func (l Library) FindCampaign(id string) string {
	entries, _ := l.ListCampaigns()
	for _, entry := range entries {
		if entry.ID.String() == id {
			return entry.Path
		}
	}
	return ""
}

// AddCampaign saves a campaign as a new file of the library.
func (l Library) AddCampaign(c Campaign) (Campaign, error) {
	if err := l.Reachable(); err != nil {
		return c, err
	}
	origin, err := writeCampaign(l.Campaigns(), c, nil)
	c.Origin = origin
	return c, err
}

func writeCampaign(folder string, c Campaign, characters []json.RawMessage) (Origin, error) {
	if err := MakeFolder(folder); err != nil {
		return c.Origin, err
	}
	path, revisions := freePath(folder, c.FileName(CampaignExtension)), c.Origin.nextRevisions()
	data, err := encodeCampaign(c, revisions, characters)
	if err == nil {
		err = WriteFile(path, data)
	}
	return Origin{path, revisions, sha256.Sum256(data)}, failed("write", path, err)
}
