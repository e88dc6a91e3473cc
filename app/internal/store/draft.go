package store

import (
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"unbowed/rules/creation"
	"unbowed/rules/ruleset"
)

// Draft is the wizard as the player left it.
type Draft struct {
	// At is the open step, and Reached the furthest one seen.
	At      creation.Step  `json:"at"`
	Reached creation.Step  `json:"reached"`
	Choices creation.Draft `json:"choices"`
}

func (l Library) draftPath() string { return filepath.Join(l.Folder, "draft.json") }

// LoadDraft gives the unfinished character, or nil if there is none.
func (l Library) LoadDraft(rs *ruleset.Ruleset) (*Draft, error) {
	var draft Draft
	err := readJSON(l.draftPath(), &draft)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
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
		return writeJSON(l.draftPath(), draft)
	}
	if err := os.Remove(l.draftPath()); !errors.Is(err, fs.ErrNotExist) {
		return failed("remove", l.draftPath(), err)
	}
	return nil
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
