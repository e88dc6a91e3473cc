package app

import (
	"fmt"
	"os"
	"slices"
	"strconv"
	"time"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/store"
	"unbowed/app/internal/view"
)

// Fyne has no call that sets the scale, but reads this variable again at each change of theme.
const scaleVariable = "FYNE_SCALE"

// textSizes are percentages. Fyne rounds its scale to tenths.
var textSizes = []int{90, 100, 110, 130, 150, 200}

// startingScale is the variable as the player set it.
var startingScale = os.Getenv(scaleVariable)

func textSize(settings store.Settings) int {
	if slices.Contains(textSizes, settings.TextSize) {
		return settings.TextSize
	}
	return 100
}

func magnification(settings store.Settings) float32 { return float32(textSize(settings)) / 100 }

// scaleText magnifies the whole window, so that controls grow with their words. It takes hold with the next theme.
func (s *shell) scaleText(settings store.Settings) {
	scale := startingScale
	if by := magnification(settings); by != 1 {
		usual, err := strconv.ParseFloat(startingScale, 32)
		if err != nil || usual <= 0 {
			usual = float64(s.program.Settings().Scale())
		}
		if usual <= 0 {
			usual = 1
		}
		scale = fmt.Sprintf("%.2f", float32(usual)*by)
	}
	// The name is valid, so this cannot fail.
	_ = os.Setenv(scaleVariable, scale)
}

func (s *shell) setTextSize(percent int) {
	s.rememberWindow()
	s.rescaling++
	s.ui.Configure(func(settings *store.Settings) { settings.TextSize = percent })
	// Fyne grows the window with its scale, which could take it off the screen. Shrinking it first cancels that.
	s.ui.Window.Resize(s.windowSize())
	s.applyTheme(s.ui.Settings)
	s.menus.update()
	// Where the shrunk window fell below the new least size, Fyne leaves it at that least.
	s.ui.Later(200*time.Millisecond, func() { s.ui.Window.Resize(s.windowSize()) })
	s.ui.Later(2*time.Second, func() { s.rescaling = max(0, s.rescaling-1) })
}

func (s *shell) stepTextSize(by int) {
	at := slices.Index(textSizes, textSize(s.ui.Settings))
	s.setTextSize(textSizes[max(0, min(len(textSizes)-1, at+by))])
}

func (s *shell) textSizeItems(m *menus) []*fyne.MenuItem {
	sizes := &fyne.MenuItem{Label: "Text size", ChildMenu: fyne.NewMenu("")}
	for _, percent := range textSizes {
		item := s.windowItem(fmt.Sprintf("%d%%", percent), nil, func() { s.setTextSize(percent) })
		m.follow(&item.Checked, func() bool { return textSize(s.ui.Settings) == percent })
		sizes.ChildMenu.Items = append(sizes.ChildMenu.Items, item)
	}
	larger := s.windowItem("Larger text", view.Command(fyne.KeyEqual, 0), func() { s.stepTextSize(1) })
	// An item has room for one shortcut. These are the plus of a keypad or a German keyboard, and that of an American one.
	for _, plus := range []fyne.KeyboardShortcut{view.Command(fyne.KeyPlus, 0), view.Command(fyne.KeyEqual, fyne.KeyModifierShift)} {
		s.ui.Window.Canvas().AddShortcut(plus, func(fyne.Shortcut) { larger.Action() })
	}
	return []*fyne.MenuItem{
		sizes,
		larger,
		s.windowItem("Smaller text", view.Command(fyne.KeyMinus, 0), func() { s.stepTextSize(-1) }),
		s.windowItem("Usual text size", view.Command(fyne.Key0, 0), func() { s.setTextSize(100) }),
	}
}
