package widgets

import (
	"strings"
	"testing"
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"
	"pgregory.net/rapid"
)

func notes(t *testing.T, text string) *Entry {
	test.NewTempApp(t).Settings().SetTheme(NewTheme(AlwaysDark))
	field := NewNotesEntry("", 4)
	field.Set(text)
	window := test.NewTempWindow(t, field)
	window.Resize(fyne.NewSize(300, 120))
	window.Canvas().Focus(field)
	return field
}

func drawnText(field *Entry) (all string) {
	for _, o := range test.WidgetRenderer(field.area).Objects() {
		if text, is := o.(*canvas.Text); is {
			all += text.Text
		}
	}
	return all
}

func pressKeys(field *Entry, keys ...fyne.KeyName) {
	for _, key := range keys {
		field.TypedKey(&fyne.KeyEvent{Name: key})
	}
}

func TestKeysEditNotesWhereTheCursorIs(t *testing.T) {
	field := notes(t, "Łoś\nsecond")
	pressKeys(field, fyne.KeyEnd, fyne.KeyBackspace, fyne.KeyHome, fyne.KeyDown, fyne.KeyDelete)
	test.Type(field, "S")
	pressKeys(field, fyne.KeyPageDown, fyne.KeyReturn)
	test.Type(field, "one two")
	field.TypedShortcut(&fyne.ShortcutUndo{})
	if field.Text != "Ło\nSecond\none" {
		t.Errorf("it holds %q", field.Text)
	}
}

func TestTheMouseSelectsAWordAndPlacesTheCursor(t *testing.T) {
	field := notes(t, "first\nthe ferryman waits")
	at := fyne.PointEvent{Position: fyne.NewPos(70, heightOfRows(1))}
	field.area.DoubleTapped(&at)
	if got := field.SelectedText(); got != "ferryman" {
		t.Errorf("it selects %q", got)
	}
	at.Position.X = 280
	field.area.MouseDown(&desktop.MouseEvent{PointEvent: at, Button: desktop.MouseButtonPrimary})
	test.Type(field, "!")
	if !strings.HasSuffix(field.Text, "ferryman waits!") {
		t.Errorf("it holds %q", field.Text)
	}
}

func TestALongNoteIsCopiedWholeAndDrawsOnlyWhatIsInView(t *testing.T) {
	text := strings.Repeat("w", 100_000) + " end"
	field, clipboard := notes(t, text), test.NewClipboard()
	field.TypedShortcut(&fyne.ShortcutSelectAll{})
	field.TypedShortcut(&fyne.ShortcutCopy{Clipboard: clipboard})
	drawn := drawnText(field)
	if clipboard.Content() != text || len(drawn) > 500 || !strings.HasSuffix(drawn, "end") {
		t.Errorf("it copied %d characters, and draws %s", len(clipboard.Content()), drawn)
	}
}

func TestAnyEditsKeepRowsInTheFieldAndCanBeUndone(t *testing.T) {
	field, clipboard := notes(t, ""), test.NewClipboard()
	texts := rapid.StringOf(rapid.SampledFrom([]rune("WWWiiś李   \n")))
	keys := rapid.SampledFrom([]fyne.KeyName{
		fyne.KeyLeft, fyne.KeyRight, fyne.KeyUp, fyne.KeyDown, fyne.KeyHome, fyne.KeyEnd, fyne.KeyBackspace, fyne.KeyDelete,
	})
	rapid.Check(t, func(t *rapid.T) {
		original := texts.Draw(t, "original")
		field.SetText(original)
		t.Repeat(map[string]func(*rapid.T){
			"key": func(t *rapid.T) {
				field.area.press(keys.Draw(t, "key"), rapid.Bool().Draw(t, "selecting"), rapid.Bool().Draw(t, "far"))
			},
			"paste": func(t *rapid.T) {
				clipboard.SetContent(texts.Draw(t, "pasted"))
				field.TypedShortcut(&fyne.ShortcutPaste{Clipboard: clipboard})
			},
			"undo": func(*rapid.T) { field.TypedShortcut(&fyne.ShortcutUndo{}) },
			"redo": func(*rapid.T) { field.TypedShortcut(&fyne.ShortcutRedo{}) },
		})
		rows := field.area.rows()
		for row := range rows.starts {
			if text := rows.row(row); !utf8.ValidString(text) || Body.Width(text) > field.Size().Width {
				t.Fatalf("a row is %q", text)
			}
		}
		for range len(field.area.undo) {
			field.TypedShortcut(&fyne.ShortcutUndo{})
		}
		if field.Text != original {
			t.Fatalf("undone, it holds %q", field.Text)
		}
	})
}

func TestAFieldOfOneLineTakesALongPasteAndTypingGoesOnAfterIt(t *testing.T) {
	test.NewTempApp(t).Settings().SetTheme(NewTheme(AlwaysDark))
	field, clipboard := NewEntry(""), test.NewClipboard()
	window := test.NewTempWindow(t, field)
	window.Resize(fyne.NewSize(300, 45))
	window.Canvas().Focus(field)
	test.Type(field, "()")
	pressKeys(field, fyne.KeyLeft)
	pasted := strings.Repeat("ś ", 2000)
	clipboard.SetContent(pasted)
	field.TypedShortcut(&fyne.ShortcutPaste{Clipboard: clipboard})
	test.Type(field, "!")
	pressKeys(field, fyne.KeyReturn)
	if field.Text != "("+pasted+"!)" || !strings.HasSuffix(drawnText(field), "!)") {
		t.Errorf("it ends in %q, and draws %q", field.Text[len(field.Text)-9:], drawnText(field))
	}
}
