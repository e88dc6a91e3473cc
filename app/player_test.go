package app

import (
	"path/filepath"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"unbowed/app/internal/format"
	"unbowed/app/internal/store"
	"unbowed/app/internal/view"
	"unbowed/rules/dice"
	"unbowed/rules/sheet"
)

// player uses the window as a person does: by what it shows, where it shows it.
type player struct {
	t       testing.TB
	library store.Library
	shell   *shell
	window  fyne.Window
	jobs    *heldJobs
	random  *loadedDice
	viewed  []string
}

func newPlayer(t testing.TB) *player {
	p := &player{t: t, library: store.At(t.TempDir(), t.TempDir()), random: &loadedDice{then: dice.Seeded(1)}}
	p.launch()
	return p
}

// launch starts the program on the roster, or on some files.
func (p *player) launch(files ...string) {
	p.build()
	p.shell.ui.Settings.Left = store.Location{}
	p.shell.start(files)
	p.resize(1280, 720)
}

// reopen quits, and starts the program wherever it was left.
func (p *player) reopen() {
	p.t.Helper()
	p.must(p.shell.close())
	p.launchWhereLeft()
}

func (p *player) launchWhereLeft() {
	p.build()
	p.shell.start(nil)
	p.resize(1280, 720)
}

func (p *player) build() {
	program := test.NewApp()
	p.window, p.jobs = program.NewWindow(""), &heldJobs{frame: p.frame}
	p.shell = newShell(program, view.Host{
		Window: p.window, Library: p.library, Random: p.random, Jobs: p.jobs,
		Launch: func(path string) error {
			p.viewed = append(p.viewed, path)
			return nil
		},
	})
}

// frame measures the window, as the real driver does before it paints and the test driver does not.
func (p *player) frame() {
	p.window.Content().MinSize()
	for _, overlay := range p.window.Canvas().Overlays().List() {
		overlay.MinSize()
	}
}

// menuBar is the height of what the real window has above the test window's content.
const menuBar = 27

func (p *player) resize(width, height float32) {
	p.window.Resize(fyne.NewSize(width, height-menuBar))
	p.jobs.Wait()
}

func (p *player) restart() {
	p.t.Helper()
	p.must(p.shell.close())
	p.launch()
}

func (p *player) must(err error) {
	p.t.Helper()
	if err != nil {
		p.t.Fatal(err)
	}
}

// rolls loads the faces that the program's dice show next.
func (p *player) rolls(faces ...int) {
	p.t.Helper()
	if len(p.random.faces) > 0 {
		p.t.Fatalf("the dice %v were never rolled", p.random.faces)
	}
	p.random.faces = faces
}

// menu picks an item of the menu bar.
func (p *player) menu(label string) {
	p.t.Helper()
	menus := p.window.MainMenu().Items
	for ; len(menus) > 0; menus = menus[1:] {
		for _, item := range menus[0].Items {
			if item.Label == label {
				item.Action()
				p.jobs.Wait()
				return
			}
			if item.ChildMenu != nil {
				menus = append(menus[:len(menus):len(menus)], item.ChildMenu)
			}
		}
	}
	p.t.Fatalf("no menu has %q", label)
}

// file is the only character file in the library, or the one whose name starts that way.
func (p *player) file(start string) string {
	p.t.Helper()
	paths, err := filepath.Glob(filepath.Join(p.library.Folder, start+"*"+format.Extension))
	if err != nil || len(paths) != 1 {
		p.t.Fatalf("want one file starting with %q, have %v (%v)", start, paths, err)
	}
	return paths[0]
}

// saved is the sheet of the character as it is on disk.
func (p *player) saved(start string) sheet.Sheet {
	p.t.Helper()
	doc, err := store.Read(p.file(start))
	p.must(err)
	return sheet.Derive(doc.Rules, doc.Record.State)
}

func equal[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Fatalf("%s is %v, want %v", what, got, want)
	}
}

// heldJobs runs background work between the player's moves, and timers only when told.
type heldJobs struct {
	ready, timed []func()
	frame        func()
}

func (h *heldJobs) Go(job func())                     { h.ready = append(h.ready, job) }
func (h *heldJobs) Save(job func())                   { h.Go(job) }
func (h *heldJobs) Aside(job func())                  { h.Go(job) }
func (h *heldJobs) After(_ time.Duration, job func()) { h.timed = append(h.timed, job) }

func (h *heldJobs) Wait() {
	for h.frame(); len(h.ready) > 0; h.frame() {
		for len(h.ready) > 0 {
			job := h.ready[0]
			h.ready = h.ready[1:]
			job()
		}
	}
}

func (h *heldJobs) Finish(time.Duration) bool {
	h.Wait()
	return true
}

func (h *heldJobs) letTimePass() {
	h.ready, h.timed = append(h.ready, h.timed...), nil
	h.Wait()
}

type loadedDice struct {
	faces []int
	then  dice.Source
}

func (l *loadedDice) Roll(sides int) (int, error) {
	if len(l.faces) == 0 {
		return l.then.Roll(sides)
	}
	face := l.faces[0]
	l.faces = l.faces[1:]
	return face, dice.CheckFace(face, sides)
}
