package app

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"unbowed/app/internal/view"
)

func useKeyboard(t *testing.T, system string) {
	usual := view.Keyboard
	view.Keyboard = system
	t.Cleanup(func() { view.Keyboard = usual })
}

func scanned(name fyne.KeyName, code int) *fyne.KeyEvent {
	return &fyne.KeyEvent{Name: name, Physical: fyne.HardwareKey{ScanCode: code}}
}

func TestAnAltCodeTakesNoAction(t *testing.T) {
	for system, offset := range map[string]int{"windows": 0, "linux": 8} {
		useKeyboard(t, system)
		p := playBrannoch(t)
		before := len(p.shell.hero().Record.Journal)
		withAlt := func(keys ...*fyne.KeyEvent) int {
			for _, key := range slices.Insert(keys, 0, scanned(desktop.KeyAltLeft, 0x38+offset)) {
				p.shell.playKey(key, fyne.KeyModifierAlt)
			}
			p.jobs.Wait()
			return len(p.shell.hero().Record.Journal) - before
		}
		padZero, padOne, padFive := scanned(fyne.Key0, 0x52+offset), scanned(fyne.Key1, 0x4F+offset), scanned(fyne.Key5, 0x4C+offset)
		padPlus, topOne := scanned(fyne.KeyPlus, 0x4E+offset), scanned(fyne.Key1, 0x02+offset)
		equal(t, system+": lines after a dash", withAlt(padZero, padOne, padFive, padOne), 0)
		equal(t, system+": lines after a code in hexadecimal", withAlt(padPlus, topOne), 0)
		equal(t, system+": the top row attacks", withAlt(topOne) > 0, true)
	}
}

func TestFightKeysGoByTheirPlacesOnACyrillicKeyboard(t *testing.T) {
	for system, placeOfN := range map[string]int{"windows": 0x31, "linux": 57, "darwin": 0x2D} {
		useKeyboard(t, system)
		equal(t, system, latinName(scanned(fyne.KeyUnknown, placeOfN)), fyne.KeyN)
		equal(t, system+", where that place has another Latin letter", latinName(scanned(fyne.KeyB, placeOfN)), fyne.KeyB)
		var reached []fyne.KeyName
		for code := range 128 {
			reached = append(reached, latinName(scanned(fyne.KeyUnknown, code)))
		}
		for key := range newPlayer(t).shell.playKeys {
			if letter := len(key.Name) == 1 && key.Name >= fyne.KeyA; letter && !slices.Contains(reached, key.Name) {
				t.Errorf("on %s, %s has no place", system, key.Name)
			}
		}
	}
}

func TestAHeldKeyActsOnce(t *testing.T) {
	p := playBrannoch(t)
	hold := func(key fyne.KeyName, repeat func()) {
		p.hold(key, func() {
			for range 3 {
				repeat()
				p.jobs.Wait()
			}
		})
	}
	p.tabTo("Dodge 11+")
	before := len(p.shell.hero().Record.Undo)
	for range 2 {
		hold(fyne.KeyReturn, func() { p.press(fyne.KeyReturn) })
	}
	equal(t, "steps after two presses of Enter", len(p.shell.hero().Record.Undo)-before, 2)
	hold(fyne.KeyZ, func() { p.menu("Undo") })
	equal(t, "steps after one of Undo", len(p.shell.hero().Record.Undo)-before, 1)
}

// systemKeys are those that a system keeps, or that edit text there.
var systemKeys = map[string]string{
	"windows": `Alt+Tab Alt+Escape Alt+Space Alt+F4 Alt+Return Alt+Left Alt+Right Alt+BackSpace Ctrl+Escape Ctrl+Shift+Escape Ctrl+F4 F10
		Ctrl+A Ctrl+C Ctrl+V Ctrl+X Ctrl+Left Ctrl+Right Ctrl+Up Ctrl+Down Ctrl+Home Ctrl+End Ctrl+BackSpace Ctrl+Delete Ctrl+Space Ctrl+Shift+0`,
	"linux": `Alt+Tab Alt+Escape Alt+Space Alt+F1 Alt+F2 Alt+F4 Alt+F7 Alt+F8 Ctrl+Alt+T Ctrl+Alt+Up Ctrl+Alt+Down Ctrl+Shift+U Ctrl+Shift+E F10
		Ctrl+A Ctrl+C Ctrl+V Ctrl+X Ctrl+Left Ctrl+Right Ctrl+Up Ctrl+Down Ctrl+Home Ctrl+End Ctrl+BackSpace Ctrl+Delete Ctrl+Space`,
	"darwin": `Command+H Command+M Command+Q Command+W Command+Tab Command+Space Command+Shift+3 Command+Shift+4 Command+Shift+5 Command+Shift+Q
		Command+A Command+C Command+V Command+X Command+Left Command+Right Command+Up Command+Down F11
		Control+Up Control+Down Control+Left Control+Right Control+Shift+Up Control+Shift+Down Control+1 Control+2 Control+3 Control+Space
		Control+A Control+B Control+D Control+E Control+F Control+H Control+K Control+L Control+N Control+O Control+P Control+T Control+V Control+Y
		Control+Command+D Control+Command+F Control+Command+Q Control+Command+Space Control+Command+Shift+3 Control+Command+Shift+4`,
}

func TestNoKeyIsTheSystemsOwnOrTakenTwiceOrOutOfReach(t *testing.T) {
	// These need Shift or AltGr on German and French keyboards.
	outOfReach := []fyne.KeyName{fyne.KeySlash, fyne.KeyBackslash, fyne.KeyLeftBracket, fyne.KeyRightBracket, fyne.KeySemicolon, fyne.KeyBackTick}
	for system, kept := range systemKeys {
		useKeyboard(t, system)
		s, taken := newPlayer(t).shell, strings.Fields(kept)
		var keys []fyne.KeyboardShortcut
		for key := range s.playKeys {
			keys = append(keys, key)
		}
		for _, menu := range s.menus.bar.Items {
			for _, item := range menu.Items {
				if key, has := item.Shortcut.(*desktop.CustomShortcut); has {
					keys = append(keys, key)
				}
			}
		}
		for _, key := range keys {
			typesASign := system == "darwin" && key.Mod()&fyne.KeyModifierAlt != 0
			if slices.Contains(taken, view.KeysOf(key)) || slices.Contains(outOfReach, key.Key()) || typesASign {
				t.Errorf("on %s, %s is not free", system, view.KeysOf(key))
			}
			taken = append(taken, view.KeysOf(key))
		}
	}
}
