package store

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"unbowed/rules/rulesfile"
)

func (l Library) rulesDraftPath(owner string) string {
	return filepath.Join(l.Folder, "unfinished-rules", owner+RulesExtension)
}

// LoadRulesDraft gives the changes to some rules that were typed and not yet applied, or nil if there are none.
func (l Library) LoadRulesDraft(owner string) (*rulesfile.Draft, error) {
	path := l.rulesDraftPath(owner)
	data, err := readFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, failed("open", path, err)
	}
	draft, err := rulesfile.ReadDraft(string(data))
	return draft, failed("open", path, err)
}

// SaveRulesDraft keeps a draft's text. An empty one forgets it.
func (l Library) SaveRulesDraft(owner, text string) error {
	path := l.rulesDraftPath(owner)
	if text == "" {
		if err := os.Remove(path); !errors.Is(err, fs.ErrNotExist) {
			return failed("remove", path, err)
		}
		return nil
	}
	if err := l.makeFolder(filepath.Dir(path)); err != nil {
		return err
	}
	return WriteFile(path, []byte(text))
}
