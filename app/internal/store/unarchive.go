package store

import (
	"archive/zip"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"unbowed/app/internal/disk"
	"unbowed/app/internal/format"
	"unbowed/app/internal/migrate"
	"unbowed/rules/words"
)

// Unpacked says what became of an archive's files, or would.
type Unpacked struct {
	Added, Same int
	// Repaired names the files that were damaged, and Differing those that the library has another version of.
	Repaired  []string
	Differing []Difference
	// Replaced is whether the archive's versions took the place of those that differ.
	Replaced bool
	Problems []error
}

// Difference is a file that both the library and an archive have. Ours and Theirs tell what each holds, if it is a story.
type Difference struct{ Name, Ours, Theirs string }

// String is a sentence or two for the player.
func (u Unpacked) String() string {
	const longest = 120
	text := fmt.Sprintf("%s added and %d already the same.", words.Count(u.Added, "file"), u.Same)
	if len(u.Repaired) > 0 {
		text += " Repaired: " + words.Shorten(words.List(u.Repaired, "and"), longest) + "."
	}
	var names []string
	for _, one := range u.Differing {
		names = append(names, one.Name)
	}
	if differing := words.Shorten(words.List(names, "and"), longest); names != nil && u.Replaced {
		text += " Replaced: " + differing + ". What was there is kept under Earlier versions, or else in the bin."
	} else if names != nil {
		text += " Left as you have them: " + differing + "."
	}
	for _, problem := range u.Problems[:min(3, len(u.Problems))] {
		text += "\n" + words.Sentence(problem)
	}
	if more := len(u.Problems) - 3; more > 0 {
		text += "\n" + words.Count(more, "more file") + " could not be restored."
	}
	return text
}

// unpacking is files on their way into a library.
type unpacking struct {
	Library
	Unpacked
	// preview changes nothing.
	preview bool
}

// PreviewArchive says what restoring a library backup would meet.
func (l Library) PreviewArchive(path string) (Unpacked, error) {
	return (&unpacking{Library: l, preview: true}).run(path)
}

// UnarchiveMissing takes from a library backup only what is missing or damaged here.
func (l Library) UnarchiveMissing(path string) (Unpacked, error) {
	return (&unpacking{Library: l}).run(path)
}

// Unarchive brings all of a library backup back. It removes nothing, and what it replaces is kept first.
func (l Library) Unarchive(path string) (Unpacked, error) {
	return (&unpacking{Library: l, Unpacked: Unpacked{Replaced: true}}).run(path)
}

func (u *unpacking) run(archivePath string) (Unpacked, error) {
	if info, err := os.Stat(archivePath); err == nil && info.Size() > maxArchiveSize {
		return Unpacked{}, disk.Failed("open", archivePath, checkArchive(0, uint64(info.Size())))
	}
	archive, err := zip.OpenReader(archivePath)
	if errors.Is(err, zip.ErrFormat) {
		err = errors.New("it is not a library backup")
	}
	if err != nil {
		return Unpacked{}, disk.Failed("open", archivePath, err)
	}
	// Nothing was written to it, so closing has nothing to report.
	defer func() { _ = archive.Close() }()
	names, err := namesIn(archive.File)
	if err := cmp.Or(disk.Failed("open", archivePath, err), u.Reachable()); err != nil {
		return Unpacked{}, err
	}
	unpack := func(name string) {
		// The reader refuses more bytes than the entry declared.
		data, err := fs.ReadFile(archive, name)
		u.unpack(name, data, err)
	}
	// Collections come last, so that a table's own file is repaired before its collection is taken in.
	for _, name := range slices.DeleteFunc(slices.Clone(names), isCollection) {
		unpack(name)
	}
	for _, old := range migrate.Collections {
		switch err := u.clear(old); {
		case err != nil:
			u.Problems = append(u.Problems, err)
		case slices.Contains(names, old.File):
			unpack(old.File)
		}
	}
	return u.Unpacked, nil
}

func isCollection(name string) bool {
	return slices.ContainsFunc(migrate.Collections, func(old *migrate.Collection) bool { return old.File == name })
}

// namesIn gives the files of an archive that belong in a library.
func namesIn(files []*zip.File) (names []string, _ error) {
	var size uint64
	for _, f := range files {
		if !archivable(f.Name) {
			continue
		} else if f.UncompressedSize64 > format.MaxSize {
			return nil, fmt.Errorf("for %s, %w", words.Quote(f.Name), format.ErrTooLarge)
		}
		names, size = append(names, f.Name), size+f.UncompressedSize64
	}
	if len(names) == 0 {
		return nil, errors.New("it holds no characters or campaigns")
	}
	return names, checkArchive(len(files), size)
}

// clear makes way for an archive's collection, which must not take the place of what the library has added since.
func (u *unpacking) clear(old *migrate.Collection) (err error) {
	_, unread := u.oldThings(old)
	damaged := unread != nil && !disk.Unavailable(unread) && !errors.Is(unread, format.ErrNewer)
	if damaged {
		u.Repaired = append(u.Repaired, old.File)
	}
	switch {
	case u.preview:
	case damaged:
		_, err = u.Delete(filepath.Join(u.Folder, old.File))
	default:
		err = u.takeIn(old)
	}
	return err
}

func (u *unpacking) unpack(name string, data []byte, unreadable error) {
	target := filepath.Join(u.Folder, filepath.FromSlash(name))
	err := disk.Failed("unpack", name, unreadable)
	if err == nil {
		err = u.Locked(target, func() error { return u.place(name, target, data) })
	}
	if err != nil {
		u.Problems = append(u.Problems, err)
	}
}

func isStory(name string) bool { return slices.Contains(stories, strings.ToLower(path.Ext(name))) }

func (u *unpacking) place(name, target string, data []byte) error {
	ours, unread := disk.ReadFile(target)
	if disk.IgnoreMissing(unread) != nil {
		return disk.Failed("read", target, unread)
	} else if unread == nil && bytes.Equal(ours, data) {
		u.Same++
		return nil
	}
	title, theirs, err := describe(name, data)
	if err != nil {
		return disk.Failed("restore", name, err)
	}
	missing := unread != nil || (u.preview && isCollection(name))
	_, holds, damage := describe(name, ours)
	damaged := damage != nil && !errors.Is(damage, format.ErrNewer)
	if !u.preview && (missing || damaged || u.Replaced) {
		if err := u.put(name, target, data, missing); err != nil {
			return err
		}
	}
	switch {
	case missing:
		u.Added++
	case damaged:
		u.Repaired = append(u.Repaired, title)
	default:
		u.Differing = append(u.Differing, Difference{title, holds, theirs})
	}
	return nil
}

func (u *unpacking) put(name, target string, data []byte, missing bool) error {
	if err := u.Make(filepath.Dir(target)); err != nil {
		return err
	}
	if !missing && isStory(name) {
		return u.Replace(target, data)
	} else if !missing {
		if err := u.CopyToBin(target, path.Base(name)); err != nil {
			return err
		}
	}
	return disk.WriteFile(target, data)
}

// describe gives what a player would call a file, what it holds if it is a story, and why it cannot be read.
func describe(name string, data []byte) (title, holds string, _ error) {
	const longest = 40
	switch {
	case path.Ext(name) == RulesExtension:
		return "the default house rules", "", nil
	case name == draftFile:
		return "the unfinished character", "", format.Drafts.Decode(data, &struct{}{})
	case isCollection(name):
		return name, "", nil
	case isStory(name):
		file := format.Blank(name)
		if err := file.Decode(data); err != nil {
			return name, "", err
		}
		return words.Shorten(file.Title(), longest), file.Describe(), nil
	}
	var thing shelved[struct{}]
	err := format.Kind{}.Decode(data, &thing)
	return cmp.Or(words.Shorten(thing.Header.Name, longest), name), "", err
}

// CopyInto gives another library all the files that it lacks.
func (l Library) CopyInto(other Library) (Unpacked, error) {
	u := unpacking{Library: other}
	names, err := l.contents()
	for _, name := range names {
		if !disk.Exists(filepath.Join(other.Folder, name)) {
			data, err := disk.ReadFile(filepath.Join(l.Folder, name))
			u.unpack(name, data, err)
		}
	}
	return u.Unpacked, err
}
