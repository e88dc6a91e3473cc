package widgets

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
)

// area edits the text of an Entry that can be long, and draws only the rows in view.
// Fyne's own wrapping takes time by the square of a paragraph's length, at every key.
type area struct {
	widget.BaseWidget
	field  *Entry
	scroll *container.Scroll
	// lines is how many rows are in view at least. Given a most, it follows the text.
	lines, most int
	focused     bool
	// The selection lies between these two byte offsets.
	cursor, anchor int
	undo, redo     []edit
	wrapped        wrapped
}

// edit is one change to the text.
type edit struct {
	at                int
	removed, inserted string
}

func newArea(field *Entry, lines int) *area {
	a := &area{field: field, lines: lines}
	a.ExtendBaseWidget(a)
	a.scroll = container.NewVScroll(a)
	a.scroll.OnScrolled = func(fyne.Position) { a.Refresh() }
	return a
}

func (a *area) selection() (from, to int) {
	// The text is a public field, and may have been shortened from outside.
	length := len(a.field.Text)
	return min(a.cursor, a.anchor, length), min(max(a.cursor, a.anchor), length)
}

func (a *area) SelectedText() string {
	from, to := a.selection()
	return a.field.Text[from:to]
}

// SetText starts afresh, with nothing to undo.
func (a *area) SetText(text string) {
	a.undo, a.redo = nil, nil
	cursor := 0
	if a.focused {
		cursor = charStart(text, a.cursor)
	}
	a.change(text, cursor)
}

func (a *area) change(text string, cursor int) {
	changed := text != a.field.Text
	a.field.Text = text
	a.grow()
	a.moveTo(cursor, false)
	if changed && a.field.OnChanged != nil {
		a.field.OnChanged(text)
	}
}

func (a *area) moveTo(offset int, selecting bool) {
	a.cursor = offset
	if !selecting {
		a.anchor = offset
	}
	a.showCursor()
}

// replace puts text in place of the selection.
func (a *area) replace(text string) {
	from, _ := a.selection()
	// A slice of the text would keep all of that version in memory.
	e := edit{at: from, removed: strings.Clone(a.SelectedText()), inserted: text}
	if a.field.Disabled() || e.removed+e.inserted == "" {
		return
	}
	if last := len(a.undo) - 1; last >= 0 && e.continues(a.undo[last]) {
		a.undo[last].inserted += text
	} else {
		a.undo = append(a.undo, e)
	}
	a.redo = nil
	a.apply(e)
}

// continues reports more of the word being typed, which one undo takes back whole.
func (e edit) continues(last edit) bool {
	return e.removed == "" && last.inserted != "" && e.at == last.at+len(last.inserted) && !strings.ContainsAny(e.inserted, " \n")
}

func (a *area) apply(e edit) {
	text := a.field.Text
	a.change(text[:e.at]+e.inserted+text[e.at+len(e.removed):], e.at+len(e.inserted))
}

// reverse takes back the last edit of one list, and notes that in the other.
func (a *area) reverse(from, to *[]edit) {
	last := len(*from) - 1
	if last < 0 {
		return
	}
	e := (*from)[last]
	e.removed, e.inserted = e.inserted, e.removed
	if e.at > len(a.field.Text) || !strings.HasPrefix(a.field.Text[e.at:], e.removed) {
		return
	}
	*from, *to = (*from)[:last], append(*to, e)
	a.apply(e)
}

// Disabled keeps Tab off the area, which would be a second stop inside its field.
func (*area) Disabled() bool { return true }

func (*area) Disable() {}

func (*area) Enable() {}

func (a *area) FocusGained() {
	a.focused = true
	a.field.Refresh()
}

func (a *area) FocusLost() {
	a.focused = false
	a.field.Refresh()
}
