package store

import (
	"cmp"
	"errors"

	"unbowed/rules/record"
)

// ErrExists refuses to make a file in place of another.
var ErrExists = errors.New("it already exists")

// Read opens a character file, and never changes it.
func Read(path string) (Document, error) {
	data, err := readFile(path)
	if err != nil {
		return Document{}, failed("open", path, err)
	}
	doc, err := decode(data)
	if err != nil {
		return Document{}, failed("open", path, err)
	}
	doc.Origin.Path, doc.Origin.sum = path, checksum(data)
	return doc, nil
}

// encodeChecked refuses a file that would not open again, since it must never replace one that does.
func encodeChecked(doc Document, revisions []string) ([]byte, error) {
	if err := doc.validate(); err != nil {
		return nil, err
	}
	return fitted(&doc.Record.Book, func() ([]byte, error) { return encode(doc, revisions) })
}

// fitted gives up the oldest undo and redo steps of a book rather than the save, if they make its file too large.
func fitted[S any](book *record.Book[S], encode func() ([]byte, error)) ([]byte, error) {
	for {
		data, err := encode()
		if err != nil || len(data) <= maxFileSize || len(book.Undo)+len(book.Redo) == 0 {
			return data, cmp.Or(err, checkWritten(data))
		}
		book.Undo, book.Redo = book.Undo[(len(book.Undo)+1)/2:], book.Redo[(len(book.Redo)+1)/2:]
	}
}

func checkWritten(data []byte) error {
	if len(data) > maxFileSize {
		return errTooLarge
	}
	return checkShape(data)
}

// Create writes a new file. A file already there gives ErrExists, or with
// force is copied to the bin and replaced.
func (l Library) Create(path string, file File, force bool) error {
	revisions := l.nextRevisions(file.origin().revisions)
	data, err := file.encodeAs(revisions)
	if err != nil {
		return failed("write", path, err)
	}
	return l.locked(path, func() error {
		if Exists(path) && !force {
			return failed("write", path, ErrExists)
		}
		if Exists(path) {
			if err := l.copyToBin(path); err != nil {
				return err
			}
		}
		if err := l.put(path, data); err != nil {
			return err
		}
		*file.origin() = Origin{Path: path, revisions: revisions, sum: checksum(data)}
		return nil
	})
}

// InTurn keeps commands on one file from overlapping, so that each builds on the one before.
func (l Library) InTurn(path string, work func() error) error {
	return l.lockedAs("turn.lock", path, work)
}
