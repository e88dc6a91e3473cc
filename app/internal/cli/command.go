package cli

import (
	"slices"

	"unbowed/app/internal/session"
)

// command opens the library with the program's own dice.
func (e *env) command() session.Command { return session.NewCommand(e.Library, e.random()) }

// openStory reads a character or a campaign that will not be changed.
func (e *env) openStory(path string) (session.Story, error) {
	command := e.command()
	story, err := command.Story(path)
	if err == nil {
		e.collectNotices(command)
	}
	return story, err
}

// change makes an attempt in its turn, and again if another program saved first. It gives the lines of the last.
func (e *env) change(path string, attempt func() ([]string, error)) (lines []string, err error) {
	err = session.Change(e.Library, path, func() error {
		lines, err = attempt()
		return err
	})
	return lines, err
}

// commit saves all that a command changed, or nothing.
func (e *env) commit(command session.Command) error {
	err := command.Commit()
	if err == nil {
		e.collectNotices(command)
	}
	return err
}

// recover finishes what an earlier run left half saved.
func (e *env) recover() {
	command := e.command()
	command.Recover()
	e.collectNotices(command)
}

// collectNotices keeps each of a command's notices once.
func (e *env) collectNotices(command session.Command) {
	for _, notice := range command.Notices() {
		if !slices.Contains(e.notices, notice) {
			e.notices = append(e.notices, notice)
		}
	}
}
