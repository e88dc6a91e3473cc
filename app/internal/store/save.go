package store

import (
	"crypto/sha256"
	"errors"
	"io/fs"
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

func write(path string, doc Document) (Origin, error) {
	revisions := doc.Origin.nextRevisions()
	data, err := encode(doc, revisions)
	if err == nil && len(data) > maxFileSize {
		err = errTooLarge
	}
	if err == nil {
		err = WriteFile(path, data)
	}
	return Origin{path, revisions, sha256.Sum256(data)}, failed("write", path, err)
}

// Save writes a document back to its file. It gives ErrConflict, and writes
// nothing, if the file is no longer the document's origin.
func (l Library) Save(doc Document) (saved Origin, err error) {
	path := doc.Origin.Path
	err = l.locked(path, func() error {
		onDisk, err := readFile(path)
		if err == nil && sha256.Sum256(onDisk) != doc.Origin.sum {
			err = ErrConflict
		}
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return failed("write", path, err)
		}
		saved, err = write(path, doc)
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
		_, err = write(path, doc)
		return err
	})
}

// Create writes a new file. A file already there gives ErrExists, or with
// force is copied to the bin and replaced.
func (l Library) Create(path string, doc Document, force bool) (saved Origin, err error) {
	err = l.locked(path, func() error {
		if exists(path) {
			if !force {
				return failed("write", path, ErrExists)
			}
			if err := l.copyToBin(path); err != nil {
				return err
			}
		}
		saved, err = write(path, doc)
		return err
	})
	return saved, err
}
