package widgets

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2/test"
)

func useOurTheme(t *testing.T) { test.NewTempApp(t).Settings().SetTheme(NewTheme(AlwaysDark)) }

func TestWrappingKeepsEveryCharacterInsideTheWidth(t *testing.T) {
	useOurTheme(t)
	squeeze := strings.NewReplacer(" ", "", "\n", "")
	for _, text := range []string{"The ogre has the bridge.\n\nNobody else is getting across.", strings.Repeat("W", 200), "a " + strings.Repeat("Ольга", 900)} {
		for _, width := range []float32{20, 90, 400} {
			lines := wrap(text, Body, width, 0)
			if squeeze.Replace(strings.Join(lines, "")) != squeeze.Replace(text) {
				t.Errorf("at %v, text was lost: %q", width, lines)
			}
			for _, line := range lines {
				if over := Body.measure(line).Width - width; over > width*0.03+1 {
					t.Errorf("at %v, %q is %v too wide", width, line, over)
				}
			}
		}
	}
}

func TestTextPastItsLinesEndsInAnEllipsis(t *testing.T) {
	useOurTheme(t)
	lines := wrap(strings.Repeat("word ", 100), Body, 120, 2)
	if len(lines) != 2 || !strings.HasSuffix(lines[1], "…") || Body.measure(lines[1]).Width > 121 {
		t.Errorf("got %q", lines)
	}
}

func TestAColumnMakesRoomForTextThatWraps(t *testing.T) {
	useOurTheme(t)
	below := NewLabel("below", Body)
	column := Column(0, Row(0, Grow(NewText("one\ntwo three", Body))), below)
	for width, lines := range map[float32]float32{300: 2, 40: 3} {
		place(column, 0, 0, width, 500)
		if got, want := below.Position().Y, lines*Body.lineHeight(); got != want {
			t.Errorf("at %v the next object is at %v, want %v", width, got, want)
		}
	}
}
