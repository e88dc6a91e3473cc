package store

import (
	"fmt"
	"path/filepath"
	"testing"

	"github.com/google/uuid"

	"unbowed/rules/tables"
)

func TestLinksPreferTheirOwnGroupAndARestoreLosesNoTable(t *testing.T) {
	l := At(t.TempDir(), t.TempDir())
	keep := func(group, text string) {
		if err := l.KeepTables(group, tables.Read("", text).Tables, uuid.Nil); err != nil {
			t.Fatal(err)
		}
	}
	keep("Coast", "# Sky\n- spray\n- gale")
	keep("Hills", "# Path\n- [[Sky]]\n- scree\n# Sky\n- mist\n- snow")
	backup := filepath.Join(t.TempDir(), ArchiveName())
	if err := l.Archive(backup); err != nil {
		t.Fatal(err)
	}
	keep("Coast", "# Sky\n- calm\n- swell")
	if _, err := l.Unarchive(backup); err != nil {
		t.Fatal(err)
	}
	listed, _ := l.Tables()
	var got []string
	for _, one := range listed {
		linked, err := l.LinkedTables(one)
		if err != nil {
			t.Fatal(err)
		}
		got = append(got, one.Group+" "+one.Name+" "+linked[len(linked)-1].Entries[0].Text)
	}
	if want := "[Coast Sky (2) spray Coast Sky calm Hills Path mist Hills Sky mist]"; fmt.Sprint(got) != want {
		t.Errorf("got %v, want %s", got, want)
	}
}
