//go:build linux

package app

import (
	"bytes"
	"fmt"
	"image"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"golang.org/x/sys/unix"
)

// BenchmarkPress is the time on the clock from the release of a button to new pixels outside it.
func BenchmarkPress(b *testing.B) {
	r, f := newBench(b), figures{}
	// Only the latest twin knows where its widgets are, so each is made in its turn.
	for name, open := range map[string]func() (twin *player, label string){
		"play":  func() (*player, string) { return playing(b, veteran(b, 100)), "Damage" },
		"table": func() (*player, string) { return fullTable(b), "Next turn" },
		"solo": func() (*player, string) {
			twin := playByMoves(b)
			return twin, twin.nextPress()
		},
	} {
		twin, label := open()
		twin.resize(screenWidth, screenHeight)
		ours, labels := twin.buttonUnder(label), twin.labelsInView()
		f.add("labels-"+name, float64(labels))
		twin.leaveForTheRealWindow()
		for range 3 * b.N {
			r.start("ours", twin.library.Folder).timePresses(f, "ms-"+name, ours)
			r.start("bare", twin.library.Folder, fmt.Sprint(labels)).timePresses(f, "ms-bare-"+name, image.Rect(0, 0, 115, 40))
		}
		f.compare("x-"+name, "ms-"+name, "ms-bare-"+name)
	}
	f.report(b)
}

// leaveForTheRealWindow quits, so that the real program opens on the same screen. It forgets the window's size, which lacked a menu bar.
func (p *player) leaveForTheRealWindow() {
	p.must(p.shell.close())
	settings, err := p.library.LoadSettings()
	p.must(err)
	settings.Width, settings.Height = 0, 0
	p.must(p.library.SaveSettings(settings))
}

// buttonUnder is where the real window has the button or tile that bears a label.
func (p *player) buttonUnder(label string) (button image.Rectangle) {
	bounds := func(s sight) image.Rectangle {
		at, size := position(s.widget).AddXY(0, menuBar), s.widget.Size()
		return image.Rect(int(at.X), int(at.Y), int(at.X+size.Width), int(at.Y+size.Height))
	}
	words := bounds(p.find(label))
	for _, s := range p.widgets() {
		if _, tappable := s.widget.(fyne.Tappable); tappable && words.In(bounds(s)) {
			button = bounds(s)
		}
	}
	return button
}

func (p *player) labelsInView() (count int) {
	for _, s := range p.sights() {
		if y := position(s.widget).Y; y >= 0 && y < screenHeight {
			count += len(s.words)
		}
	}
	return count
}

// timePresses undoes each press, so that the button stays where it is. It ends the process.
func (p process) timePresses(f figures, unit string, button image.Rectangle) {
	const presses, mostOfACaret = 7, 300
	defer p.stop()
	info, err := p.frame.Stat()
	succeed(p.b, err)
	file, err := unix.Mmap(int(p.frame.Fd()), 0, int(info.Size()), unix.PROT_READ, unix.MAP_SHARED)
	succeed(p.b, err)
	defer func() { succeed(p.b, unix.Munmap(file)) }()
	screen, middle := file[len(file)-4*screenWidth*screenHeight:], button.Min.Add(button.Size().Div(2))
	p.run("xdotool", "search", "--sync", "--onlyvisible", "--name", "Unbowed|Bare", "windowfocus")
	time.Sleep(settling)
	for range presses {
		settle(p.b, p.command)
		p.run("xdotool", "mousemove", fmt.Sprint(middle.X), fmt.Sprint(middle.Y), "mousedown", "1")
		settle(p.b, p.command)
		before := bytes.Clone(screen)
		p.run("xdotool", "mouseup", "1")
		began := time.Now()
		p.await("new pixels, for "+unit, func() bool { return changedOutside(button, before, screen) > mostOfACaret })
		f.add(unit, milliseconds(time.Since(began)))
		settle(p.b, p.command)
		p.run("xdotool", "key", "ctrl+z", "sleep", fmt.Sprint(doubleClick.Seconds()))
	}
}

func changedOutside(button image.Rectangle, before, after []byte) (pixels int) {
	const row = 4 * screenWidth
	for y := range screenHeight {
		was, is := before[y*row:][:row], after[y*row:][:row]
		if bytes.Equal(was, is) {
			continue
		}
		for x := range screenWidth {
			if was[4*x+1] != is[4*x+1] && !image.Pt(x, y).In(button) {
				pixels++
			}
		}
	}
	return pixels
}
