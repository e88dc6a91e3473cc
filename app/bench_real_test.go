//go:build linux

package app

import (
	"fmt"
	"image/color"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2/theme"

	"unbowed/app/internal/store"
	"unbowed/widgets"
)

// bench runs the real program and a bare window on a screen that they fill, and whose pixels it can read.
type bench struct {
	display
	b        *testing.B
	frame    *os.File
	programs map[string]string
}

const screenWidth, screenHeight = 1280, 720

// settling is how long a program is given to finish starting.
const settling = 4 * time.Second

func newBench(b *testing.B) *bench {
	folder := b.TempDir()
	r := &bench{b: b, programs: map[string]string{"ours": binary(b), "bare": filepath.Join(folder, "bare")}}
	if out, err := exec.CommandContext(b.Context(), "go", "build", "-o", r.programs["bare"], "./testdata/bare").CombinedOutput(); err != nil {
		b.Fatalf("%v: %s", err, out)
	}
	r.display = newDisplay(b, "-screen", "0", fmt.Sprintf("%dx%dx24", screenWidth, screenHeight), "-fbdir", folder)
	var err error
	r.frame, err = os.Open(filepath.Join(folder, "Xvfb_screen0"))
	succeed(b, err)
	b.Cleanup(func() { _ = r.frame.Close() })
	return r
}

var black = color.NRGBA{A: 0xff}

// pixel reads Xvfb's file, which ends with the screen at four bytes a pixel.
func (r *bench) pixel(x, y int) color.Color {
	info, err := r.frame.Stat()
	succeed(r.b, err)
	var bgr [3]byte
	_, err = r.frame.ReadAt(bgr[:], info.Size()-int64(4*(screenWidth*(screenHeight-y)-x)))
	succeed(r.b, err)
	return color.NRGBA{R: bgr[2], G: bgr[1], B: bgr[0], A: 0xff}
}

func (r *bench) await(what string, holds func() bool) {
	for deadline := time.Now().Add(patience); !holds(); time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			r.b.Fatalf("gave up waiting for %s", what)
		}
	}
}

func (r *bench) drawn() bool { return r.pixel(screenWidth/2, screenHeight-4) != black }

// carded reports the colour of a card, or of a roster's row, somewhere in the lower part of the screen.
func (r *bench) carded() bool {
	surface := widgets.NewTheme(widgets.AlwaysDark).Color(widgets.Surface, theme.VariantDark)
	return slices.ContainsFunc([]int{600, 620, 640}, func(y int) bool { return r.pixel(800, y) == surface })
}

// process is one run of a program.
type process struct {
	*bench
	command *exec.Cmd
}

func (r *bench) start(program, home string, files ...string) process {
	command := exec.CommandContext(r.b.Context(), r.programs[program], files...)
	command.Env, command.Stderr = slices.Concat(r.env, []string{"UNBOWED_HOME=" + home}), os.Stderr
	succeed(r.b, command.Start())
	r.await("a window", r.drawn)
	return process{r, command}
}

func (p process) stop() {
	_ = p.command.Process.Kill()
	_ = p.command.Wait()
	p.await("the window to go", func() bool { return !p.drawn() })
}

// cpu is the milliseconds of processor time used so far.
func (p process) cpu() float64 {
	threads, err := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", p.command.Process.Pid))
	succeed(p.b, err)
	var total time.Duration
	for _, thread := range threads {
		var used time.Duration
		if stat, err := os.ReadFile(thread); err == nil {
			_, _ = fmt.Sscan(string(stat), &used)
		}
		total += used
	}
	return milliseconds(total)
}

// memory is the megabytes resident.
func (p process) memory() float64 {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", p.command.Process.Pid))
	succeed(p.b, err)
	_, resident, _ := strings.Cut(string(status), "VmRSS:")
	var kilobytes float64
	_, err = fmt.Sscan(resident, &kilobytes)
	succeed(p.b, err)
	return kilobytes / 1024
}

func BenchmarkStart(b *testing.B) {
	r, f, library := newBench(b), figures{}, crowd(b, 1000)
	for range 31 * b.N {
		for program := range r.programs {
			began := time.Now()
			p := r.start(program, library.Folder)
			drawn := time.Now()
			f.add("ms-"+program, milliseconds(drawn.Sub(began)))
			f.add("cpu-ms-"+program, p.cpu())
			if program == "ours" {
				r.await("the roster", r.carded)
				f.add("ms-more-to-list", milliseconds(time.Since(drawn)))
			}
			p.stop()
		}
	}
	f.compare("x", "ms-ours", "ms-bare")
	f.compare("x-cpu", "cpu-ms-ours", "cpu-ms-bare")
	f.report(b)
}

func BenchmarkAtRest(b *testing.B) {
	const rest = 4 * time.Second
	r, f, library := newBench(b), figures{}, store.At(b.TempDir(), b.TempDir())
	doc, err := library.Add(laden(b))
	succeed(b, err)
	for range 9 * b.N {
		// The two rest at the same time, so that whatever else the computer does falls on both.
		running := map[string]process{"ours": r.start("ours", library.Folder, doc.Origin.Path)}
		r.await("the play screen", r.carded)
		running["bare"] = r.start("bare", library.Folder)
		time.Sleep(settling)
		before := map[string]float64{"ours": running["ours"].cpu(), "bare": running["bare"].cpu()}
		time.Sleep(rest)
		for program, p := range running {
			f.add("cpu-ms/s-"+program, (p.cpu()-before[program])/rest.Seconds())
			f.add("MB-"+program, p.memory())
			_ = p.command.Process.Kill()
		}
		for _, p := range running {
			p.stop()
		}
	}
	f.compare("x-cpu", "cpu-ms/s-ours", "cpu-ms/s-bare")
	f.compare("x-memory", "MB-ours", "MB-bare")
	f.report(b)
}

func BenchmarkLongPlay(b *testing.B) {
	const actions, batch, stretch = 5000, 50, 1000
	r, f, twin := newBench(b), figures{}, playing(b, veteran(b, 100))
	var clicks []string
	for _, label := range []string{"Damage", "Heal"} {
		at := twin.reach(twin.find(label))
		clicks = append(clicks, "mousemove", fmt.Sprint(int(at.X)), fmt.Sprint(int(at.Y+menuBar)), "click", "--delay", "1", "1")
	}
	path, written := twin.file(""), twin.shell.hero().Record.Written
	bare := r.start("bare", twin.library.Folder)
	time.Sleep(settling)
	floor := bare.memory()
	bare.stop()
	p := r.start("ours", twin.library.Folder, path)
	defer p.stop()
	r.await("the play screen", r.carded)
	most := 0.0
	for done := batch; done <= actions; done += batch {
		r.run("xdotool", slices.Repeat(clicks, batch/2)...)
		eventually(b, fmt.Sprint(done, " actions to be saved"), func() bool {
			data, _ := os.ReadFile(path)
			return strings.Contains(string(data), fmt.Sprintf(`"written": %d,`, written+done))
		})
		f.add(fmt.Sprint("MB-to-", (done+stretch-1)/stretch*stretch), p.memory())
		most = max(most, p.memory())
	}
	f.add("MB-bare", floor)
	f.add("x-most", most/floor)
	f.report(b)
}
