package store

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"unbowed/rules/character"
	"unbowed/rules/ruleset"
	"unbowed/rules/rulesfile"
	"unbowed/rules/words"
)

// RulesExtension ends the name of a file of house rules.
const RulesExtension = ".toml"

const rulesFile = "house-rules" + RulesExtension

// ReadRules opens a file of house rules, however an editor saved it.
func ReadRules(path string) (*ruleset.Ruleset, error) {
	return ReadRulesOver(rulesfile.Standard(), path)
}

// ReadRulesOver lays the file over a set, unless it names its own.
func ReadRulesOver(set *ruleset.Ruleset, path string) (*ruleset.Ruleset, error) {
	rs, err := readRulesLeniently(set, path)
	if err == nil && rs.Source.Ignored != nil {
		return nil, failed("use", path, rs.Source.Ignored)
	}
	return rs, err
}

// readRulesLeniently is for a file that is already in use.
func readRulesLeniently(set *ruleset.Ruleset, path string) (*ruleset.Ruleset, error) {
	data, err := readFile(path)
	if err == nil {
		data, err = io.ReadAll(text(bytes.NewReader(data)))
	}
	if err != nil {
		return nil, failed("open", path, err)
	}
	rs, err := rulesfile.WithHouseRules(set, string(data))
	return rs, failed("use", path, err)
}

// DefaultRules gives the rules for characters outside any campaign. With an
// error, they are the standard ones.
func (l Library) DefaultRules() (*ruleset.Ruleset, error) {
	rs, err := readRulesLeniently(rulesfile.Standard(), filepath.Join(l.Folder, rulesFile))
	if err == nil {
		return rs, nil
	} else if errors.Is(err, fs.ErrNotExist) {
		err = nil
	}
	return rulesfile.Standard(), err
}

// SaveDefaultRules replaces the default. The old file goes to the bin, since a GM may have written it by hand.
func (l Library) SaveDefaultRules(rs *ruleset.Ruleset) error {
	path := filepath.Join(l.Folder, rulesFile)
	if old, err := os.ReadFile(path); err == nil && len(old) > 0 && string(old) != rulesfile.File(rs) {
		if err := l.keepInBin(rulesFile, old); err != nil {
			return err
		}
	}
	if err := l.makeFolder(l.Folder); err != nil {
		return err
	}
	return WriteFile(path, []byte(rulesfile.File(rs)))
}

// rulesTexts is a file's house rules, by the id that its states name them with.
type rulesTexts map[ruleset.ID]string

// Carry makes rules known to the document, for a step that takes them up.
func (d *Document) Carry(rs *ruleset.Ruleset) {
	if !slices.ContainsFunc(d.carried, func(other *ruleset.Ruleset) bool { return other.ID() == rs.ID() }) {
		d.carried = append(slices.Clip(d.carried), rs)
	}
}

// FollowRules points Rules at those of the state, after a step, an undo or a redo.
func (d *Document) FollowRules() {
	if rs := d.rulesNamed(d.Record.State.HouseRules); rs != nil && rs != d.Rules {
		d.Carry(d.Rules)
		d.Rules = rs
	}
}

func (d Document) rulesNamed(id ruleset.ID) *ruleset.Ruleset {
	for _, rs := range append([]*ruleset.Ruleset{d.Rules, rulesfile.Standard()}, d.carried...) {
		if rs.ID() == id {
			return rs
		}
	}
	return nil
}

func (d Document) validate() error { return d.Record.Validate(d.Rules, d.carried...) }

func (d *Document) states() []*character.Character {
	all := []*character.Character{&d.Record.State}
	for _, step := range slices.Concat(d.Record.Undo, d.Record.Redo) {
		if step.State != nil {
			all = append(all, step.State)
		}
	}
	return all
}

// rulesInUse leaves out the rules that no undo or redo can bring back.
func (d Document) rulesInUse() rulesTexts {
	texts := rulesTexts{}
	for _, state := range d.states() {
		if rs := d.rulesNamed(state.HouseRules); rs != nil && rs.ID() != "" {
			texts[rs.ID()] = rs.Text()
		}
	}
	return texts
}

// readRules is for a document just decoded. A text edited by hand has a new id, which its states are given.
func (d *Document) readRules(texts rulesTexts) error {
	d.Rules = rulesfile.Standard()
	renamed := map[ruleset.ID]ruleset.ID{"": ""}
	for _, state := range d.states() {
		name := state.HouseRules
		if _, read := renamed[name]; !read {
			if _, there := texts[name]; !there {
				return fmt.Errorf("house_rules lacks %s, which a state names", words.Quote(string(name)))
			}
			rs, err := rulesfile.Load(texts[name])
			if err != nil {
				return fmt.Errorf("in house_rules, %w", err)
			}
			d.Carry(rs)
			renamed[name] = rs.ID()
		}
		state.HouseRules = renamed[name]
	}
	d.FollowRules()
	return nil
}

// CampaignRules loads the house rules of a campaign, and names it if they have a mistake.
func CampaignRules(name, text string) (*ruleset.Ruleset, error) {
	rs, err := rulesfile.Load(text)
	if err != nil {
		return nil, fmt.Errorf("the house rules of %s cannot be used: %w", words.Shorten(name, 40), err)
	}
	return rs, nil
}
