//go:build linux

package app

import (
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestTheRealWindowTakesFilesFromLaterStarts(t *testing.T) {
	m := newMirror(t)
	file := filepath.Join(t.TempDir(), "mail.unbowed")
	m.run(binary(t), "new", "-o", file, "--name", "Odile")
	m.run("env", "UNBOWED_HOME="+m.home, binary(t), file)
	eventually(t, "the first window to open the file", func() bool {
		return strings.HasPrefix(m.run("xdotool", "getwindowname", m.window), "Odile")
	})

	for i, start := range [][]string{{m.home}, {t.TempDir(), file}} {
		another := exec.CommandContext(t.Context(), binary(t), start[1:]...)
		another.Env = slices.Concat(m.env, []string{"UNBOWED_HOME=" + start[0]})
		m.twin.must(another.Start())
		t.Cleanup(func() { _ = another.Wait() })
		eventually(t, "a window of its own", func() bool {
			return len(strings.Fields(m.run("xdotool", "search", "--onlyvisible", "--name", "Unbowed"))) == i+2
		})
	}
}
