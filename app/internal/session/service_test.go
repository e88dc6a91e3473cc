package session_test

import (
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"unbowed/app/internal/store"
)

// losers gives, for each service, what it calls the losing side of its nth clash. One that keeps none gives no name.
var losers = map[string]func(n int) string{
	"the newer wins": nil,
	"Syncthing":      func(n int) string { return fmt.Sprintf(".sync-conflict-20300102-%06d-ABCDEF7", n) },
	"Dropbox":        func(n int) string { return fmt.Sprintf(" (Desk %d's conflicted copy 2030-01-02)", n) },
}

// service stands in for a sync service between two computers. As with the real ones, a change beats a removal.
type service struct {
	t     *testing.T
	sides [2]*computer
	loser func(n int) string
	// newer picks the side that wins a clash, since two computers' clocks need not agree.
	newer  func() int
	agreed map[string]string
	// clashes counts them by file, and arrived has the files that each side has not looked at yet.
	clashes map[string]int
	arrived [2]map[string]bool
}

// forEachService runs a test with each service, on a synced library and on a synced UNBOWED_HOME.
func forEachService(t *testing.T, test func(*testing.T, func() *service)) {
	for name, loser := range losers {
		for where, whole := range map[string]bool{"a library": false, "a home": true} {
			t.Run(name+" on "+where, func(t *testing.T) { test(t, func() *service { return newService(t, loser, whole) }) })
		}
	}
}

func newService(t *testing.T, loser func(int) string, wholeHome bool) *service {
	s := &service{t: t, sides: [2]*computer{newComputer(t), emptyComputer(t)}, loser: loser, newer: func() int { return 1 }}
	s.clashes, s.arrived = map[string]int{}, [2]map[string]bool{{}, {}}
	s.pass()
	for _, c := range s.sides {
		if wholeHome {
			c.library = store.At(c.library.Folder, c.library.Locks)
		}
		c.start()
		c.campaign()
	}
	s.settle()
	return s
}

func (s *service) contents(c *computer) map[string]string {
	files, folder := map[string]string{}, os.DirFS(c.library.Folder)
	check(s.t, fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(folder, name)
		files[name] = string(data)
		return err
	}))
	return files
}

// pass makes the two folders the same, and reports whether there was anything to do.
func (s *service) pass() (busy bool) {
	had := [2]map[string]string{s.contents(s.sides[0]), s.contents(s.sides[1])}
	next := maps.Clone(had[0])
	for _, name := range slices.Sorted(maps.Keys(had[1])) {
		versions := [2]string{had[0][name], had[1][name]}
		switch {
		case versions[1] == s.agreed[name] || versions[1] == versions[0]:
		case versions[0] == s.agreed[name] || versions[0] == "":
			next[name] = versions[1]
		default:
			winner := s.newer()
			s.clashes[name]++
			next[name] = versions[winner]
			if extension := path.Ext(name); s.loser != nil {
				next[strings.TrimSuffix(name, extension)+s.loser(s.clashes[name])+extension] = versions[1-winner]
			}
		}
	}
	maps.DeleteFunc(next, func(name, data string) bool { return had[1][name] == "" && data == s.agreed[name] })
	for side := range s.sides {
		busy = busy || !maps.Equal(had[side], next)
		s.deliver(side, had[side], next)
	}
	s.agreed = next
	return busy
}

func (s *service) deliver(side int, had, next map[string]string) {
	c := s.sides[side]
	for name := range had {
		if next[name] == "" {
			check(s.t, os.Remove(c.path(name)))
		}
	}
	for name, data := range next {
		if had[name] != data {
			arriving := c.path(name) + ".arriving"
			check(s.t, os.MkdirAll(filepath.Dir(arriving), 0o755))
			check(s.t, os.WriteFile(arriving, []byte(data), 0o644))
			check(s.t, os.Rename(arriving, c.path(name)))
			s.arrived[side][name] = true
		}
	}
}

func (s *service) look(side int) {
	s.sides[side].rescan()
	clear(s.arrived[side])
}

// settle lets both windows and the service work until the files stop changing.
func (s *service) settle() {
	s.t.Helper()
	const enough = 6
	for range enough {
		s.look(0)
		s.look(1)
		if !s.pass() {
			return
		}
	}
	s.t.Fatalf("the files do not stop changing: %q", s.sides[0].files())
}
