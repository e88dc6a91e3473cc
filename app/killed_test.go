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

	"unbowed/app/internal/format"
	"unbowed/app/internal/store"
	"unbowed/rules/journal"
)

var kills = flag.Int("kills", 40, "how often to kill the real program while it writes")

// writing reports a temporary file beside the character, which is there only in the middle of a write.
func writing(folder string, stale []string) bool {
	found, _ := filepath.Glob(filepath.Join(folder, ".unbowed-*.tmp"))
	return slices.ContainsFunc(found, func(path string) bool { return !slices.Contains(stale, path) })
}

// killWhen runs a command, and kills it a little after it is seen to be busy. It may have ended by then.
func killWhen(t *testing.T, c *exec.Cmd, busy func() bool, delay time.Duration) (cutShort bool) {
	err := c.Start()
	if err != nil {
		t.Fatal(err)
	}
	ended := make(chan error, 1)
	go func() { ended <- c.Wait() }()
	for len(ended) == 0 && !busy() {
		time.Sleep(50 * time.Microsecond)
	}
	time.Sleep(delay)
	_ = c.Process.Kill()
	return <-ended != nil
}

func TestKillingTheProgramAsItWritesLosesNothingThatItAcknowledged(t *testing.T) {
	home, random := t.TempDir(), rand.New(rand.NewPCG(1, 0))
	path := filepath.Join(home, "ann"+format.Extension)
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
		c.Stdout = &said
		// Half the kills land at once, and the rest anywhere from there to the backup after the rename.
		delay := time.Duration(random.IntN(2)*random.IntN(3000)) * time.Microsecond
		cutShort := killWhen(t, c, func() bool { return writing(home, stale) }, delay)
		if cutShort {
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

func TestKillingTheProgramInAStepOnSeveralLeavesItDoneForAllOrNone(t *testing.T) {
	program, random := binary(t), rand.New(rand.NewPCG(1, 0))
	p := playAtTable(t)
	p.meetOgre()
	p.pick("Brannoch Vale", "Bridge Ogre", "Maren")
	p.fill(pickedAmount, "3\n")
	path := p.shell.ui.Campaign.Origin.Path
	p.must(p.shell.close())
	home := p.library.Folder
	command := func(args ...string) *exec.Cmd {
		c := exec.CommandContext(t.Context(), program, args...)
		c.Env = []string{"UNBOWED_HOME=" + home, "XDG_CACHE_HOME=" + filepath.Join(home, "cache")}
		return c
	}
	points := func() [3]int {
		return [3]int{p.saved("brannoch").Body.Current, p.savedCampaign().Encounter.Foe(1).Left, p.saved("maren").Body.Current}
	}
	underWay := func() bool {
		records, _ := filepath.Glob(filepath.Join(home, "commits", "*.json"))
		return len(records) > 0
	}
	// Undo and redo are the commands that cross the step, and write the same files as it did.
	crossing := map[[3]int]string{{20, 21, 5}: "undo", {23, 24, 8}: "redo"}
	wanted, torn := max(1, *kills/10), 0
	for run := 0; torn < wanted; run++ {
		if run > 100*wanted {
			t.Fatalf("only %d of %d runs could be killed between their files", torn, run)
		}
		killWhen(t, command("do", path, crossing[points()]), underWay, time.Duration(random.IntN(3000))*time.Microsecond)
		if crossing[points()] == "" {
			torn++
		}
		out, err := command("journal", path).CombinedOutput()
		if err != nil {
			t.Fatal(err, string(out))
		}
		if crossing[points()] == "" {
			t.Fatalf("after the next start, the hit points are %v", points())
		}
	}
	equal(t, "the number of characters, with any conflicted copies", len(states(home)), 4)
}

func TestTheRealWindowRescuesWhatItCannotSaveWhenTerminated(t *testing.T) {
	m := newMirror(t)
	m.tap("Brannoch Vale")
	path := store.ListFolder(m.home).Entries[0].Path
	m.twin.must(os.Chmod(path, 0o400))
	m.click(m.twin.field(journalField))
	m.run("xdotool", "type", "--delay", "10", "a note")
	m.run("xdotool", "key", "Return")
	m.settle()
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
