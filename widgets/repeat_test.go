package widgets

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
)

func TestRolledPartsStayInStepWithTheirViews(t *testing.T) {
	test.NewTempApp(t)
	for by, want := range map[int]string{0: "abc", 1: "cab", -1: "bca", 7: "cab", -30: "abc"} {
		list := NewRepeat(Column(0), func(i int) (*Text, fyne.CanvasObject) {
			text := NewLabel("abc"[i:i+1], Body)
			return text, text
		})
		list.Roll(by)
		list.Take(3)
		list.Roll(by)
		for i, part := range list.Take(3) {
			if part.text != want[i:i+1] || list.View.Objects[i] != part {
				t.Errorf("rolled by %d, part %d is %q, want the order %q", by, i, part.text, want)
			}
		}
	}
}
