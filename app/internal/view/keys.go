package view

import (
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

// Key is the shortcut of something done in play, with any more modifiers.
func Key(name fyne.KeyName, more fyne.KeyModifier) fyne.Shortcut {
	modifier, _ := actionModifier()
	return &desktop.CustomShortcut{KeyName: name, Modifier: modifier | more}
}

// KeyName is such a shortcut in words.
func KeyName(key string) string {
	_, name := actionModifier()
	return name + "+" + key
}

// ActionKey is the shortcut of the action at that place in the list.
func ActionKey(index int) fyne.Shortcut { return Key(fyne.KeyName(strconv.Itoa(index+1)), 0) }

// ActionKeyName is that shortcut in words.
func ActionKeyName(index int) string { return KeyName(strconv.Itoa(index + 1)) }
