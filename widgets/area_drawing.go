package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
)

func heightOfRows(rows int) float32 { return float32(rows)*Body.lineHeight() + 2*theme.InnerPadding() }

// frame draws the field around the area.
func (a *area) frame() fyne.WidgetRenderer {
	box, wheel := &canvas.Rectangle{}, newWheel(a.field)
	least := func() fyne.Size { return fyne.NewSize(controlHeight, heightOfRows(a.lines)) }
	return render(a.field, least, func(size fyne.Size) []fyne.CanvasObject {
		border := theme.ColorNameInputBorder
		if a.focused {
			border = theme.ColorNamePrimary
		}
		box.FillColor, box.StrokeColor = theme.Color(theme.ColorNameInputBackground), theme.Color(border)
		box.StrokeWidth, box.CornerRadius = theme.InputBorderSize(), theme.InputRadiusSize()
		box.Resize(size)
		wheel.Resize(size)
		a.scroll.Resize(size)
		a.grow()
		a.scroll.Refresh()
		return []fyne.CanvasObject{box, a.scroll, wheel}
	})
}

// grow fits a growing field to its text, at the width that it has.
func (a *area) grow() {
	if a.most == 0 || a.scroll.Size().IsZero() {
		return
	}
	rows, _ := a.shown()
	if lines := min(len(rows.starts), a.most); lines != a.lines {
		a.lines = lines
		relayout()
	}
}

// showCursor scrolls no further than it must.
func (a *area) showCursor() {
	if a.scroll.Size().IsZero() {
		return
	}
	top := float32(a.rows().rowAt(a.cursor)) * Body.lineHeight()
	lowest := top + heightOfRows(1) - a.scroll.Size().Height
	a.scroll.Offset.Y = min(max(a.scroll.Offset.Y, lowest), top)
	a.scroll.Refresh()
}

func (a *area) least() fyne.Size {
	if a.scroll.Size().IsZero() {
		return fyne.Size{}
	}
	return fyne.NewSize(0, heightOfRows(len(a.rows().starts)))
}

// shown is the rows to draw, and their style.
func (a *area) shown() (wrapped, Style) {
	rows := a.rows()
	if rows.text != "" {
		return rows, Body
	}
	hint := a.field.PlaceHolder
	return wrapped{text: hint, starts: rowStarts(hint, rows.width)}, Quoted.In(Dim)
}

func (a *area) CreateRenderer() fyne.WidgetRenderer {
	var texts []*canvas.Text
	var marks []*canvas.Rectangle
	caret := &canvas.Rectangle{}
	return render(a, a.least, func(fyne.Size) (objects []fyne.CanvasObject) {
		if a.scroll.Size().IsZero() {
			return nil
		}
		rows, style := a.shown()
		margin, height := theme.InnerPadding(), Body.lineHeight()
		first := max(0, int((a.scroll.Offset.Y-margin)/height))
		inView := min(int(a.scroll.Size().Height/height)+2, len(rows.starts)-first)
		from, to := a.selection()
		for i := range inView {
			if i == len(texts) {
				texts, marks = append(texts, &canvas.Text{}), append(marks, &canvas.Rectangle{})
			}
			row := first + i
			top := margin + float32(row)*height
			if from < to && a.focused {
				left := rows.across(row, from)
				marks[i].FillColor = theme.Color(theme.ColorNameSelection)
				place(marks[i], margin+left, top, rows.across(row, to)-left, height)
				objects = append(objects, marks[i])
			}
			write(texts[i], rows.row(row), style)
			texts[i].Move(fyne.NewPos(margin, top))
			objects = append(objects, texts[i])
		}
		if a.focused {
			at := a.rows().position(a.cursor)
			caret.FillColor = theme.Color(theme.ColorNamePrimary)
			place(caret, margin+at.X, margin+at.Y, 2, height)
			objects = append(objects, caret)
		}
		return objects
	})
}
