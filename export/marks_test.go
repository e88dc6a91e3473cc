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
	if got := len(sheetOf(hurt, A4).pages[0].drawings) - len(sheetOf(ordinaryCast(t)["npc"], A4).pages[0].drawings); got != want || want == 0 {
		t.Errorf("the figure has %d strokes on paper, want %d", got, want)
	}
}

func TestTheUnhurtHaveAFigureToMark(t *testing.T) {
	if unhurt, hurt := len(sheetOf(made(t), A4).pages[0].drawings), len(sheetOf(maimed(t), A4).pages[0].drawings); unhurt != hurt-1 {
		t.Errorf("the unhurt have %d strokes, want all of %d but the lost eye", unhurt, hurt)
	}
}
