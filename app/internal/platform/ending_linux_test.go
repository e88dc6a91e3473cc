package platform

import (
	"bufio"
	"context"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

// patience only keeps a broken run from hanging.
const patience = time.Minute

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// process is a running program that has printed its first line.
type process struct {
	*os.Process
	firstLine string
	out       *bufio.Reader
}

func start(t *testing.T, env []string, name string, args ...string) process {
	t.Helper()
	waiting, cancel := context.WithTimeout(t.Context(), patience)
	t.Cleanup(cancel)
	command := exec.CommandContext(waiting, name, args...)
	command.Env = append(os.Environ(), env...)
	// Xvfb removes its socket only if it is asked to stop.
	command.Cancel = func() error { return command.Process.Signal(syscall.SIGTERM) }
	command.WaitDelay = patience
	pipe, err := command.StdoutPipe()
	check(t, err)
	check(t, command.Start())
	t.Cleanup(func() { t.Logf("%s ended with: %v", name, command.Wait()) })
	out := bufio.NewReader(pipe)
	line, err := out.ReadString('\n')
	check(t, err)
	return process{command.Process, strings.TrimSpace(line), out}
}

func TestAWindowEndedFromOutsideSavesOnce(t *testing.T) {
	if testing.Short() {
		t.Skip("a real window is left out of a short run")
	}
	program := filepath.Join(t.TempDir(), "window")
	built, err := exec.CommandContext(t.Context(), "go", "build", "-buildvcs=false", "-o", program, "./testdata/window").CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %s", err, built)
	}
	for name, end := range map[string]func(display, window process) error{
		"by SIGTERM":               func(_, window process) error { return window.Signal(syscall.SIGTERM) },
		"by SIGINT":                func(_, window process) error { return window.Signal(syscall.SIGINT) },
		"by a hang-up":             func(_, window process) error { return window.Signal(syscall.SIGHUP) },
		"by the loss of a display": func(display, _ process) error { return display.Signal(syscall.SIGTERM) },
	} {
		t.Run(name, func(t *testing.T) {
			display := start(t, nil, "Xvfb", "-displayfd", "1", "-screen", "0", "640x480x24", "-nolisten", "tcp", "-noreset")
			home := t.TempDir()
			window := start(t, []string{"DISPLAY=:" + display.firstLine, "XDG_CONFIG_HOME=" + home}, program)
			check(t, end(display, window))
			printed, err := io.ReadAll(window.out)
			check(t, err)
			if string(printed) != "saved\n" {
				t.Errorf("it printed %q as it ended, want one save", printed)
			}
		})
	}
}
