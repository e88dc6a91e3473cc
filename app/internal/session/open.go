package session

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"unbowed/app/internal/disk"
	"unbowed/app/internal/format"
)

// OpenCharacter gives a character once its campaigns and their members are open too.
func (s *Session) OpenCharacter(path string, then func(*Character, error)) {
	s.load(func(l *loading) error { return l.read(path, &format.Document{}) }, func(err error) {
		c := s.Opened(path)
		if c == nil {
			err = cmp.Or(err, errGone)
		}
		then(c, err)
	})
}

// OpenCampaign gives a campaign once its members and their other campaigns are open too.
func (s *Session) OpenCampaign(path string, then func(*Campaign, error)) {
	s.load(func(l *loading) error {
		l.relist = true
		return l.read(path, &format.Campaign{})
	}, func(err error) {
		g := byPath(s.campaigns, path)
		if g == nil {
			err = cmp.Or(err, errGone)
		}
		then(g, err)
	})
}

var errGone = errors.New("that file has just been moved to the bin")

// Opened is the open character of a file, or nil.
func (s *Session) Opened(path string) *Character { return byPath(s.characters, path) }

// byPath asks the disk about links only if no name is the very same.
func byPath[T interface{ path() string }](all []T, path string) (found T) {
	i := slices.IndexFunc(all, func(one T) bool { return one.path() == path })
	if i < 0 {
		i = slices.IndexFunc(all, func(one T) bool { return disk.SamePath(one.path(), path) })
	}
	if i >= 0 {
		found = all[i]
	}
	return found
}

// IsOpen reports a character that has not been closed.
func (s *Session) IsOpen(c *Character) bool { return slices.Contains(s.characters, c) }

// Forget closes a character or a campaign, so that no write brings its file back.
func (s *Session) Forget(path string) {
	c, g := s.Opened(path), byPath(s.campaigns, path)
	s.characters = slices.DeleteFunc(s.characters, func(other *Character) bool { return other == c })
	s.campaigns = slices.DeleteFunc(s.campaigns, func(other *Campaign) bool { return other == g })
	if c != nil && s.members[c.MemberID()] == c {
		delete(s.members, c.MemberID())
		delete(s.Files, c.MemberID())
	}
	s.deriveAll()
	s.save()
}

// Delete moves a character or a campaign to the bin, and gives its path there.
func (s *Session) Delete(path string, then func(binned string, err error)) {
	unsaved := s.unsaved()
	Fetch(s, func() (string, error) {
		for _, file := range newBatch(unsaved).files {
			if disk.SamePath(file.Info().Origin.Path, path) {
				return "", fmt.Errorf("%s has changes that are not saved yet, and the bin would not keep them", filepath.Base(path))
			}
		}
		return s.Library.Delete(path)
	}, func(binned string, err error) {
		if err == nil {
			s.Forget(path)
		}
		then(binned, err)
	})
}
