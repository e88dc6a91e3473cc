package export

import (
	"strings"
	"unicode"

	"unbowed/rules/character"
	"unbowed/rules/words"
)

// trimmed drops the blank lines at the end, which would spill onto empty pages.
func trimmed(text string) string { return strings.TrimRightFunc(words.Visible(text), unicode.IsSpace) }

func (l *sheetLayout) whoTheyAre() block {
	b := block{title: "Who they are", side: rightColumn}
	for _, detail := range character.Details() {
		text := trimmed(l.s.Character.Details[detail])
		told := !headsSheet(detail, words.OneLine(text))
		if told && (text != "" || l.blank) {
			b.rows = append(b.rows, l.named(detail.Name(), text)...)
		}
	}
	if text := trimmed(l.s.Character.Background); text != "" {
		b.rows = append(b.rows, l.titled("Background", text)...)
	}
	return b
}

func (l *sheetLayout) notes() block {
	b := block{title: "Notes", side: rightColumn, spare: 3, rows: l.prose(l.columnWidth(2), l.s.Character.Notes)}
	for _, note := range l.s.Character.Notebook {
		b.rows = append(b.rows, l.titled(note.Heading(), note.Text)...)
	}
	return b
}

// titled is prose under a title, which a column never ends with.
func (l *sheetLayout) titled(title, text string) []row {
	width := l.columnWidth(2)
	space := gap(0.8)
	space.heldToNext = true
	rows := append([]row{space}, l.paragraph(width, run{words.OneLine(title), nameStyle})...)
	prose := l.prose(width, text)
	rows[len(rows)-1].heldToNext = len(prose) > 0
	return append(rows, prose...)
}
