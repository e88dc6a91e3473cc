package session

import (
	"path/filepath"
	"testing"

	"unbowed/app/internal/store"
	"unbowed/rules/action"
	"unbowed/rules/sheet"
)

func TestEveryReadyMadeCharacterCanUseAllThatItSetsOutWith(t *testing.T) {
	library := store.At(filepath.Join(t.TempDir(), "home"), t.TempDir())
	for _, sample := range Samples() {
		doc, err := sample.AddTo(library)
		if err != nil {
			t.Fatal(err)
		}
		c := doc.Record.State
		if len(sheet.Derive(doc.Rules, c).Attacks()) == 0 || len(c.Powers) == 0 || len(c.Skills) == 0 {
			t.Errorf("%s lacks a weapon, a power or a skill", c.Name)
		}
		for _, one := range action.Usables(doc.Rules, sheet.Derive(doc.Rules, c)) {
			if one.Refusal != nil {
				t.Errorf("%s cannot use %s: %v", c.Name, one.Row.Label(), one.Refusal)
			}
		}
	}
}
