package store

import (
	"errors"
	"reflect"
	"testing"

	"unbowed/app/internal/format"
	"unbowed/rules/action"
	"unbowed/rules/action/actiontest"
	"unbowed/rules/character"
	"unbowed/rules/rulesfile"
	"unbowed/rules/sheet"
)

func TestTheFileOfARandomCareerReopensEqual(t *testing.T) {
	l, rs := emptyLibrary(t), rulesfile.Standard()
	for seed := range uint64(9) {
		random := actiontest.Seeded(seed)
		doc, err := format.NewDocument(rs, random.Draft(t, rs, character.ValorSystems()[seed%3]))
		check(t, err)
		doc, err = l.Add(doc)
		check(t, err)
		for range 3 {
			for range 100 {
				err := actiontest.Do(&doc.Record, rs, random.Action(rs, sheet.Derive(rs, doc.Record.State)), random.Dice(), format.Stamp())
				if _, refused := errors.AsType[action.Refusal](err); !refused {
					check(t, err)
				}
			}
			// This leaves a step to redo in the file.
			_, err = doc.Record.UndoStep()
			check(t, err)
			save(t, l, &doc)
			if again := opened(t, doc.Origin.Path); !reflect.DeepEqual(again.Record, doc.Record) {
				t.Fatalf("with seed %d, saved %+v\nand reopened %+v", seed, doc.Record.State, again.Record.State)
			}
		}
	}
}
