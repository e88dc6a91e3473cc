package export

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"unbowed/rules/journal"
	"unbowed/rules/notebook"
)

func TestTooMuchTextIsRefusedBeforeItIsLaidOut(t *testing.T) {
	for name, text := range map[string]string{"letters": strings.Repeat("word ", 20_000), "drawn letters": strings.Repeat("剑", 5_000)} {
		r := written(t, "Ann", "")
		var entries []journal.Entry
		for i := range 61 {
			r.State.Notebook = append(r.State.Notebook, notebook.Page{Title: fmt.Sprint(i), Text: text})
			entries = append(entries, journal.Entry{Tone: journal.Note, Detail: text})
		}
		_, ofSheet := Lay(t.Context(), Options{Layout: Sheet}, []Subject{{Rules: standard, Record: r}}, nil)
		_, ofJournal := JournalPages("A tale", entries, A4).PDF(t.Context(), time.Time{}, nil)
		_, ofBook := Book{Entries: entries}.Pages(A4).PDF(t.Context(), time.Time{}, nil)
		for _, err := range []error{ofSheet, ofJournal, ofBook} {
			if err == nil || !strings.Contains(err.Error(), "limit of 6,000,000 letters") {
				t.Errorf("too many %s gave %v", name, err)
			}
		}
		r.State.Notebook = r.State.Notebook[:59]
		if err := (Subject{Rules: standard, Record: r}).CheckLength(false); err != nil {
			t.Errorf("%s within the limit gave %v", name, err)
		}
	}
}
