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

// KeyedSaves is how many of the first saves have a key. The function keys type nothing, and every keyboard has them.
const KeyedSaves = 8

// EndRoundKey ends a character's round.
const EndRoundKey = fyne.KeyF9

// SaveKeyName is the key of the save at that place on the sheet, if it has one.
func SaveKeyName(index int) string { return Unless(index >= KeyedSaves, "F"+strconv.Itoa(index+1)) }

// PlainKey is the shortcut of a key that is pressed alone.
func PlainKey(name fyne.KeyName) fyne.Shortcut { return &desktop.CustomShortcut{KeyName: name} }

// KeysOf is any shortcut in words.
func KeysOf(shortcut fyne.KeyboardShortcut) string {
	key := Unless(shortcut.Mod()&fyne.KeyModifierShift == 0, "Shift+") + string(shortcut.Key())
	switch {
	case shortcut.Mod() == 0:
		return key
	case shortcut.Mod()&fyne.KeyModifierShortcutDefault == 0:
		return KeyName(key)
	case runtime.GOOS == "darwin":
		return "Command+" + key
	}
	return "Ctrl+" + key
}
