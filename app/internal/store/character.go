package store

import (
	"unbowed/app/internal/disk"
	"unbowed/app/internal/format"
	"unbowed/app/internal/portrait"
)

// Read opens a character file, and never changes it.
func Read(path string) (doc format.Document, err error) {
	err = disk.Read(path, &doc)
	return doc, err
}

// Open is Read with any changes that wait in a rescue copy.
func (l Library) Open(path string) (doc format.Document, err error) {
	err = l.Load(path, &doc)
	return doc, err
}

// Add saves a document as a new file of the library.
func (l Library) Add(doc format.Document) (format.Document, error) {
	err := l.AddFile(&doc)
	return doc, err
}

func (l Library) addCopy(doc format.Document, remark string) (format.Document, error) {
	return l.Add(*doc.Copy(remark).(*format.Document))
}

// Duplicate makes a second character from a file of the library.
func (l Library) Duplicate(path string) (format.Document, error) {
	doc, err := l.Open(path)
	if err != nil {
		return doc, err
	}
	return l.addCopy(doc, "copy")
}

// ReadPortrait makes a portrait of a picture file.
func ReadPortrait(path string) ([]byte, error) {
	data, err := disk.ReadFile(path)
	if err == nil {
		data, err = portrait.Make(data)
	}
	return data, disk.Failed("use", path, err)
}
