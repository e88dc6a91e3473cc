package store

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"io/fs"

	"unbowed/rules/record"
)

// The refusals of a write that would lose something.
var (
	ErrConflict = errors.New("something else has changed it")
	ErrExists   = errors.New("it already exists")
)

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
	doc.Origin.Path, doc.Origin.sum = path, sha256.Sum256(data)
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

// write gives the document's old origin if it fails, so that it can be tried again.
func write(path string, doc Document, put func(string, []byte) error) (Origin, error) {
	revisions := doc.Origin.nextRevisions()
	data, err := encodeChecked(doc, revisions)
	if err == nil {
		err = put(path, data)
	}
	if err != nil {
		return doc.Origin, failed("write", path, err)
	}
	return Origin{path, revisions, sha256.Sum256(data)}, nil
}

// Save writes a document back to its file. It gives ErrConflict, and writes
// nothing, if the file is no longer the document's origin. After any failure
// the origin that it gives is the document's own.
func (l Library) Save(doc Document) (Origin, error) {
	saved, path := doc.Origin, doc.Origin.Path
	err := l.locked(path, func() error {
		onDisk, err := readFile(path)
		if err == nil && sha256.Sum256(onDisk) != doc.Origin.sum {
			err = ErrConflict
		}
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return failed("write", path, err)
		}
		saved, err = write(path, doc, l.put)
		return err
	})
	return saved, err
}

// Update reads, changes and writes a file in one turn.
func (l Library) Update(path string, change func(*Document) error) error {
	return l.locked(path, func() error {
		doc, err := Read(path)
		if err != nil {
			return err
		}
		if err := change(&doc); err != nil {
			return err
		}
		_, err = write(path, doc, l.put)
		return err
	})
}

// Create writes a new file. A file already there gives ErrExists, or with
// force is copied to the bin and replaced.
func (l Library) Create(path string, doc Document, force bool) (saved Origin, err error) {
	saved = doc.Origin
	err = l.locked(path, func() error {
		if exists(path) {
			if !force {
				return failed("write", path, ErrExists)
			}
			if err := l.copyToBin(path); err != nil {
				return err
			}
		}
		put := WriteFile
		if l.Holds(path) {
			put = l.put
		}
		saved, err = write(path, doc, put)
		return err
	})
	return saved, err
}
