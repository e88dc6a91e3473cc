package widgets

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
)

// Linked is Prose in which some runs can be pressed. Each of those is a control of its own, so Tab reaches it.
type Linked struct {
	View  *fyne.Container
	prose *Prose
	links []*Link
}

// NewLinked has no words yet.
func NewLinked() *Linked {
	l := &Linked{prose: NewProse()}
	l.View = group(l, l.prose)
	return l
}

// Set takes what each run that is a Link does, in their order.
func (l *Linked) Set(runs []Run, presses []func()) {
	l.prose.Set(runs)
	for len(l.links) < len(presses) {
		made := &Link{}
		made.extend(made, nil)
		l.links, l.View.Objects = append(l.links, made), append(l.View.Objects, made)
	}
	for i, link := range l.links {
		Reveal(i < len(presses), link)
		if i < len(presses) {
			link.OnTapped = presses[i]
		}
	}
}

func (*Linked) leastWidth([]fyne.CanvasObject) float32 { return 0 }

func (l *Linked) heightAt(_ []fyne.CanvasObject, width float32) float32 {
	return l.prose.heightAt(width)
}

func (l *Linked) arrange(_ []fyne.CanvasObject, size fyne.Size) {
	place(l.prose, 0, 0, size.Width, l.prose.heightAt(size.Width))
	for i, run := range slices.DeleteFunc(slices.Clone(l.prose.placed), func(run placedRun) bool { return !run.Link }) {
		update(l.links[i], &l.links[i].run, run.Run)
		place(l.links[i], run.at.X, run.at.Y, run.Style.Width(run.Text), run.Style.lineHeight())
	}
}

// Link is one pressable run, which lies in a gap of its prose.
type Link struct {
	control
	run Run
}

// Cursor is for Fyne.
func (*Link) Cursor() desktop.Cursor { return desktop.PointerCursor }

// CreateRenderer is for Fyne.
func (l *Link) CreateRenderer() fyne.WidgetRenderer {
	text, line, over := &canvas.Text{}, &canvas.Rectangle{}, &canvas.Rectangle{}
	return render(l, fixedSize(0, 0), func(size fyne.Size) []fyne.CanvasObject {
		if l.run.Text == "" {
			return nil
		}
		write(text, l.run.Text, l.run.Style)
		paint(line, goldLine, noInk, 0, 0)
		place(line, 0, size.Height-2, size.Width, 1)
		l.drawState(over, size.AddWidthHeight(6, 2), 4)
		over.Move(fyne.NewPos(-3, -1))
		return []fyne.CanvasObject{over, text, line}
	})
}
