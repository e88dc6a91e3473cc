package app

import (
	"flag"
	"fmt"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"unicode"

	"fyne.io/fyne/v2"

	"unbowed/widgets"
)

var (
	pictures  = flag.String("pictures", "", "the folder for a picture of each stop of the tour")
	tourTheme = flag.String("theme", "Dark theme", "the View menu's item for the tour")
)

type box struct{ left, top, right, bottom float32 }

func boxOf(o fyne.CanvasObject) box {
	from := position(o)
	return box{from.X, from.Y, from.X + o.Size().Width, from.Y + o.Size().Height}
}

func (b box) within(other box) box {
	return box{max(b.left, other.left), max(b.top, other.top), min(b.right, other.right), min(b.bottom, other.bottom)}
}

func (b box) solid() bool { return b.right-b.left > 1 && b.bottom-b.top > 1 }

// margins is the width that a widget can lose with its words still whole.
func margins(w fyne.Widget) float32 {
	if _, bare := w.(*widgets.Text); bare {
		return 1
	}
	return 12
}

// misfits names the words and fields that run off the window or lie on one another.
func (p *player) misfits() (faults []string) {
	const tooWide = "a scrolling part is wider than its place"
	size := p.window.Canvas().Size()
	sights := p.sights()
	seen := make([]box, len(sights))
	for i, s := range sights {
		whole, room := boxOf(s.widget), box{0, 0, size.Width, size.Height}
		scrolls := false
		for _, scroll := range s.scrolls {
			room = room.within(boxOf(scroll))
			if scroll.Content.Size().Width > scroll.Size().Width+1 && !slices.Contains(faults, tooWide) {
				faults = append(faults, tooWide)
			}
			scrolls = scrolls || scroll.Direction == fyne.ScrollVerticalOnly
		}
		if whole.left < room.left-1 || whole.right > room.right+1 || !scrolls && (whole.top < room.top-1 || whole.bottom > room.bottom+1) {
			faults = append(faults, fmt.Sprintf("%q is cut off", s.text()))
		}
		if whole.right-whole.left < s.widget.MinSize().Width-margins(s.widget) {
			faults = append(faults, fmt.Sprintf("%q is squeezed", s.text()))
		}
		if _, inProse := s.widget.(*widgets.Link); inProse {
			continue
		}
		seen[i] = whole.within(room)
		if j := slices.IndexFunc(seen[:i], func(other box) bool { return seen[i].within(other).solid() }); j >= 0 {
			faults = append(faults, fmt.Sprintf("%q lies on %q", s.text(), sights[j].text()))
		}
	}
	return faults
}

// valueLike lists the placeholders that do not begin with a word.
func (p *player) valueLike() (placeholders []string) {
	for _, s := range p.sights() {
		if field, is := s.widget.(*widgets.Entry); is && field.PlaceHolder != "" && !unicode.IsLetter([]rune(field.PlaceHolder)[0]) {
			placeholders = append(placeholders, field.PlaceHolder)
		}
	}
	return placeholders
}

func (p *player) picture(name string) {
	file, err := os.Create(filepath.Join(*pictures, name+".png"))
	p.must(err)
	p.must(png.Encode(file, p.window.Canvas().Capture()))
	p.must(file.Close())
}

func TestTheSearchForMisfitsFindsThem(t *testing.T) {
	p := playBrannoch(t)
	p.find("Heal").widget.Move(fyne.Position{})
	p.find("Print").widget.Move(fyne.NewPos(2000, 0))
	inOrder(t, fmt.Sprint(p.misfits()), `"Print" is cut off`, `"Heal" lies on`)
}

func TestNothingIsCutOffOrOverlapsOnAnyScreenAtAnySize(t *testing.T) {
	for _, size := range []fyne.Size{{Width: 853, Height: 480}, {Width: 900, Height: 600}, {Width: 1280, Height: 720}, {Width: 1920, Height: 1080}} {
		t.Run(fmt.Sprint(size.Width), func(t *testing.T) {
			p := newPlayer(t)
			p.menu(*tourTheme)
			p.resize(size.Width, size.Height)
			for i, stop := range tour {
				p.travel(stop.steps...)
				// Hints float over the screen on purpose.
				widgets.UseKeyboard(p.window.Canvas(), false)
				if p.window.Canvas().Overlays().Top() == nil {
					p.window.Canvas().Unfocus()
				}
				for _, fault := range p.misfits() {
					t.Errorf("%s: %s", stop.name, fault)
				}
				for _, placeholder := range p.valueLike() {
					t.Errorf("%s: the placeholder %q looks like a value", stop.name, placeholder)
				}
				if *pictures != "" {
					p.picture(fmt.Sprintf("%v-%02d-%s", size.Width, i, stop.name))
				}
			}
		})
	}
}

func TestANameTooLongForTheFightsListKeepsItsNumber(t *testing.T) {
	p := playAtTable(t)
	p.resize(900, 600)
	p.meet("debt collectors", 2)
	p.sees("… 1|", "… 2|")
}
