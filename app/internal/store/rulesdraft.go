package store

import (
	"errors"
	"io/fs"
	"path/filepath"

	"unbowed/app/internal/disk"
	"unbowed/rules/rulesfile"
)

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

// SaveRulesDraft keeps a draft's text. An empty one forgets it.
func (l Library) SaveRulesDraft(owner, text string) error {
	path := l.rulesDraftPath(owner)
	if text == "" {
		return disk.Remove(path)
	}
	if err := l.Make(filepath.Dir(path)); err != nil {
		return err
	}
	return disk.WriteFile(path, []byte(text))
}
