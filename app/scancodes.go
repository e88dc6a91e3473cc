package app

import (
	"fyne.io/fyne/v2"

	"unbowed/app/internal/view"
)

// The letters that play uses, by the scan codes of their places on an American keyboard.
var (
	pcLetters  = map[int]fyne.KeyName{0x1E: fyne.KeyA, 0x2E: fyne.KeyC, 0x20: fyne.KeyD, 0x23: fyne.KeyH, 0x31: fyne.KeyN}
	macLetters = map[int]fyne.KeyName{0x00: fyne.KeyA, 0x08: fyne.KeyC, 0x0D: fyne.KeyW, 0x04: fyne.KeyH, 0x2D: fyne.KeyN}
)

// pcCode is a key's scan code as Windows gives it. X11 adds 8.
func pcCode(key *fyne.KeyEvent) int {
	if view.Keyboard == "windows" {
		return key.Physical.ScanCode
	}
	return key.Physical.ScanCode - 8
}

// latinName goes by a key's place where its letter is not Latin, and so has no name in Fyne.
func latinName(key *fyne.KeyEvent) fyne.KeyName {
	switch {
	case key.Name != fyne.KeyUnknown:
		return key.Name
	case view.IsMac():
		return macLetters[key.Physical.ScanCode]
	}
	return pcLetters[pcCode(key)]
}

// onKeypad reports a PC's number pad, whose digits Fyne does not tell from those of the top row.
func onKeypad(key *fyne.KeyEvent) bool {
	const seven, zero = 0x47, 0x52
	return !view.IsMac() && pcCode(key) >= seven && pcCode(key) <= zero
}
