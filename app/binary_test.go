//go:build linux

package app

import (
	"bufio"
	"context"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/disk"
	"unbowed/app/internal/format"
	"unbowed/app/internal/store"
	"unbowed/rules/character"
	"unbowed/rules/dice"
	"unbowed/rules/solo"
	"unbowed/widgets"
)

// patience bounds a wait for another process. It is no measure of speed.
const patience = time.Minute

// doubleClick is the time within which two clicks in one place are taken together.
const doubleClick = 400 * time.Millisecond

var binaryFolder string

var buildBinary = sync.OnceValues(func() (path string, err error) {
	if binaryFolder, err = os.MkdirTemp("", "unbowed-test"); err != nil {
		return "", err
	}
	path = filepath.Join(binaryFolder, "unbowed")
	if out, err := exec.CommandContext(context.Background(), "go", "build", "-o", path, "..").CombinedOutput(); err != nil {
		return "", fmt.Errorf("%w: %s", err, out)
	}
	return path, nil
})

func TestMain(m *testing.M) {
	flag.Parse()
	m.Run()
	if binaryFolder != "" {
		_ = os.RemoveAll(binaryFolder)
	}
}

func binary(t testing.TB) string {
	t.Helper()
	if testing.Short() {
		t.Skip("the real program is left out of a short run")
	}
	path, err := buildBinary()
	if err != nil {
		t.Fatal(err)
	}
	return path
}

// display is an X server of the test's own.
type display struct {
	t   testing.TB
	env []string
}

func newDisplay(t testing.TB, options ...string) display {
	t.Helper()
	server := exec.CommandContext(t.Context(), "Xvfb", append([]string{"-displayfd", "1", "-screen", "0", "1400x900x24", "-nolisten", "tcp", "-noreset"}, options...)...)
	server.Cancel = func() error { return server.Process.Signal(syscall.SIGTERM) }
	out, err := server.StdoutPipe()
	if err == nil {
		err = server.Start()
	}
	if err != nil {
		t.Fatalf("%v; make test installs what the tests need", err)
	}
	t.Cleanup(func() { _ = server.Wait() })
	number, err := bufio.NewReader(out).ReadString('\n')
	if err != nil {
		t.Fatal(err)
	}
	return display{t, append(os.Environ(), "DISPLAY=:"+strings.TrimSpace(number), "FYNE_SCALE=1", "LANG=C.UTF-8", "XDG_CONFIG_HOME="+t.TempDir(),
		// With no bus to reach, file dialogs stay in the window and off the desktop of whoever runs the tests.
		"DBUS_SESSION_BUS_ADDRESS=unix:path="+filepath.Join(t.TempDir(), "none"))}
}

func (d display) run(name string, args ...string) string {
	d.t.Helper()
	waiting, cancel := context.WithTimeout(d.t.Context(), patience)
	defer cancel()
	command := exec.CommandContext(waiting, name, args...)
	command.Env = d.env
	out, err := command.Output()
	if err != nil {
		d.t.Fatalf("%s %v: %v", name, args, err)
	}
	return strings.TrimSpace(string(out))
}

func eventually(t testing.TB, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(patience); !holds(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting for %s", what)
		}
	}
}

// mirror drives the real program with a mouse. A headless twin with the same
// dice makes each move too, and tells where the next label lies.
type mirror struct {
	display
	twin    *player
	home    string
	program *exec.Cmd
	window  string
	// pointer is where the mouse was last used, and when.
	pointer fyne.Position
	pointed time.Time
}

func newMirror(t testing.TB) *mirror {
	binary(t)
	return mirrorOf(newPlayer(t))
}

// mirrorOf starts the real program on a copy of what a player has made so far.
func mirrorOf(twin *player) *mirror {
	m := &mirror{display: newDisplay(twin.t), twin: twin, home: twin.t.TempDir()}
	twin.restart()
	twin.must(os.CopyFS(m.home, os.DirFS(twin.library.Folder)))
	// The twin's window lacks a menu bar, so the size that it remembers is too low.
	library := store.At(m.home, m.home)
	settings, err := library.LoadSettings()
	twin.must(err)
	settings.Width, settings.Height = 0, 0
	// Where it was left would be the twin's own file.
	settings.Left = store.Location{}
	twin.must(library.SaveSettings(settings))
	m.launch()
	twin.t.Cleanup(m.kill)
	return m
}

func (m *mirror) launch() {
	const seed = 1
	m.twin.random.then = dice.Seeded(seed)
	m.program = exec.CommandContext(m.t.Context(), binary(m.t), fmt.Sprint("--seed=", seed))
	// With no PATH, Print finds no viewer to leave running.
	m.program.Env, m.program.Stderr = slices.Concat(m.env, []string{"UNBOWED_HOME=" + m.home, "PATH="}), os.Stderr
	m.twin.must(m.program.Start())
	m.window = m.run("xdotool", "search", "--sync", "--onlyvisible", "--limit", "1", "--name", "Unbowed")
	m.run("xdotool", "windowmove", m.window, "0", "0", "windowfocus", m.window)
	m.settle()
}

func (m *mirror) settle() { settle(m.t, m.program) }

// settle waits until a program has nothing more to do: none of its threads is at work, or waits for a processor, for three frames.
func settle(t testing.TB, program *exec.Cmd) {
	const looks = 3
	quiet := 0
	eventually(t, "the real window to come to rest", func() bool {
		if quiet++; isBusy(program.Process.Pid) {
			quiet = 0
		}
		return quiet > looks
	})
}

func isBusy(pid int) bool {
	threads, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/stat", pid))
	return slices.ContainsFunc(threads, func(thread string) bool {
		// A thread that has ended is not busy.
		stat, _ := os.ReadFile(thread)
		return strings.Contains(string(stat), ") R ") || strings.Contains(string(stat), ") D ")
	})
}

func (m *mirror) kill() {
	_ = m.program.Process.Kill()
	_ = m.program.Wait()
}

func states(folder string) (all []character.Character) {
	for _, entry := range store.ListFolder(folder).Entries {
		if doc, err := store.Read(entry.Path); err == nil {
			all = append(all, doc.Record.State)
		}
	}
	return all
}

func soloStates(folder string) (all []solo.State) {
	entries, _ := store.At(folder, folder).ListCampaigns()
	for _, entry := range entries {
		var game format.Campaign
		if disk.Read(entry.Path, &game) == nil {
			// The hero's id is drawn apart from the dice, so a twin has another.
			game.Book.State.Solo.Tale.Hero = ""
			all = append(all, game.Book.State.Solo)
		}
	}
	return all
}

// catchUp waits until the real program has saved and titled what the twin has.
func (m *mirror) catchUp(move string) {
	m.t.Helper()
	defer func() {
		if m.t.Failed() {
			m.photograph("failed-" + m.t.Name())
		}
	}()
	eventually(m.t, "the real window after "+move, func() bool {
		ours, _ := os.ReadFile(filepath.Join(m.twin.library.Folder, "draft.json"))
		theirs, _ := os.ReadFile(filepath.Join(m.home, "draft.json"))
		title, _, _ := strings.Cut(m.twin.window.Title(), " ")
		return string(ours) == string(theirs) && reflect.DeepEqual(states(m.home), states(m.twin.library.Folder)) &&
			reflect.DeepEqual(soloStates(m.home), soloStates(m.twin.library.Folder)) &&
			strings.HasPrefix(m.run("xdotool", "getwindowname", m.window), title)
	})
	m.settle()
}

// wheelTo scrolls both windows alike, by whole notches of the wheel, until something is in view.
func (m *mirror) wheelTo(s sight) {
	const notch, wheelUp, wheelDown = 25, "4", "5"
	for _, scroll := range slices.Backward(s.scrolls) {
		room := scroll.Size()
		down := position(s.widget).Y + s.widget.Size().Height/2 - position(scroll).Y
		if down >= 0 && down <= room.Height {
			continue
		}
		notches, button := int((down-room.Height/2)/notch), wheelDown
		if notches < 0 {
			button = wheelUp
		}
		m.moveTo(position(scroll).AddXY(2, room.Height/2), "click", "--repeat", fmt.Sprint(max(notches, -notches)), "--delay", "40", button)
		scroll.Scrolled(&fyne.ScrollEvent{Scrolled: fyne.NewDelta(0, -float32(notches*notch))})
	}
}

func (m *mirror) click(s sight) {
	m.wheelTo(s)
	m.moveTo(m.twin.reach(s), "click", "1")
}

// moveTo points at a place of the twin's window in the real one, and then does something there.
func (m *mirror) moveTo(at fyne.Position, then ...string) {
	down := float32(menuBar)
	if _, dialog := m.twin.window.Canvas().Overlays().Top().(*widgets.Stage); dialog {
		// A dialog floats two fifths of the way down the whole window, menu bar included.
		down *= 0.4
	}
	const slip = 10
	if moved := at.Subtract(m.pointer); max(moved.X, -moved.X, moved.Y, -moved.Y) < slip {
		eventually(m.t, "the time for a double click to pass", func() bool { return time.Since(m.pointed) > doubleClick })
	}
	m.run("xdotool", append([]string{"mousemove", fmt.Sprint(int(at.X)), fmt.Sprint(int(at.Y + down))}, then...)...)
	m.settle()
	m.pointer, m.pointed = at, time.Now()
}

func (m *mirror) tap(labels ...string) {
	m.t.Helper()
	for _, label := range labels {
		m.click(m.twin.find(label))
		m.twin.tap(label)
		m.catchUp(label)
	}
}

// fill types over whatever a field holds.
func (m *mirror) fill(path, text string) {
	m.t.Helper()
	field := m.twin.field(path)
	m.click(field)
	if field.widget.(*widgets.Entry).Text != "" {
		m.run("xdotool", "key", "ctrl+a", "BackSpace")
	}
	m.twin.fill(path, text)
	m.run("xdotool", "type", "--delay", "10", strings.ReplaceAll(text, "\n", "\r"))
	m.catchUp(text)
}

// follow is as a player's.
func (m *mirror) follow(steps ...string) {
	m.t.Helper()
	for _, step := range steps {
		if field, text, types := strings.Cut(step, "="); types {
			m.fill(field, text)
		} else {
			m.tap(step)
		}
	}
}
