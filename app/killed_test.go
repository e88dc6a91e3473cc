//go:build linux

package app

import (
	"bytes"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"unbowed/app/internal/store"
	"unbowed/rules/journal"
)

var kills = flag.Int("kills", 40, "how often to kill the real program while it writes")

// writing reports a temporary file beside the character, which is there only in the middle of a write.
func writing(folder string, stale []string) bool {
	found, _ := filepath.Glob(filepath.Join(folder, ".unbowed-*.tmp"))
	return slices.ContainsFunc(found, func(path string) bool { return !slices.Contains(stale, path) })
}

func TestKillingTheProgramAsItWritesLosesNothingThatItAcknowledged(t *testing.T) {
	home, random := t.TempDir(), rand.New(rand.NewPCG(1, 0))
	path := filepath.Join(home, "ann"+store.Extension)
	command := func(args ...string) *exec.Cmd {
		c := exec.CommandContext(t.Context(), binary(t), args...)
		c.Env = []string{"UNBOWED_HOME=" + home, "XDG_CACHE_HOME=" + filepath.Join(home, "cache")}
		return c
	}
	if out, err := command("new", "-o", path).CombinedOutput(); err != nil {
		t.Fatal(err, string(out))
	}
	var acknowledged []string
	for note, killed := 0, 0; killed < *kills; note++ {
		if note > 100**kills {
			t.Fatalf("only %d of %d runs could be killed in a write", killed, note)
		}
		stale, _ := filepath.Glob(filepath.Join(home, ".unbowed-*.tmp"))
		var said bytes.Buffer
		text := fmt.Sprint("note ", note)
		c := command("do", path, "note", text)
		if c.Stdout = &said; c.Start() != nil {
			t.Fatal("the program did not start")
		}
		ended := make(chan error, 1)
		go func() { ended <- c.Wait() }()
		for len(ended) == 0 && !writing(home, stale) {
			time.Sleep(50 * time.Microsecond)
		}
		// Half the kills land at once, and the rest anywhere from there to the backup after the rename.
		time.Sleep(time.Duration(random.IntN(2)*random.IntN(3000)) * time.Microsecond)
		_ = c.Process.Kill()
		if <-ended != nil {
			killed++
		}
		if said.Len() > 0 {
			acknowledged = append(acknowledged, text)
		}
		doc, err := store.Read(path)
		if err != nil {
			t.Fatal(err)
		}
		for _, want := range acknowledged {
			if !slices.ContainsFunc(doc.Record.Journal, func(entry journal.Entry) bool { return entry.Detail == want }) {
				t.Fatalf("%q was acknowledged, and is lost", want)
			}
		}
		for _, left := range stale {
			_ = os.Remove(left)
		}
	}
	if out, err := command("do", path, "note", "last").CombinedOutput(); err != nil {
		t.Errorf("after the kills, a command gave %v: %s", err, out)
	}
	t.Logf("%d kills, %d notes acknowledged", *kills, len(acknowledged))
}

func TestTheRealWindowRescuesWhatItCannotSaveWhenTerminated(t *testing.T) {
	m := newMirror(t)
	m.tap("Brannoch Vale")
	path := store.ListFolder(m.home).Entries[0].Path
	m.twin.must(os.Chmod(path, 0o400))
	m.click(m.twin.field(journalField))
	m.run("xdotool", "sleep", "0.5", "type", "--delay", "30", "half a note")
	time.Sleep(time.Second)
	m.twin.must(m.program.Process.Signal(syscall.SIGTERM))
	_ = m.program.Wait()

	m.twin.must(os.Chmod(path, 0o600))
	m.launch()
	eventually(t, "the rescued note", func() bool {
		doc, err := store.Read(path)
		return err == nil && doc.Record.Journal[len(doc.Record.Journal)-1].Tone == journal.Note
	})
}

func TestAWindowThatCannotOpenSaysWhyInOneSentence(t *testing.T) {
	program := binary(t)
	for want, env := range map[string][]string{
		"There is no display":     {"DISPLAY=" + filepath.Join(t.TempDir(), "none") + ":0"},
		"The window needs OpenGL": newDisplay(t, "-extension", "GLX").env,
	} {
		command := exec.CommandContext(t.Context(), program)
		command.Env = slices.Concat(env, []string{"UNBOWED_HOME=" + t.TempDir()})
		if out, err := command.CombinedOutput(); err == nil || !strings.HasPrefix(string(out), want) || strings.Count(string(out), "\n") != 1 {
			t.Errorf("got %v: %s", err, out)
		}
	}
}
