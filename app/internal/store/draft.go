package store

import (
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/google/uuid"

	"unbowed/app/internal/migrate"
	"unbowed/rules/creation"
	"unbowed/rules/ruleset"
	"unbowed/rules/rulesfile"
)

// Draft is the wizard as the player left it.
type Draft struct {
	// Version is that of the format. A draft of format 1 has none.
	Version int `json:"version"`
	// At is the open step, and Reached the furthest one seen.
	At      creation.Step  `json:"at"`
	Reached creation.Step  `json:"reached"`
	Choices creation.Draft `json:"choices"`
	// Rules are those that the choices were made under.
	Rules ruleset.ID `json:"house_rules,omitempty"`
	For   Recruiter  `json:"for,omitzero"`
	// Set is the rule set that the player chose in place of the default's.
	Set ruleset.SetID `json:"rule_set,omitempty"`
}

// RulesOr gives the rules of the draft's campaign, or else the usual ones over any set that was chosen.
func (d Draft) RulesOr(usual *ruleset.Ruleset) (*ruleset.Ruleset, error) {
	switch {
	case d.For.ID != uuid.Nil:
		return CampaignRules(d.For.Name, d.For.HouseRules)
	case d.Set == "" || d.Set == usual.Set().Game.ID:
		return usual, nil
	}
	return rulesfile.OverSet(usual, d.Set)
}

// Recruiter is the campaign that a draft is for, with its rules, so that the draft resumes without it.
type Recruiter struct {
	ID         uuid.UUID `json:"id"`
	Name       string    `json:"name"`
	HouseRules string    `json:"house_rules"`
}

const draftFile = "draft.json"

func (l Library) draftPath() string { return filepath.Join(l.Folder, draftFile) }

// LoadDraft gives the unfinished character, or nil if there is none.
func (l Library) LoadDraft(rs *ruleset.Ruleset) (*Draft, error) {
	var draft Draft
	err := readJSON(l.draftPath(), &draft)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err == nil {
		rs, err = draft.RulesOr(rs)
	}
	if err == nil && draft.Version > migrate.Draft.Version() {
		err = failed("open", l.draftPath(), errNewer)
	}
	if err == nil && draft.Rules != rs.ID() {
		draft.Choices, draft.Rules = draft.Choices.Fitted(rs), rs.ID()
	}
	if err == nil {
		err = failed("open", l.draftPath(), draft.Choices.Validate(rs))
	}
	if err != nil {
		// The next draft would overwrite it, so it is kept under another name.
		return nil, errors.Join(err, os.Rename(l.draftPath(), freePath(l.Folder, "unreadable-draft.json")))
	}
	draft.Choices = draft.Choices.Clone()
	return &draft, nil
}

// SaveDraft keeps the unfinished character; nil forgets it.
func (l Library) SaveDraft(draft *Draft) error {
	if draft != nil {
		if err := l.Reachable(); err != nil {
			return err
		}
		if err := l.backUpOlderDraft(); err != nil {
			return err
		}
		kept := *draft
		kept.Version = migrate.Draft.Version()
		return writeJSON(l.draftPath(), kept)
	}
	if err := os.Remove(l.draftPath()); !errors.Is(err, fs.ErrNotExist) {
		return failed("remove", l.draftPath(), err)
	}
	return nil
}

func (l Library) backUpOlderDraft() error {
	data, err := readFile(l.draftPath())
	var old struct{ Version int }
	if err != nil || unmarshal(data, &old) != nil || old.Version == migrate.Draft.Version() {
		return nil
	}
	return l.backUpOlderFormat(l.draftPath(), data, 1)
}

func readJSON[T any](path string, into *T) error {
	data, err := readFile(path)
	if err == nil {
		err = unmarshal(data, into)
	}
	return failed("open", path, err)
}

func writeJSON[T any](path string, value T) error {
	data, err := json.MarshalIndent(value, "", "  ")
	if err != nil {
		return err
	}
	if err := MakeFolder(filepath.Dir(path)); err != nil {
		return err
	}
	return WriteFile(path, append(data, '\n'))
}
