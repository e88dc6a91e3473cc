package widgets

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"
)

// Style is how text looks. Sizes are whole, since Fyne spaces letters for the next whole size.
type Style struct {
	size float32
	face fyne.TextStyle
	ink  Ink
}

var boldFace = fyne.TextStyle{Bold: true}

// The styles.
var (
	Title     = Style{26, headingFace, Plain}
	Banner    = Style{42, headingFace, Gold}
	PageTitle = Style{23, headingFace, Gold}
	Heading   = Style{17, headingFace, Gold}
	Large     = Style{25, boldFace, Plain}
	Score     = Style{19, boldFace, Plain}
	Body      = Style{14, fyne.TextStyle{}, Plain}
	Strong    = Style{14, boldFace, Plain}
	Quoted    = Style{14, fyne.TextStyle{Italic: true}, Plain}
	Caption   = Style{13, boldFace, Plain}
	Small     = Style{13, fyne.TextStyle{}, Dim}
	// Overline is for a few capitals over what they introduce.
	Overline = Style{11, boldFace, Dim}
)

// In is the style in another ink.
func (s Style) In(ink Ink) Style {
	s.ink = ink
	return s
}

// Bold is the style in bold.
func (s Style) Bold() Style {
	s.face = boldFace
	return s
}

// Width is that of one line of text.
func (s Style) Width(text string) float32 { return s.measure(text).Width }

// Fit shortens a text to one line of a width.
func (s Style) Fit(text string, width float32) string {
	return strings.Join(wrap(text, s, width, 1), "")
}

func (s Style) lineHeight() float32 { return s.measure("M").Height }

// Text is words with no padding, whose height is known for any width.
type Text struct {
	widget.BaseWidget
	text  string
	style Style
	align fyne.TextAlign
	wraps bool
	most  int

	lines     []string
	linesFit  float32
	linesHold bool
}

// NewLabel is one line at its natural width.
func NewLabel(text string, style Style) *Text {
	t := &Text{text: text, style: style}
	t.ExtendBaseWidget(t)
	return t
}

// NewText wraps to the width that it is given.
func NewText(text string, style Style) *Text {
	t := NewLabel(text, style)
	t.wraps = true
	return t
}

// Lines ends the text with an ellipsis after that many lines.
func (t *Text) Lines(most int) *Text {
	t.most = most
	return t
}

// FitLines keeps the text to the lines that a height holds, and at least one.
func (t *Text) FitLines(height float32) {
	most := max(1, int(height/t.style.lineHeight()))
	t.linesHold = t.linesHold && most == t.most
	update(t, &t.most, most)
}

// Aligned sets the text to one side, or the middle.
func (t *Text) Aligned(align fyne.TextAlign) *Text {
	t.align = align
	return t
}

// Set changes the words.
func (t *Text) Set(text string) {
	t.linesHold = t.linesHold && text == t.text
	update(t, &t.text, text)
}

// Say changes the words, and hides the text while there are none.
func (t *Text) Say(text string) {
	t.Set(text)
	Reveal(text != "", t)
}

// Restyle changes the look.
func (t *Text) Restyle(style Style) {
	t.linesHold = t.linesHold && style == t.style
	update(t, &t.style, style)
}

func (t *Text) linesAt(width float32) []string {
	if !t.wraps {
		return []string{t.text}
	}
	if !t.linesHold || t.linesFit != width {
		t.lines, t.linesFit, t.linesHold = wrap(t.text, t.style, width, t.most), width, true
	}
	return t.lines
}

func (t *Text) heightAt(width float32) float32 {
	if t.most == 1 || width <= 0 {
		return t.style.lineHeight()
	}
	return float32(len(t.linesAt(width))) * t.style.lineHeight()
}

func (t *Text) least() fyne.Size {
	if t.wraps {
		return fyne.NewSize(0, t.heightAt(t.Size().Width))
	}
	return fyne.NewSize(t.style.measure(t.text).Width, t.style.lineHeight())
}

// CreateRenderer is for Fyne.
func (t *Text) CreateRenderer() fyne.WidgetRenderer {
	var drawn []*canvas.Text
	return render(t, t.least, func(size fyne.Size) (objects []fyne.CanvasObject) {
		if t.wraps && size.Width <= 0 {
			return nil
		}
		height := t.style.lineHeight()
		for i, line := range t.linesAt(size.Width) {
			if i == len(drawn) {
				drawn = append(drawn, &canvas.Text{})
			}
			width := write(drawn[i], line, t.style).Width
			drawn[i].Move(fyne.NewPos((size.Width-width)*float32(t.align)/2, float32(i)*height))
			objects = append(objects, drawn[i])
		}
		return objects
	})
}

// wrap breaks at spaces, and inside a word only if it is wider than a line.
func wrap(text string, style Style, width float32, most int) (lines []string) {
	for paragraph := range strings.SplitSeq(text, "\n") {
		for first := true; first || paragraph != ""; first = false {
			if most > 0 && len(lines) == most {
				last := lines[most-1] + " " + paragraph
				lines[most-1] = strings.TrimRight(fitting(last, style, width-style.measure("…").Width), " ") + "…"
				return lines
			}
			line := firstLine(paragraph, style, width)
			lines, paragraph = append(lines, line), strings.TrimLeft(paragraph[len(line):], " ")
		}
	}
	return lines
}

func firstLine(text string, style Style, width float32) string {
	// No line holds more, and measuring a longer word would take its time.
	const longestWord = 2000
	end, room := -1, width
	for word := range strings.SplitSeq(text[:min(len(text), 2*longestWord+1)], " ") {
		if len(word) > longestWord {
			break
		}
		room -= style.measure(word).Width
		if room < -0.5 {
			break
		}
		end, room = end+1+len(word), room-style.measure(" ").Width
	}
	if end < 0 {
		return fitting(text, style, width)
	}
	return text[:end]
}

// fitting gives as many characters as fit, and at least one.
func fitting(text string, style Style, width float32) string {
	for i, char := range text {
		width -= style.measure(string(char)).Width
		if width < 0 && i > 0 {
			return text[:i]
		}
	}
	return text
}
