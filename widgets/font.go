package widgets

import (
	"strings"

	"fyne.io/fyne/v2"
)

// commonSigns are those beyond Latin-1 that the program's own words use.
const commonSigns = "–—‘’“”…−"

// mayLack is false for a character that the style's font is known to have.
func (s Style) mayLack(char rune) bool {
	if char >= '0' && char <= '9' {
		// The headings' font leaves figures to the fallback.
		return s.face == headingFace
	}
	latin := (char >= ' ' && char <= '~') || (char >= '\u00a0' && char <= 'ÿ' && char != '\u00ad')
	return !latin && !strings.ContainsRune(commonSigns, char)
}

// source names the font outright for text that needs no fallback, and is otherwise nil.
// For each style that it is asked for, Fyne loads another copy of all its fallback fonts, some 6 MB.
func (s Style) source(text string) fyne.Resource {
	// Fyne's own menus and fields load the regular style in any case.
	if s.face == (fyne.TextStyle{}) || strings.ContainsFunc(text, s.mayLack) {
		return nil
	}
	return unbowedTheme{}.Font(s.face)
}

func (s Style) measure(text string) fyne.Size {
	size, _ := fyne.CurrentApp().Driver().RenderedTextSize(text, s.size, s.face, s.source(text))
	return size
}
