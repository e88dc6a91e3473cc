package store

import (
	"path/filepath"
	"time"

	"github.com/google/uuid"

	"unbowed/app/internal/disk"
	"unbowed/app/internal/format"
	"unbowed/rules/paper"
	"unbowed/rules/sheet"
)

// Printed is a character's latest sheet on paper, as it went out.
type Printed struct {
	Version int       `json:"version"`
	At      time.Time `json:"at"`
	// After is the printing that had last come back by then. Once another has, this one is out of date.
	After  string            `json:"after,omitempty"`
	Values map[string]string `json:"values"`
}

func (l Library) printedPath(id uuid.UUID) string {
	return filepath.Join(l.State, "printed", id.String()+".json")
}

// SavePrinted remembers what a character's sheet says now.
func (l Library) SavePrinted(doc format.Document) error {
	printed := Printed{Version: 1, At: time.Now(), After: doc.Record.State.LastReturned(), Values: make(map[string]string)}
	for _, field := range paper.Fields(sheet.Derive(doc.Rules, doc.Record.State)) {
		printed.Values[field.Key] = field.Text()
	}
	if err := disk.MakeFolder(filepath.Dir(l.printedPath(doc.ID))); err != nil {
		return err
	}
	return disk.WriteJSON(l.printedPath(doc.ID), printed)
}

// LoadPrinted has no values unless a sheet is still out.
func (l Library) LoadPrinted(doc format.Document) (printed Printed, _ error) {
	if !disk.Exists(l.printedPath(doc.ID)) {
		return Printed{}, nil
	}
	if err := disk.ReadJSON(l.printedPath(doc.ID), format.Kind{}, &printed); err != nil || printed.After != doc.Record.State.LastReturned() {
		return Printed{}, err
	}
	return printed, nil
}
