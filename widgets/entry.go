package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// Entry is a text field that leaves Tab and Escape to the window.
type Entry struct {
	widget.Entry
	// PlaceHolder is ours to draw. For one in italics, Fyne would load all its fonts a second time.
	PlaceHolder string
	// After is small words at the right of a field of one line, such as "of 20", while its text leaves them room.
	After string
	// OnEnter runs on Enter; in a field of several lines, Shift+Enter starts another.
	OnEnter func()
	// OnEscape takes Escape from the window.
	OnEscape func()
	// OnLeft runs when the focus moves on.
	OnLeft func()
	// OnTyped runs when the player, and not the program, changes the text.
	OnTyped func(string)
	// TakesPaste, if given, reports that it has put a pasted text to another use.
	TakesPaste func(text string) bool
	// OnArrow takes the Up and Down keys as −1 and 1, for a field that picks from a list.
	OnArrow func(by int)
	// Figure marks a wide field that is read as a number, a sum or dice.
	Figure bool

	width                  float32
	shift, setting, typing bool
	faulty                 bool
	// unasked marks a number that the focus landed on by itself, which one Enter too many must not apply.
	unasked bool
	// area is set in a field of several lines, and in one whose line has grown long.
	area *area
}

// editor is what changes a field's text: its area, or else Fyne.
type editor interface {
	fyne.Focusable
	fyne.Shortcutable
	SetText(string)
	SelectedText() string
}

func (e *Entry) editor() editor {
	if e.area != nil {
		return e.area
	}
	return &e.Entry
}

// NewEntry makes a field of one line.
func NewEntry(placeholder string) *Entry {
	e := &Entry{}
	e.PlaceHolder, e.Wrapping = placeholder, fyne.TextWrap(fyne.TextTruncateClip)
	e.OnChanged = func(text string) {
		if e.tooLong(text) {
			e.useArea(len(string([]rune(text)[:e.CursorTextOffset()])))
		}
		e.typing = !e.setting
		if e.typing && e.OnTyped != nil {
			e.OnTyped(text)
		}
		// A field is emptied once its text is taken.
		if e.typing || text == "" {
			noteInput(canvasOf(e))
		}
	}
	e.ExtendBaseWidget(e)
	return e
}

// NewNumberEntry makes a narrow field, whose number is replaced by typing.
func NewNumberEntry(text string) *Entry {
	e := NewEntry("")
	e.Text, e.width = text, 50
	return e
}

// NewNotesEntry makes a field of several lines.
func NewNotesEntry(placeholder string, lines int) *Entry {
	e := NewEntry(placeholder)
	e.MultiLine, e.Wrapping = true, fyne.TextWrapWord
	e.area = newArea(e, lines)
	return e
}

// NewGrowingEntry makes a field that is as tall as its text, up to so many lines.
func NewGrowingEntry(placeholder string, most int) *Entry {
	e := NewNotesEntry(placeholder, 1)
	e.area.most = most
	return e
}

// Set changes the text, leaving the cursor alone if it is already that.
func (e *Entry) Set(text string) {
	if e.Text != text {
		e.setting = true
		e.SetText(text)
		e.setting = false
	}
}

// SetText changes the text as if it were typed.
func (e *Entry) SetText(text string) {
	if e.tooLong(text) {
		e.useArea(0)
	}
	e.editor().SetText(text)
}

// SetPlaceHolder changes the words shown while the field is empty.
func (e *Entry) SetPlaceHolder(text string) { update(e, &e.PlaceHolder, text) }

// Fault rings a field of one line whose text cannot be taken, or takes the ring away.
func (e *Entry) Fault(faulty bool) { update(e, &e.faulty, faulty) }

// SelectedText is empty if nothing is selected.
func (e *Entry) SelectedText() string { return e.editor().SelectedText() }

// CreateRenderer is for Fyne.
func (e *Entry) CreateRenderer() fyne.WidgetRenderer {
	if e.area != nil {
		return e.area.frame()
	}
	return &lineRenderer{WidgetRenderer: e.Entry.CreateRenderer(), field: e, wheel: newWheel(e)}
}

// HasTyping reports words typed since the focus came, which are the field's own to undo.
func (e *Entry) HasTyping() bool { return e.typing && e.width == 0 }

// MinSize is for Fyne.
func (e *Entry) MinSize() fyne.Size {
	if e.area != nil && e.area.most > 0 {
		return fyne.NewSize(controlHeight, heightOfRows(e.area.lines))
	}
	return e.Entry.MinSize().Max(fyne.NewSize(e.width, controlHeight))
}

// AcceptsTab is for Fyne.
func (*Entry) AcceptsTab() bool { return false }

// KeyDown is for Fyne.
func (e *Entry) KeyDown(key *fyne.KeyEvent) {
	defer keyDown(e, key)
	e.shift = e.shift || isShift(key)
	if e.area == nil {
		e.Entry.KeyDown(key)
	}
}

// KeyUp is for Fyne.
func (e *Entry) KeyUp(key *fyne.KeyEvent) {
	keyUp(key)
	e.shift = e.shift && !isShift(key)
	if e.area == nil {
		e.Entry.KeyUp(key)
	}
}

func isShift(key *fyne.KeyEvent) bool {
	return key.Name == desktop.KeyShiftLeft || key.Name == desktop.KeyShiftRight
}

// TypedKey is for Fyne.
func (e *Entry) TypedKey(key *fyne.KeyEvent) {
	enter := isEnter(key)
	startsLine := e.MultiLine && (e.OnEnter == nil || e.shift)
	UseKeyboard(canvasOf(e), true)
	switch {
	case enter && !startsLine && Repeats(key.Name):
	case enter && e.unasked:
		if stage := stageOf(e); stage != nil {
			stage.sayHint(e, "Type a number, then Enter.")
		}
	case key.Name == fyne.KeyEscape && e.OnEscape != nil:
		e.OnEscape()
	case key.Name == fyne.KeyEscape:
		Escape(canvasOf(e))
	case key.Name == fyne.KeyUp && e.OnArrow != nil:
		e.OnArrow(-1)
	case key.Name == fyne.KeyDown && e.OnArrow != nil:
		e.OnArrow(1)
	case enter && e.OnEnter != nil && !startsLine:
		defer noteInput(canvasOf(e))
		e.OnEnter()
		// A number that stays is replaced by the next one typed.
		e.selectNumber()
	case enter && !e.MultiLine && stageOf(e) != nil && stageOf(e).onEnter != nil:
		stageOf(e).onEnter()
	default:
		e.ask()
		e.editor().TypedKey(key)
	}
}

// TypedRune is for Fyne.
func (e *Entry) TypedRune(char rune) {
	e.ask()
	e.editor().TypedRune(char)
}

// TypedShortcut passes on the window's keys for larger text, which Fyne gives only to the field.
func (e *Entry) TypedShortcut(shortcut fyne.Shortcut) {
	if paste, is := shortcut.(*fyne.ShortcutPaste); is && e.TakesPaste != nil && e.TakesPaste(paste.Clipboard.Content()) {
		return
	}
	custom, isCustom := shortcut.(*desktop.CustomShortcut)
	window, listens := canvasOf(e).(fyne.Shortcutable)
	if isCustom && listens && (custom.KeyName == fyne.KeyPlus || custom.KeyName == fyne.KeyEqual) {
		window.TypedShortcut(shortcut)
		return
	}
	e.editor().TypedShortcut(shortcut)
}

func (e *Entry) ask() {
	if stage := stageOf(e); e.unasked && stage != nil {
		stage.hideHint(e)
	}
	e.unasked = false
}

// FocusGained is for Fyne.
func (e *Entry) FocusGained() {
	e.editor().FocusGained()
	bringIntoView(e)
	if e.Figure && e.Text != "" {
		e.TypedShortcut(&fyne.ShortcutSelectAll{})
	}
	e.selectNumber()
}

// MouseUp is for Fyne.
func (e *Entry) MouseUp(event *desktop.MouseEvent) {
	e.ask()
	e.Entry.MouseUp(event)
	e.selectNumber()
}

func (e *Entry) selectNumber() {
	if e.width > 0 && e.Text != "" {
		e.TypedShortcut(&fyne.ShortcutSelectAll{})
	}
}

// FocusLost is for Fyne.
func (e *Entry) FocusLost() {
	e.shift, e.typing = false, false
	e.ask()
	e.editor().FocusLost()
	if e.OnLeft != nil {
		e.OnLeft()
	}
}

// Stepper puts buttons for one less and one more around a number field.
func Stepper(field *Entry, step func(by int)) *fyne.Container {
	return Row(2,
		NewIconButton(theme.ContentRemoveIcon(), "", func() { step(-1) }).As(Ordinary),
		field,
		NewIconButton(theme.ContentAddIcon(), "", func() { step(1) }).As(Ordinary))
}

// ToEnd puts the cursor after the text.
func (e *Entry) ToEnd() { e.editor().TypedKey(&fyne.KeyEvent{Name: fyne.KeyPageDown}) }
