package widgets

import (
	"runtime"
	"strings"
	"unicode"
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

func (a *area) TypedRune(char rune) { a.replace(string(char)) }

func (a *area) TypedKey(key *fyne.KeyEvent) { a.press(key.Name, a.field.shift, false) }

// press takes a key, which with far goes by words or to the text's ends.
func (a *area) press(key fyne.KeyName, selecting, far bool) {
	from, to := a.selection()
	switch {
	case key == fyne.KeyReturn || key == fyne.KeyEnter:
		if a.field.MultiLine {
			a.replace("\n")
		}
	case key == fyne.KeyBackspace || key == fyne.KeyDelete:
		if from == to {
			a.anchor = a.destination(key, far)
		}
		a.replace("")
	case key == fyne.KeyLeft && from < to && !selecting:
		a.moveTo(from, false)
	case key == fyne.KeyRight && from < to && !selecting:
		a.moveTo(to, false)
	default:
		if offset := a.destination(key, far); offset >= 0 {
			a.moveTo(offset, selecting)
		}
	}
}

// destination is where a key leads, or −1 for one that leads nowhere.
func (a *area) destination(key fyne.KeyName, far bool) int {
	rows := a.rows()
	cursor := charStart(rows.text, a.cursor)
	row := rows.rowAt(cursor)
	back, on := key == fyne.KeyLeft || key == fyne.KeyBackspace, key == fyne.KeyRight || key == fyne.KeyDelete
	switch {
	case back && far:
		return wordStart(rows.text, len(strings.TrimRightFunc(rows.text[:cursor], betweenWords)))
	case on && far:
		return wordEnd(rows.text, len(rows.text)-len(strings.TrimLeftFunc(rows.text[cursor:], betweenWords)))
	case back:
		return charStart(rows.text, cursor-1)
	case on:
		_, size := utf8.DecodeRuneInString(rows.text[cursor:])
		return cursor + size
	case key == fyne.KeyUp:
		return rows.offsetAt(row-1, rows.across(row, cursor))
	case key == fyne.KeyDown:
		return rows.offsetAt(row+1, rows.across(row, cursor))
	case key == fyne.KeyPageUp, key == fyne.KeyHome && far:
		return 0
	case key == fyne.KeyPageDown, key == fyne.KeyEnd && far:
		return len(rows.text)
	case key == fyne.KeyHome:
		return rows.starts[row]
	case key == fyne.KeyEnd:
		return rows.end(row)
	}
	return -1
}

func inWord(char rune) bool       { return unicode.In(char, unicode.L, unicode.N, unicode.M) }
func betweenWords(char rune) bool { return !inWord(char) }

func wordStart(text string, offset int) int { return len(strings.TrimRightFunc(text[:offset], inWord)) }

func wordEnd(text string, offset int) int {
	return len(text) - len(strings.TrimLeftFunc(text[offset:], inWord))
}

var unixBreaks = strings.NewReplacer("\r\n", "\n", "\r", "\n")

func (a *area) TypedShortcut(shortcut fyne.Shortcut) {
	switch s := shortcut.(type) {
	case *fyne.ShortcutSelectAll:
		a.anchor = 0
		a.moveTo(len(a.field.Text), true)
	case *fyne.ShortcutCopy:
		a.copyTo(s.Clipboard)
	case *fyne.ShortcutCut:
		a.copyTo(s.Clipboard)
		a.replace("")
	case *fyne.ShortcutPaste:
		a.paste(s.Clipboard.Content())
	case *fyne.ShortcutUndo:
		a.reverse(&a.undo, &a.redo)
	case *fyne.ShortcutRedo:
		a.reverse(&a.redo, &a.undo)
	case *desktop.CustomShortcut:
		a.chord(s)
	}
}

func (a *area) paste(text string) {
	text = unixBreaks.Replace(text)
	if !a.field.MultiLine {
		text = strings.ReplaceAll(text, "\n", " ")
	}
	a.replace(text)
}

func (a *area) copyTo(clipboard fyne.Clipboard) {
	if selected := a.SelectedText(); selected != "" {
		clipboard.SetContent(selected)
	}
}

// macEnds are the keys that the arrows stand for when Command is held.
var macEnds = map[fyne.KeyName]fyne.KeyName{
	fyne.KeyLeft: fyne.KeyHome, fyne.KeyRight: fyne.KeyEnd, fyne.KeyUp: fyne.KeyPageUp, fyne.KeyDown: fyne.KeyPageDown,
}

func (a *area) chord(keys *desktop.CustomShortcut) {
	selecting, held := keys.Modifier&fyne.KeyModifierShift != 0, keys.Modifier&^fyne.KeyModifierShift
	mac := runtime.GOOS == "darwin"
	switch {
	case mac && held == fyne.KeyModifierSuper:
		a.press(macEnds[keys.KeyName], selecting, false)
	case mac && held == fyne.KeyModifierAlt, !mac && held == fyne.KeyModifierControl:
		a.press(keys.KeyName, selecting, true)
	}
}
