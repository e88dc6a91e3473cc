package store

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path/filepath"

	"unbowed/app/internal/disk"
	"unbowed/app/internal/format"
	"unbowed/rules/ruleset"
	"unbowed/rules/rulesfile"
	"unbowed/rules/words"
)

// RulesExtension ends the name of a file of house rules.
const RulesExtension = ".toml"

const rulesFile = "house-rules" + RulesExtension

// ReadRulesOver opens a file of house rules, however an editor saved it, and lays it over a set, unless it names its own.
func ReadRulesOver(set *ruleset.Ruleset, path string) (*ruleset.Ruleset, error) {
	rs, err := readRulesLeniently(set, path)
	if err == nil && rs.Source.Ignored != nil {
		return nil, disk.Failed("use", path, rs.Source.Ignored)
	}
	return rs, err
}

// readRulesLeniently is for a file that is already in use.
func readRulesLeniently(set *ruleset.Ruleset, path string) (*ruleset.Ruleset, error) {
	data, err := disk.ReadFile(path)
	if err == nil {
		data, err = io.ReadAll(format.Text(bytes.NewReader(data)))
	}
	if err != nil {
		return nil, disk.Failed("open", path, err)
	}
	rs, err := rulesfile.WithHouseRules(set, string(data))
	return rs, disk.Failed("use", path, err)
}

// CampaignRules loads the house rules of a campaign, and names it if they have a mistake.
func CampaignRules(name, text string) (*ruleset.Ruleset, error) {
	rs, err := rulesfile.Load(text)
	if err != nil {
		return nil, fmt.Errorf("the house rules of %s cannot be used: %w", words.Shorten(name, 40), err)
	}
	return rs, nil
}

func (l Library) rulesDraftPath(owner string) string {
	return filepath.Join(l.Folder, "unfinished-rules", owner+RulesExtension)
}

// LoadRulesDraft gives the changes to some rules that were typed and not yet applied, or nil if there are none.
func (l Library) LoadRulesDraft(owner string) (*rulesfile.Draft, error) {
	path := l.rulesDraftPath(owner)
	data, err := disk.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, disk.Failed("open", path, err)
	}
	draft, err := rulesfile.ReadDraft(string(data))
	return draft, disk.Failed("open", path, err)
}

// ForgetRulesDraft removes the file of an earlier release, once its draft has been taken in.
func (l Library) ForgetRulesDraft(owner string) error { return disk.Remove(l.rulesDraftPath(owner)) }
