package widgets

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
)

func TestAMenuDroppedByKeyStartsOnAnAllowedItemAndTakesNoGreyedOne(t *testing.T) {
	test.NewTempApp(t).Settings().SetTheme(NewTheme(AlwaysDark))
	taken := ""
	greyed := &fyne.MenuItem{Label: "Greyed", Disabled: true, Action: func() { taken += "greyed" }}
	allowed := fyne.NewMenuItem("Allowed", func() { taken += "allowed" })
	button := NewMenuButton("More", func() []*fyne.MenuItem { return []*fyne.MenuItem{greyed, fyne.NewMenuItemSeparator(), allowed} })
	surface := test.NewTempWindow(t, NewStage(Stack(button))).Canvas()
	surface.Focus(button)
	for _, key := range []fyne.KeyName{fyne.KeyReturn, fyne.KeyReturn, fyne.KeyReturn, fyne.KeyUp, fyne.KeyReturn} {
		surface.Focused().TypedKey(&fyne.KeyEvent{Name: key})
	}
	if taken != "allowed" {
		t.Errorf("the keys took %q", taken)
	}
}
