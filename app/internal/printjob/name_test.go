package printjob

import (
	"strings"
	"testing"

	"unbowed/app/internal/format"
	"unbowed/export"
)

func TestAFileIsNamedForWhatItHoldsWhateverTheCharactersAreCalled(t *testing.T) {
	for want, names := range map[string][]string{
		"brannoch-vale-sheet.pdf":              {"Brannoch Vale"},
		"ann-and-ольга-sheets.pdf":             {"Ann Lee", "Ольга"},
		"ann-bo-and-3-others-sheets.pdf":       {"Ann", "Bo", "Cy", "Di", "Ed"},
		"con-sheet.pdf":                        {"CON"},
		"a-b-sheet.pdf":                        {`../a\b:*?`},
		"sheet.pdf":                            {"?!"},
		"sheets.pdf":                           {"?!", "…"},
		strings.Repeat("x", 40) + "-sheet.pdf": {strings.Repeat("x", 500)},
	} {
		job := Job{Options: export.Options{Layout: export.Sheet}, Characters: make([]format.Document, len(names))}
		for i, name := range names {
			job.Characters[i].Record.State.Name = name
		}
		if got := job.FileName(); got != want {
			t.Errorf("%.20q gives %s, want %s", names, got, want)
		}
	}
}
