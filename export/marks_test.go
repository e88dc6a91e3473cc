package export

import (
	"testing"

	"unbowed/export/body"
	"unbowed/rules/rulesfile"
)

func TestTheSheetDrawsTheFigureOfOneWhoIsMaimed(t *testing.T) {
	hurt, want := maimed(t), 0
	for _, stroke := range body.Draw(rulesfile.Standard(), hurt.State).Strokes {
		if stroke.Role != body.Detail {
			want++
		}
	}
	if got := len(sheetOf(hurt, A4).pages[0].drawings) - len(sheetOf(made(t), A4).pages[0].drawings); got != want || want == 0 {
		t.Errorf("the figure has %d strokes on paper, want %d", got, want)
	}
}
