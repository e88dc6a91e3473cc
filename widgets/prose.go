package widgets

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"
)

// The styles of a story's prose.
var (
	Reading       = Style{18, storyFace, Plain}
	ReadingItalic = Style{18, storyItalicFace, Plain}
	ReadingBold   = Style{18, headingFace, Plain}
)

// Italic is the style in italics.
func (s Style) Italic() Style {
	s.face = fyne.TextStyle{Italic: true}
	return s
}

// Run is words in one style. One that is only a line break starts a paragraph.
type Run struct {
	Text  string
	Style Style
	// Link marks words that Linked draws, on one line.
	Link bool
}

// Prose wraps runs of one size to the width that it is given.
type Prose struct {
	widget.BaseWidget
	runs []Run

	placed        []placedRun
	width, height float32
}

type placedRun struct {
	Run
	at fyne.Position
}

// NewProse has no words yet.
func NewProse() *Prose {
	p := &Prose{}
	p.ExtendBaseWidget(p)
	return p
}

// Set changes the words.
func (p *Prose) Set(runs []Run) {
	if !slices.Equal(runs, p.runs) {
		p.runs, p.width = runs, 0
		relayout()
		p.Refresh()
	}
}

func (p *Prose) heightAt(width float32) float32 {
	if width <= 0 {
		return Reading.lineHeight()
	}
	if width != p.width {
		p.wrap(width)
	}
	return p.height
}

func (p *Prose) wrap(width float32) {
	const leading, paragraphGap = 2, 8
	pitch := Reading.lineHeight() + leading
	if len(p.runs) > 0 && p.runs[0].Text != "\n" {
		pitch = p.runs[0].Style.lineHeight() + leading
	}
	var at fyne.Position
	p.placed, p.width = nil, width
	for _, run := range p.runs {
		if run.Text == "\n" {
			at = fyne.NewPos(0, at.Y+pitch+paragraphGap)
			continue
		}
		if run.Link {
			run.Text = wrap(run.Text, run.Style, width, 1)[0]
			if at.X > 0 && at.X+run.Style.Width(run.Text) > width {
				at = fyne.NewPos(0, at.Y+pitch)
			}
			p.placed = append(p.placed, placedRun{run, at})
			at.X += run.Style.Width(run.Text)
			continue
		}
		for rest := run.Text; rest != ""; {
			line := firstLine(rest, run.Style, width-at.X)
			// A word is broken only on a line of its own.
			if at.X > 0 && len(line) < len(rest) && rest[len(line)] != ' ' {
				line = ""
			}
			if line != "" {
				p.placed = append(p.placed, placedRun{Run{Text: line, Style: run.Style}, at})
				at.X += run.Style.Width(line)
			}
			if len(line) < len(rest) {
				at = fyne.NewPos(0, at.Y+pitch)
			}
			rest = strings.TrimLeft(rest[len(line):], " ")
		}
	}
	p.height = at.Y + pitch
}

// CreateRenderer is for Fyne.
func (p *Prose) CreateRenderer() fyne.WidgetRenderer {
	var drawn []*canvas.Text
	least := func() fyne.Size { return fyne.NewSize(0, p.heightAt(p.Size().Width)) }
	return render(p, least, func(size fyne.Size) (objects []fyne.CanvasObject) {
		if size.Width <= 0 {
			return nil
		}
		p.heightAt(size.Width)
		for i, run := range p.placed {
			if i == len(drawn) {
				drawn = append(drawn, &canvas.Text{})
			}
			if run.Link {
				continue
			}
			write(drawn[i], run.Text, run.Style)
			drawn[i].Move(run.at)
			objects = append(objects, drawn[i])
		}
		return objects
	})
}
