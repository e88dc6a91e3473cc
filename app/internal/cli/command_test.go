package cli

import (
	"errors"
	"math"
	"path/filepath"
	"strings"
	"testing"

	"unbowed/app/internal/disk"
	"unbowed/app/internal/format"
	"unbowed/app/internal/session"
	"unbowed/app/internal/store"
	"unbowed/rules/action"
	"unbowed/rules/dice"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// rivalled sets the hit points to 1, while a window saves a note just before each of its first few commits.
// It gives the first die of each attempt.
func rivalled(t *testing.T, times int) (saved format.Document, firstDice []int, _ error) {
	t.Helper()
	work := t.TempDir()
	path := filepath.Join(work, "a.unbowed")
	e := &env{Host: Host{Out: &strings.Builder{}, Library: library(work)}, seed: 7}
	check(t, run(e.Host, []string{"new", "-o", path, "--race", "human", "--class", "paladin", "--roll", "fortune=10"}))
	failure := session.Change(e.Library, path, func() error {
		face, err := e.random().Roll(100)
		check(t, err)
		firstDice = append(firstDice, face)
		command := e.command()
		c, err := command.Character(path)
		check(t, err)
		check(t, c.Do(action.SetHitPoints{Points: 1}))
		if len(firstDice) <= times {
			window := session.NewCommand(e.Library, dice.ByHand{})
			rival, err := window.Character(path)
			check(t, err)
			check(t, rival.AddNote("Meanwhile"))
			check(t, window.Commit())
		}
		return e.commit(command)
	})
	saved, err := store.Read(path)
	check(t, err)
	return saved, firstDice, failure
}

func TestAChangeStartsAgainWithTheSameDiceWhenAnotherProgramSavedFirst(t *testing.T) {
	saved, firstDice, err := rivalled(t, 1)
	check(t, err)
	if len(firstDice) != 2 || firstDice[0] != firstDice[1] {
		t.Errorf("the attempts began with %v", firstDice)
	}
	if r := saved.Record; r.State.HitPoints != 1 || len(r.Undo) != 2 {
		t.Errorf("%d hit points after %d steps, want 1 after the note and the change", r.State.HitPoints, len(r.Undo))
	}
}

func TestAChangeThatNeverGetsItsTurnGivesUp(t *testing.T) {
	saved, _, err := rivalled(t, math.MaxInt)
	if !errors.Is(err, disk.ErrConflict) || saved.Record.State.HitPoints != 10 {
		t.Errorf("got %v, and %d hit points", err, saved.Record.State.HitPoints)
	}
}
