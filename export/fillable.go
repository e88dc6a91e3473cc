package export

import (
	"strings"
	"unicode/utf8"

	"unbowed/rules/character"
	"unbowed/rules/kit"
	"unbowed/rules/paper"
	"unbowed/rules/words"
)

// On the ordinary sheet a field is set as a character, as a tick box is, so that it wraps with its words.

// firstFieldChar begins ten planes of Unicode that have no characters.
const firstFieldChar = 0x40000

func (t *typesetter) fieldChar(f field) string {
	t.fields = append(t.fields, f)
	return string(rune(firstFieldChar + len(t.fields) - 1))
}

func (t *typesetter) fieldOf(char rune) (field, bool) {
	if at := int(char - firstFieldChar); at >= 0 && at < len(t.fields) {
		return t.fields[at], true
	}
	return field{}, false
}

// inlineGap parts a field from what follows it.
const inlineGap = 0.7

func (f field) glyph(char rune, s style) glyph {
	f.size, f.height, f.radius = s.size, s.leading()*0.9, 0.5
	f.width = f.height
	if f.kind == numberField {
		f.width = f.figuresWidth()
	}
	return glyph{char: char, style: s, width: f.width + inlineGap, field: &f}
}

func (l *sheetLayout) fillable() bool { return l.unplaced != nil }

// live is the field of a count, or else what a sheet without fields has in its place.
func (l *sheetLayout) live(kind character.CountKind, of kit.ID, otherwise string) string {
	if !l.fillable() {
		return otherwise
	}
	var text strings.Builder
	for _, f := range l.unplaced.count(kind, of) {
		text.WriteString(l.inline(f))
	}
	return text.String()
}

func (l *sheetLayout) inline(f paper.Field) (text string) {
	widgets := l.unplaced.widgets(f)
	for i, w := range widgets {
		text += l.fieldChar(w)
		if w.kind == tickField && f.Boxes != nil {
			text += f.Boxes[i] + " " + words.When(i == len(widgets)-1, "then "+f.Boxes[i+1])
		}
	}
	spent := f.Kind == character.UseCount || f.Kind == character.ChargeCount
	return text + words.When(spent && widgets[0].kind == numberField, "spent of "+f.MostText())
}

// fieldBox lets a field fill a pencil's box under its name. It reports whether the value was a field.
func (l *sheetLayout) fieldBox(p *page, at point, width, height float64, f figure) bool {
	const nameHeight = 3.3
	char, _ := utf8.DecodeRuneInString(f.value)
	w, isField := l.fieldOf(char)
	if !isField {
		return false
	}
	l.set(run{f.name, boxNameStyle}).drawCentred(p, at.x+width/2, at.y+2.4)
	w.width, w.height, w.size, w.radius = width, height-nameHeight, 11, 1.2
	w.size *= min(1, width/w.figuresWidth())
	p.field(w, point{at.x, at.y + nameHeight})
	return true
}

// labelledFields run on, each after its label.
func (l *sheetLayout) labelledFields(fields []paper.Field) []row {
	var all []figure
	for _, f := range fields {
		all = append(all, figure{f.Label, l.inline(f) + words.When(f.Capped && boxesOf(f) == 0, "of\u00a0"+f.MostText())})
	}
	return append([]row{gap(0.5)}, l.figures(l.columnWidth(2), labelStyle, bodyStyle, all...)...)
}

// otherFields has those that found no place in the other blocks, and so is made after them.
func (l *sheetLayout) otherFields() block {
	notes := fieldRows{l.flow, l.unplaced, l.columnWidth(2), fingerHeight, bodyStyle}.notes(18)
	rows := l.labelledFields(l.unplaced.take(func(paper.Field) bool { return true }))
	return block{title: "In play, with notes for the journal", side: rightColumn, rows: append(rows, notes)}
}
