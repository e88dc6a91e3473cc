package session

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"unbowed/app/internal/disk"
	"unbowed/app/internal/format"
	"unbowed/app/internal/store"
	"unbowed/rules/dice"
	"unbowed/rules/journal"
	"unbowed/rules/words"
)

// report gathers what a command's session has to tell.
type report struct{ sentences []string }

func (*report) Changed()       {}
func (*report) SavingChanged() {}
func (*report) Rescanned()     {}

func (r *report) Notify(text string) { r.sentences = append(r.sentences, strings.Split(text, "\n")...) }
func (r *report) Warn(err error)     { r.Notify(words.Sentence(err)) }

func (r *report) Clashed(clashes []disk.Clash) {
	for _, clash := range clashes {
		r.Notify(clash.String())
	}
}

// Command is a session for one command, in which everything happens at once and nothing is saved until Commit.
type Command struct {
	*Session
	report *report
}

// NewCommand opens a library for a command.
func NewCommand(library store.Library, random dice.Source) Command {
	r := &report{}
	s := New(Config{Library: library, Random: random, Jobs: inline{}, Post: func(then func()) { then() }}, r)
	s.command = true
	return Command{s, r}
}

// Notices are what the player should be told so far, a line each.
func (c Command) Notices() []string { return c.report.sentences }

// Character opens one.
func (c Command) Character(path string) (opened *Character, err error) {
	c.OpenCharacter(path, func(result *Character, failure error) { opened, err = result, failure })
	return opened, err
}

// Story opens a campaign or a character, by the file's name.
func (c Command) Story(path string) (opened Story, err error) {
	if !format.IsCampaign(path) {
		return c.Character(path)
	}
	c.OpenCampaign(path, func(result *Campaign, failure error) { opened, err = result, failure })
	return opened, err
}

// Playable is Story for a step. A campaign outside the library is refused, since its members' files would name one that is not there.
func (c Command) Playable(path string) (Story, error) {
	story, err := c.Story(path)
	if err == nil && format.IsCampaign(path) && !disk.SamePath(filepath.Dir(path), c.Library.Campaigns()) {
		return nil, fmt.Errorf("the campaign %s is not in the library, so import it in the window first", path)
	}
	return story, err
}

// Take takes a step in a story, and gives what it wrote in every journal, in order. Those whom the
// story is not about are named as speakers, and what they keep private is left out.
func (c Command) Take(story Story, step func() error) (written []Line, _ error) {
	before := make(map[Story]int)
	for _, g := range c.campaigns {
		before[g] = g.Book.Written
	}
	for _, one := range c.characters {
		before[one] = one.Record.Written
	}
	if err := step(); err != nil {
		return nil, err
	}
	for _, one := range c.characters {
		for _, entry := range entriesAfter(one.Record.Journal, before[one]) {
			if story == Story(one) {
				written = append(written, Line{Entry: entry, Of: one, Book: one})
			} else if !one.Record.Hides(entry) {
				written = append(written, Line{Entry: entry, Of: one, Book: one, Speaker: one.Name()})
			}
		}
	}
	for _, g := range c.campaigns {
		for _, entry := range entriesAfter(g.Book.Journal, before[g]) {
			written = append(written, Line{Entry: entry, Book: g})
		}
	}
	slices.SortStableFunc(written, func(a, b Line) int { return a.Place - b.Place })
	return written, nil
}

func entriesAfter(entries []journal.Entry, number int) []journal.Entry {
	first := len(entries)
	for first > 0 && entries[first-1].Number > number {
		first--
	}
	return entries[first:]
}

// Commit writes all that the command changed, or nothing. After disk.ErrConflict it can be tried again from the start.
func (c Command) Commit() error {
	notices, err := c.Library.Commit(newBatch(c.unsaved()).files...)
	c.notify(notices)
	return err
}

// mostAttempts is reached only if another program saves the same files without a pause.
const mostAttempts = 20

// Change waits for other commands on a file, and starts an attempt again whenever a window or a sync service saved first.
func Change(library store.Library, path string, attempt func() error) error {
	// A step in the library can reach a campaign and all its members, so those commands share one turn.
	if library.Holds(path) {
		path = library.Folder
	}
	return library.InTurn(path, func() (err error) {
		for range mostAttempts {
			err = attempt()
			if !errors.Is(err, disk.ErrConflict) {
				break
			}
		}
		return err
	})
}
