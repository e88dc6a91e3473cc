package widgets

import (
	"slices"
	"strings"
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

// wrapped is a text cut into rows at some width.
type wrapped struct {
	text  string
	width float32
	// starts has each row's byte offset.
	starts []int
}

// charWidths lets a whole text be wrapped at each key. A sum leaves out kerning, which the margin absorbs.
var charWidths = struct {
	ascii [utf8.RuneSelf]float32
	other map[rune]float32
}{other: make(map[rune]float32)}

func charWidth(char rune) float32 {
	if char < utf8.RuneSelf {
		if charWidths.ascii[char] == 0 {
			charWidths.ascii[char] = Body.Width(string(char))
		}
		return charWidths.ascii[char]
	}
	width, known := charWidths.other[char]
	if !known {
		width = Body.Width(string(char))
		charWidths.other[char] = width
	}
	return width
}

// rowStarts breaks after spaces, and inside a word only if it is wider than a row.
func rowStarts(text string, width float32) []int {
	starts := []int{0}
	var row, word float32
	rowStart, wordStart := 0, 0
	for i, char := range text {
		if char == '\n' {
			rowStart, wordStart, row, word = i+1, i+1, 0, 0
			starts = append(starts, rowStart)
			continue
		}
		advance := charWidth(char)
		// One space may hang in the margin, so that the next row starts with a word.
		hangs := char == ' ' && row <= width
		if row+advance > width && i > rowStart && !hangs {
			if wordStart == rowStart {
				wordStart, word = i, 0
			}
			rowStart, row = wordStart, word
			starts = append(starts, rowStart)
		}
		row, word = row+advance, word+advance
		if char == ' ' {
			wordStart, word = i+1, 0
		}
	}
	return starts
}

func (a *area) rows() wrapped {
	const narrowest = 40
	text, width := a.field.Text, max(narrowest, a.scroll.Size().Width-2*theme.InnerPadding())
	if a.wrapped.text != text || a.wrapped.width != width {
		a.wrapped = wrapped{text, width, rowStarts(text, width)}
	}
	return a.wrapped
}

func (w wrapped) rowAt(offset int) int {
	row, first := slices.BinarySearch(w.starts, offset)
	if first {
		return row
	}
	return row - 1
}

// row is a row's text without its line break.
func (w wrapped) row(row int) string {
	end := len(w.text)
	if row+1 < len(w.starts) {
		end = w.starts[row+1]
	}
	return strings.TrimSuffix(w.text[w.starts[row]:end], "\n")
}

// end is the last offset at which the cursor still shows in a row.
func (w wrapped) end(row int) int {
	if row+1 < len(w.starts) {
		return charStart(w.text, w.starts[row+1]-1)
	}
	return len(w.text)
}

// across is how far into a row an offset lies. One outside the row counts as its nearer end.
func (w wrapped) across(row, offset int) float32 {
	text := w.row(row)
	return Body.Width(text[:min(max(0, offset-w.starts[row]), len(text))])
}

// offsetAt is the place between characters nearest to a point. Beyond the rows lie the text's two ends.
func (w wrapped) offsetAt(row int, across float32) int {
	if row < 0 {
		return 0
	}
	if row >= len(w.starts) {
		return len(w.text)
	}
	for i, char := range w.row(row) {
		if offset := w.starts[row] + i; w.across(row, offset)+charWidth(char)/2 > across {
			return offset
		}
	}
	return w.end(row)
}

func (w wrapped) position(offset int) fyne.Position {
	row := w.rowAt(offset)
	return fyne.NewPos(w.across(row, offset), float32(row)*Body.lineHeight())
}

// charStart moves an offset back to the start of its character, or into the text.
func charStart(text string, offset int) int {
	offset = min(max(0, offset), len(text))
	for offset > 0 && offset < len(text) && !utf8.RuneStart(text[offset]) {
		offset--
	}
	return offset
}
