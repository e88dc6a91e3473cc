package store

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/google/uuid"

	"unbowed/app/internal/migrate"
	"unbowed/rules/campaign"
	"unbowed/rules/journal"
	"unbowed/rules/record"
	"unbowed/rules/words"
)

type campaignFile struct {
	Header envelope       `json:"header"`
	State  campaign.State `json:"state"`
	// HouseRules holds each text once, under the id that the states name it by.
	HouseRules map[string]string            `json:"house_rules,omitempty"`
	Journal    []journal.Entry              `json:"journal,omitempty"`
	Undo       []packedStep[campaign.State] `json:"undo,omitempty"`
	Redo       []packedStep[campaign.State] `json:"redo,omitempty"`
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
	header := seal(campaignFormat, c.ID, revisions, c.Book.Written, time.Now())
	book, rules := rulesByID(c.Book)
	if err := indented.Encode(campaignFile{Header: header, State: book.State, HouseRules: rules}); err != nil {
		return nil, err
	}
	out.Truncate(out.Len() - len("\n}\n"))
	err := errors.Join(writeHistory(&out, book), writeList(&out, "characters", characters, nil))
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
	sum := checksum(data)
	data, err = upgraded(data, migrate.Campaign, kind.Version)
	if err != nil {
		return c, nil, err
	}
	var f campaignFile
	plain, hasForeign, err := unmarshalKnown(data, &f)
	if err != nil {
		return c, nil, err
	}
	if f.Header.ID == uuid.Nil {
		return c, nil, errors.New("its header has no id")
	}
	undo, undoErr := unpackSteps(f.Undo, f.State)
	redo, redoErr := unpackSteps(f.Redo, f.State)
	if err := cmp.Or(undoErr, redoErr); err != nil {
		return c, nil, err
	}
	c = Campaign{
		ID: f.Header.ID, Origin: Origin{revisions: f.Header.Revisions, sum: sum},
		Book: record.Book[campaign.State]{State: f.State, Journal: f.Journal, Undo: undo, Redo: redo, Written: f.Header.Written},
	}
	readHistory(&c.Book)
	c.Book, err = rulesByText(c.Book, f.HouseRules)
	if err != nil {
		return c, nil, err
	}
	if !hasForeign {
		return c, f.Characters, c.Book.Check(campaign.State.Validate)
	}
	ours, err := encodeCampaign(c, f.Header.Revisions, f.Characters)
	c.foreign = foreignIn(plain, ours)
	return c, f.Characters, err
}

// rulesByID gives a book whose states name their house rules by id, and each text once.
func rulesByID(book record.Book[campaign.State]) (record.Book[campaign.State], map[string]string) {
	const idLength = 16
	ids, texts := map[string]string{"": ""}, map[string]string{}
	book = mapStates(book, func(state campaign.State) campaign.State {
		id, known := ids[state.HouseRules]
		if !known {
			id = checksum([]byte(state.HouseRules))[:idLength]
			ids[state.HouseRules], texts[id] = id, state.HouseRules
		}
		state.HouseRules = id
		return state
	})
	return book, texts
}

// rulesByText undoes rulesByID.
func rulesByText(book record.Book[campaign.State], texts map[string]string) (_ record.Book[campaign.State], err error) {
	book = mapStates(book, func(state campaign.State) campaign.State {
		text, there := texts[state.HouseRules]
		if !there && state.HouseRules != "" {
			err = fmt.Errorf("house_rules lacks %s, which a state names", words.Quote(state.HouseRules))
		}
		state.HouseRules = text
		return state
	})
	return book, err
}
