package widgets

import (
	"strings"

	"unbowed/assets/direction"

	"fyne.io/fyne/v2"
)

// commonSigns are those beyond Latin-1 that the program's own words use.
const commonSigns = "–—‘’“”…−→"

// mayLack is false for a character that each of our fonts is known to have.
func mayLack(char rune) bool {
	latin := (char >= ' ' && char <= '~') || (char >= '\u00a0' && char <= 'ÿ' && char != '\u00ad')
	return !latin && !strings.ContainsRune(commonSigns, char)
}

// source names the font outright for text that needs no fallback, and is otherwise nil.
// For each style that it is asked for, Fyne loads another copy of all its fallback fonts, some 6 MB.
func (s Style) source(text string) fyne.Resource {
	// Fyne's own menus and fields load the regular style in any case.
	if s.face == (fyne.TextStyle{}) || strings.ContainsFunc(text, mayLack) {
		return nil
	}
	return unbowedTheme{}.Font(s.face)
}

// measured remembers sizes, since a layout asks for the same ones many times and Fyne's own cache is slow to ask.
var measured = make(map[styledText]fyne.Size)

type styledText struct {
	size float32
	face fyne.TextStyle
	text string
}

func (s Style) measure(text string) fyne.Size {
	const mostKept, longestKept = 2000, 200
	key := styledText{s.size, s.face, text}
	size, known := measured[key]
	if known {
		return size
	}
	size, _ = fyne.CurrentApp().Driver().RenderedTextSize(direction.ForScreen(text), s.size, s.face, s.source(text))
	if len(measured) >= mostKept {
		clear(measured)
	}
	if len(text) <= longestKept {
		measured[key] = size
	}
	return size
}
