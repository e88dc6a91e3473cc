package view

import (
	"runtime"
	"strconv"

	"unbowed/rules/words"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

// Keyboard is the system whose habits the keys follow, as runtime.GOOS names it.
var Keyboard = runtime.GOOS

// IsMac reports a keyboard with a Command key.
func IsMac() bool { return Keyboard == "darwin" }

// Command is the shortcut of a menu's item, with any more modifiers.
func Command(name fyne.KeyName, more fyne.KeyModifier) fyne.KeyboardShortcut {
	if IsMac() {
		return &desktop.CustomShortcut{KeyName: name, Modifier: fyne.KeyModifierSuper | more}
	}
	return &desktop.CustomShortcut{KeyName: name, Modifier: fyne.KeyModifierControl | more}
}

// PlayKey is a key that acts in the game. It is taken as it goes down, where its place on the keyboard is known.
type PlayKey struct {
	Name      fyne.KeyName
	Modifiers fyne.KeyModifier
}

// Key is for Fyne.
func (k PlayKey) Key() fyne.KeyName { return k.Name }

// Mod is for Fyne.
func (k PlayKey) Mod() fyne.KeyModifier { return k.Modifiers }

// ShortcutName matches no key that Fyne reports, so a menu shows the key and does not take it.
func (k PlayKey) ShortcutName() string { return "Play " + KeysOf(k) }

// Key goes with Alt. On a Mac, Option types signs and Control alone edits text or calls Mission Control, so it goes with Control and Command.
func Key(name fyne.KeyName, more fyne.KeyModifier) PlayKey {
	if IsMac() {
		return PlayKey{name, fyne.KeyModifierControl | fyne.KeyModifierSuper | more}
	}
	return PlayKey{name, fyne.KeyModifierAlt | more}
}

// KeyName is such a key in words.
func KeyName(name fyne.KeyName) string { return KeysOf(Key(name, 0)) }

// ActionKey is the key of the action at that place in the list.
func ActionKey(index int) PlayKey { return Key(fyne.KeyName(strconv.Itoa(index+1)), 0) }

// ActionKeyName is that key in words.
func ActionKeyName(index int) string { return KeysOf(ActionKey(index)) }

// KeyedSaves is how many of the first saves have a key. The function keys type nothing, and every keyboard has them.
const KeyedSaves = 8

// EndRoundKey ends a character's round.
const EndRoundKey = fyne.KeyF9

// SaveKeyName is the key of the save at that place on the sheet, if it has one.
func SaveKeyName(index int) string { return words.When(index < KeyedSaves, "F"+strconv.Itoa(index+1)) }

// KeysOf is any shortcut in words.
func KeysOf(shortcut fyne.KeyboardShortcut) string {
	control := "Ctrl+"
	if IsMac() {
		control = "Control+"
	}
	ifHeld := func(modifier fyne.KeyModifier, name string) string {
		return words.When(shortcut.Mod()&modifier != 0, name)
	}
	return ifHeld(fyne.KeyModifierControl, control) + ifHeld(fyne.KeyModifierSuper, "Command+") +
		ifHeld(fyne.KeyModifierAlt, "Alt+") + ifHeld(fyne.KeyModifierShift, "Shift+") + string(shortcut.Key())
}
