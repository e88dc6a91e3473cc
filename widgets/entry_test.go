package widgets

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
)

// staged shows some fields at the top of a page that scrolls.
func staged(t *testing.T, fields ...fyne.CanvasObject) (fyne.Canvas, *Scroller) {
	test.NewTempApp(t).Settings().SetTheme(NewTheme(AlwaysDark))
	page := NewScroller(0, Column(0, append(fields, Tall(2000))...))
	window := test.NewTempWindow(t, NewStage(page.View))
	window.Resize(fyne.NewSize(500, 400))
	window.Content().MinSize()
	return window.Canvas(), page
}

func TestTheWheelTurnsThePageOverAField(t *testing.T) {
	for _, lines := range []int{1, 3} {
		test.NewTempApp(t)
		field := NewEntry("Name")
		if lines > 1 {
			field = NewNotesEntry("Notes", lines)
		}
		surface, page := staged(t, field)
		test.Scroll(surface, fyne.NewPos(30, 20), 0, -5)
		if got := page.scroll.Offset.Y; got != 5 {
			t.Errorf("over a field of %d lines the page moved by %v, want 5", lines, got)
		}
	}
}

func TestOneTabLeavesAnyField(t *testing.T) {
	test.NewTempApp(t)
	fields := []*Entry{NewNotesEntry("", 3), NewNumberEntry("12"), NewEntry("")}
	surface, _ := staged(t, fields[0], fields[1], fields[2])
	for i, field := range fields {
		surface.FocusNext()
		if surface.Focused() != fyne.Focusable(field) {
			t.Fatalf("Tab %d reached a %T", i+1, surface.Focused())
		}
	}
}

func TestAPlaceholderIsInItalicsAndAValueIsNot(t *testing.T) {
	test.NewTempApp(t)
	field := NewEntry("Amount")
	staged(t, field)
	if hint := &test.WidgetRenderer(field).(*lineRenderer).hint; hint.Hidden || !hint.TextStyle.Italic {
		t.Error("the placeholder is upright")
	}
	field.TypedRune('3')
	if field.TextStyle.Italic {
		t.Error("the value is in italics")
	}
}

func TestTheWordsAfterAValueGiveWayToALongOne(t *testing.T) {
	test.NewTempApp(t)
	field := NewNumberEntry("9")
	field.After = "of 20"
	staged(t, Row(0, Wide(84, field)))
	hint := &test.WidgetRenderer(field).(*lineRenderer).hint
	if hint.Hidden || hint.Text != "of 20" {
		t.Errorf("%q is hidden: %v", hint.Text, hint.Hidden)
	}
	field.Set("20-9-4-1")
	if !hint.Hidden {
		t.Error("the words lie on the value")
	}
}
