package store

import (
	"cmp"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/google/uuid"

	"unbowed/app/internal/disk"
	"unbowed/app/internal/format"
	"unbowed/app/internal/migrate"
	"unbowed/rules/words"
)

// shelf keeps one kind of thing that serves the whole library. Each thing has a file of its own and there is
// no index, so that what two computers add to a synced library never meets in one file.
type shelf[T interface{ Validate() error }] struct {
	folder, noun string
	most         int
	name         func(*T) *string
	// old is the file that an earlier release kept them all in. Its things are listed from it until the first change.
	old *migrate.Collection
}

// Listed is the header of a thing's file, which is all that a list reads.
type Listed struct {
	format.Label
	ID        uuid.UUID `json:"id"`
	Added     time.Time `json:"added"`
	Name      string    `json:"name"`
	Group     string    `json:"group,omitempty"`
	Summary   string    `json:"summary,omitempty"`
	Favourite bool      `json:"favourite,omitempty"`

	path string
	old  *oldThing
}

// Is reports the thing of that name in that group.
func (t Listed) Is(group, name string) bool {
	return strings.EqualFold(t.Name, name) && strings.EqualFold(t.Group, group)
}

type shelved[T any] struct {
	Header  Listed `json:"header"`
	Content T      `json:"content"`
}

func (s shelf[T]) kind() format.Kind { return format.Kind{Noun: s.noun, Headed: true} }
func (s shelf[T]) extension() string { return "." + s.kind().Label().Format }

// fileIn is the name of a thing's file in the library.
func (t Listed) fileIn(folder string) string { return folder + "/" + t.ID.String() + "." + t.Format }

// list gives them in the order in which they were added. A file that cannot be read is listed by its own name.
func (s shelf[T]) list(l Library) (all []Listed, _ error) {
	paths, unlisted := disk.List(filepath.Join(l.Folder, s.folder), s.extension())
	old, unread := l.oldThings(s.old)
	ids := make(map[uuid.UUID]bool)
	for _, path := range paths {
		var one Listed
		if disk.ReadStart(path, func(r io.ReadSeeker) error { return s.kind().ReadHeader(r, &one) }) != nil {
			one = Listed{ID: uuid.NewSHA1(uuid.Nil, []byte(path)), Name: filepath.Base(path), Summary: "cannot be read"}
		}
		// A sync service's conflict copy is a thing of its own.
		if own := filepath.Join(l.Folder, one.fileIn(s.folder)); own != path && disk.Exists(own) {
			one.ID = uuid.NewSHA1(one.ID, []byte(filepath.Base(path)))
		}
		one.path, ids[one.ID] = path, true
		all = append(all, one)
	}
	for _, thing := range old {
		if one := thing.Header; one.Label == s.kind().Label() && !ids[one.ID] {
			one.path, one.old = filepath.Join(l.Folder, s.old.File), &thing
			all = append(all, one)
		}
	}
	slices.SortStableFunc(all, func(a, b Listed) int { return a.Added.Compare(b.Added) })
	numberNamesakes(all)
	return all, cmp.Or(unlisted, unread)
}

// numberNamesakes tells apart what two computers, or a backup, gave one name. The latest keeps it.
func numberNamesakes(all []Listed) {
	key := func(one Listed) [2]string { return [2]string{strings.ToLower(one.Group), strings.ToLower(one.Name)} }
	holder := make(map[[2]string]int)
	for i, one := range all {
		holder[key(one)] = i + 1
	}
	for i, one := range slices.Backward(all) {
		for n := 2; holder[key(all[i])] != 0 && holder[key(all[i])] != i+1; n++ {
			all[i].Name = numbered(one.Name, n)
		}
		holder[key(all[i])] = i + 1
	}
}

func numbered(name string, n int) string { return fmt.Sprintf("%s (%d)", words.Shorten(name, 60), n) }

func (s shelf[T]) read(l Library, listed Listed) (_ T, err error) {
	var file shelved[T]
	if listed.old != nil {
		err = l.readOld(*listed.old, &file.Content)
	} else {
		err = disk.ReadJSON(listed.path, s.kind(), &file)
	}
	if err == nil {
		*s.name(&file.Content) = listed.Name
		err = file.Content.Validate()
	}
	return file.Content, disk.Failed("open", listed.path, err)
}

// all gives the things that can be read, and the first reason that one cannot.
func (s shelf[T]) all(l Library) (things []T, _ error) {
	listed, problem := s.list(l)
	for _, one := range listed {
		if thing, err := s.read(l, one); err != nil {
			problem = cmp.Or(problem, err)
		} else {
			things = append(things, thing)
		}
	}
	return things, problem
}

// change keeps and drops what a plan says. A thing that is kept without an id is new. Every
// file is written before any goes, so that a crash loses nothing.
func (s shelf[T]) change(l Library, plan func([]Listed) (kept []shelved[T], dropped []Listed, _ error)) error {
	folder := filepath.Join(l.Folder, s.folder)
	if err := l.Make(folder); err != nil {
		return err
	}
	if err := l.takeIn(s.old); err != nil {
		return err
	}
	return l.Locked(folder, func() error {
		listed, err := s.list(l)
		if err != nil {
			return err
		}
		kept, dropped, err := plan(listed)
		for _, file := range kept {
			err = cmp.Or(err, file.Content.Validate())
		}
		if err == nil && len(kept) > len(dropped) && len(listed)+len(kept)-len(dropped) > s.most {
			err = fmt.Errorf("a library holds at most %s %ss of your own", words.Thousands(s.most), s.noun)
		}
		if err != nil {
			return err
		}
		return s.write(l, kept, dropped)
	})
}

func (s shelf[T]) write(l Library, kept []shelved[T], dropped []Listed) error {
	now := time.Now().UTC()
	for i, file := range kept {
		header := &file.Header
		header.Label, header.Name = s.kind().Label(), *s.name(&file.Content)
		if header.ID == uuid.Nil {
			header.ID, header.Added = uuid.New(), now.Add(time.Duration(i))
		}
		path := cmp.Or(header.path, filepath.Join(l.Folder, header.fileIn(s.folder)))
		if err := disk.WriteJSON(path, file); err != nil {
			return err
		}
		dropped = slices.DeleteFunc(dropped, func(one Listed) bool { return one.path == path })
	}
	for _, one := range dropped {
		if err := disk.Remove(one.path); err != nil {
			return err
		}
	}
	return nil
}

// keep adds a thing in place of any of its name.
func (s shelf[T]) keep(l Library, thing T) error {
	return s.change(l, func(listed []Listed) ([]shelved[T], []Listed, error) {
		return []shelved[T]{{Content: thing}}, named(listed, *s.name(&thing)), nil
	})
}

// forget takes out the thing of a name.
func (s shelf[T]) forget(l Library, name string) error {
	return s.change(l, func(listed []Listed) (_ []shelved[T], dropped []Listed, err error) {
		dropped = named(listed, name)
		if dropped == nil {
			err = fmt.Errorf("you have no %s called %s", s.noun, words.Quote(name))
		}
		return nil, dropped, err
	})
}

func named(listed []Listed, name string) []Listed {
	return where(listed, func(one Listed) bool { return one.Is("", strings.TrimSpace(name)) })
}

func where(listed []Listed, wanted func(Listed) bool) (found []Listed) {
	for _, one := range listed {
		if wanted(one) {
			found = append(found, one)
		}
	}
	return found
}
