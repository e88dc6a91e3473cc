package view

import (
	"fmt"
	"runtime"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

// actionModifier is Control on a Mac, where Option with a digit types a sign.
func actionModifier() (fyne.KeyModifier, string) {
	if runtime.GOOS == "darwin" {
		return fyne.KeyModifierControl, "Control"
	}
	return fyne.KeyModifierAlt, "Alt"
}

// ActionKey is the shortcut of the action at that place in the list.
func ActionKey(index int) fyne.Shortcut {
	modifier, _ := actionModifier()
	return &desktop.CustomShortcut{KeyName: fyne.KeyName(strconv.Itoa(index + 1)), Modifier: modifier}
}

// ActionKeyName is that shortcut in words.
func ActionKeyName(index int) string {
	_, name := actionModifier()
	return fmt.Sprintf("%s+%d", name, index+1)
}
