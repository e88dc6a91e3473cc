package widgets

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
)

// Term is one line of a number's explanation.
type Term struct {
	Source, Amount string
	// Working shows how an amount that stands for many was reached.
	Working string
}

// Figure is an underlined number that shows its parts when pointed at, clicked or focused.
type Figure struct {
	control
	text  string
	style Style
	name  string
	terms func() []Term
}

// NewFigure makes a number in a style.
func NewFigure(style Style) *Figure {
	f := &Figure{style: style, terms: func() []Term { return nil }}
	f.extend(f, nil)
	f.drawHint = f.explanation
	return f
}

// Set gives the number, what it is called and its parts.
func (f *Figure) Set(name, text string, terms []Term) {
	f.SetLater(name, text, func() []Term { return terms })
}

// SetLater is Set for terms that are worth working out only when asked for.
func (f *Figure) SetLater(name, text string, terms func() []Term) {
	f.name, f.terms = name, terms
	update(f, &f.text, text)
}

// SetInk changes the number's colour.
func (f *Figure) SetInk(ink Ink) { update(f, &f.style, f.style.In(ink)) }

// Cursor is for Fyne.
func (*Figure) Cursor() desktop.Cursor { return desktop.PointerCursor }

func (f *Figure) explanation() fyne.CanvasObject {
	const mostLines = 16
	line := func(source, amount string, style Style) fyne.CanvasObject {
		return Row(24, Grow(NewLabel(source, style)), NewLabel(amount, style.Bold()))
	}
	style, lines := Small.In(Plain), Column(2)
	var pairs []string
	terms := f.terms()
	for _, term := range terms {
		pairs = append(pairs, term.Source+":\u00a0"+term.Amount)
	}
	if len(terms) > mostLines {
		lines.Objects = append(lines.Objects, Wide(2*hintWidth, NewText(strings.Join(pairs, "  ·  "), style)))
	} else {
		for _, term := range terms {
			lines.Objects = append(lines.Objects, line(term.Source, term.Amount, style))
			if term.Working != "" {
				lines.Objects = append(lines.Objects, Wide(hintWidth, NewText(term.Working, Small)))
			}
		}
	}
	if len(terms) == 0 {
		lines.Objects = append(lines.Objects, NewLabel("Nothing changes it.", Small))
	}
	return Column(4, lines, Rule(), line(f.name, f.text, Caption.In(Gold)))
}

func (f *Figure) least() fyne.Size {
	return fyne.NewSize(f.style.measure(f.text).Width+4, f.style.lineHeight())
}

// CreateRenderer is for Fyne.
func (f *Figure) CreateRenderer() fyne.WidgetRenderer {
	text, line, over := &canvas.Text{}, &canvas.Rectangle{}, &canvas.Rectangle{}
	return render(f, f.least, func(size fyne.Size) []fyne.CanvasObject {
		writeCentred(text, f.text, f.style, size)
		paint(line, Line, noInk, 0, 0)
		place(line, text.Position().X, text.Position().Y+text.Size().Height*0.88, text.Size().Width, 1)
		f.drawState(over, size.AddWidthHeight(4, 2), 4)
		over.Move(fyne.NewPos(-2, -1))
		return []fyne.CanvasObject{over, text, line}
	})
}
