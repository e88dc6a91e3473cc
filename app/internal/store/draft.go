package store

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/google/uuid"

	"unbowed/app/internal/disk"
	"unbowed/app/internal/format"
	"unbowed/rules/creation"
	"unbowed/rules/ruleset"
	"unbowed/rules/rulesfile"
)

// Draft is the wizard as the player left it.
type Draft struct {
	Version int `json:"version"`
	// At is the open step, and Reached the furthest one seen.
	At      creation.Step  `json:"at"`
	Reached creation.Step  `json:"reached"`
	Choices creation.Draft `json:"choices"`
	// Rules are those that the choices were made under.
	Rules ruleset.ID    `json:"house_rules,omitempty"`
	For   DraftCampaign `json:"for,omitzero"`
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

// DraftCampaign is the campaign that a draft is for, with its rules, so that the draft resumes without it.
type DraftCampaign struct {
	ID         uuid.UUID `json:"id"`
	Name       string    `json:"name"`
	HouseRules string    `json:"house_rules"`
}

const draftFile = "draft.json"

func (l Library) draftPath() string { return filepath.Join(l.Folder, draftFile) }

// LoadDraft gives the unfinished character, or nil if there is none.
func (l Library) LoadDraft(rs *ruleset.Ruleset) (*Draft, error) {
	var draft Draft
	err := disk.ReadJSON(l.draftPath(), format.Drafts, &draft)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err == nil {
		rs, err = draft.RulesOr(rs)
	}
	if err == nil && draft.Rules != rs.ID() {
		draft.Choices, draft.Rules = draft.Choices.Fitted(rs), rs.ID()
	}
	if err == nil {
		err = disk.Failed("open", l.draftPath(), draft.Choices.Validate(rs))
	}
	if err != nil {
		// The next draft would overwrite it, so it is kept under another name.
		return nil, errors.Join(err, os.Rename(l.draftPath(), disk.FreePath(l.Folder, "unreadable-draft.json")))
	}
	draft.Choices = draft.Choices.Clone()
	return &draft, nil
}

// SaveDraft keeps the unfinished character; nil forgets it.
func (l Library) SaveDraft(draft *Draft) error {
	if draft == nil {
		return disk.Remove(l.draftPath())
	}
	if err := l.Reachable(); err != nil {
		return err
	}
	kept, old := *draft, format.Label{Version: 1}
	kept.Version = format.Drafts.Label().Version
	if data, err := disk.ReadFile(l.draftPath()); err == nil && format.Drafts.Decode(data, &old) == nil && old.Version < kept.Version {
		if err := l.BackUpOlderFormat(l.draftPath(), data, old.Version); err != nil {
			return err
		}
	}
	return disk.WriteJSON(l.draftPath(), kept)
}
