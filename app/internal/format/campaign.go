package format

import (
	"errors"
	"fmt"
	"strings"

	"github.com/google/uuid"

	"unbowed/rules/campaign"
	"unbowed/rules/journal"
	"unbowed/rules/record"
	"unbowed/rules/words"
)

// Campaign is a campaign file in memory.
type Campaign struct {
	Stored
	Book record.Book[campaign.State]
	// Pictures are those of its pages and encounters. Only those in use are written.
	Pictures Portraits
}

var campaignStory = story[campaign.State]{Campaigns, func(s *campaign.State) *string { return &s.HouseRules }}

// NewCampaign makes an empty campaign, not yet saved.
func NewCampaign(name, houseRules string) (Campaign, error) {
	state := campaign.State{Name: strings.TrimSpace(name), HouseRules: houseRules}
	first := journal.New(journal.StoryKind, journal.Valor, "The tale begins")
	first.Shared = true
	return Campaign{Stored: Stored{ID: uuid.New(), memo: &memo{}}, Book: record.Open(state, []journal.Entry{first}, Now())}, state.Validate()
}

// Title is as in File.
func (c Campaign) Title() string { return c.Book.State.Name }

// Describe is as in File.
func (c Campaign) Describe() string {
	s := c.Book.State
	return fmt.Sprintf("%s · day %d · %s · %s", words.Shorten(s.Name, 40), s.Days+1, words.Count(len(s.Members), "member"), journalLines(len(c.Book.Journal)))
}

// Snapshot is as in File.
func (c Campaign) Snapshot() File { return &c }

// Copy is as in File. The steps stay with the original, which its members' steps name.
func (c Campaign) Copy(remark string) File {
	c.Book.DropRedo(Now())
	c.ID, c.Origin, c.Book.Undo, c.memo = uuid.New(), Origin{}, nil, &memo{}
	c.Book.State.Name = remarked(c.Book.State.Name, remark)
	return &c
}

// Encode is as in File.
func (c Campaign) Encode(revisions []string) ([]byte, error) { return c.EncodeWith(nil, revisions) }

// EncodeWith gives an exported campaign, which holds its characters' files.
func (c Campaign) EncodeWith(characters []Document, revisions []string) ([]byte, error) {
	if err := unchecked(c.memo.orNew(), c.Book).Check(campaign.State.Validate); err != nil {
		return nil, err
	}
	file := storyFile[campaign.State]{Header: campaignStory.header(c.Stored, revisions, Now()), Portraits: c.picturesInUse()}
	for _, doc := range characters {
		data, err := doc.Encode(doc.Origin.Revisions)
		if err != nil {
			return nil, fmt.Errorf("for %s, %w", words.Quote(doc.Title()), err)
		}
		file.Characters = append(file.Characters, data)
	}
	return campaignStory.encode(file, c.Book, c.Stored, func(text string) (string, string) {
		const idLength = 16
		return Checksum([]byte(text))[:idLength], text
	})
}

// Decode is as in File.
func (c *Campaign) Decode(data []byte) error {
	read, err := decodeCampaign(data)
	if err == nil {
		*c = Campaign{read.Stored, read.book, read.file.Portraits}
	}
	return err
}

func decodeCampaign(data []byte) (decoded[campaign.State], error) {
	read, err := campaignStory.decode(data, func(text string) (string, error) { return text, nil })
	if err != nil {
		return read, err
	}
	return read, read.book.Check(campaign.State.Validate)
}

// DecodeExported undoes EncodeWith.
func DecodeExported(data []byte) (c Campaign, characters []Document, _ error) {
	read, err := decodeCampaign(data)
	if err != nil {
		return c, nil, err
	}
	if len(read.file.Characters) > campaign.MaxMembers+campaign.MaxNPCs {
		return c, nil, errors.New("it holds more characters than a campaign can")
	}
	characters = make([]Document, len(read.file.Characters))
	for i, data := range read.file.Characters {
		if err := characters[i].Decode(data); err != nil {
			return c, nil, fmt.Errorf("for its character %d, %w", i+1, err)
		}
	}
	return Campaign{read.Stored, read.book, read.file.Portraits}, characters, nil
}
