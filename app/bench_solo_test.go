//go:build linux

package app

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2/test"

	"unbowed/app/internal/format"
)

// BenchmarkSolo presses the first move through several quests, in a tale that has 5,000 entries.
func BenchmarkSolo(b *testing.B) {
	f, p := figures{}, playByMoves(b)
	game := p.shell.ui.Campaign
	for i := range 5000 {
		succeed(b, game.Book.AddSharedNote(fmt.Sprint(firstParagraph, i), format.Stamp()))
	}
	p.follow(playersField + "=And so on.\n")
	for range 100 * b.N {
		press := p.nextPress()
		if p.shell.ordeal.IsOpen() || len(game.Offers()) == 0 {
			p.travel(press)
			continue
		}
		unit, at := "ms-move", p.reach(p.find(press))
		if game.State().Encounter.Running() {
			unit = "ms-round"
		}
		f.add(unit, cpu(thisThread, func() {
			test.TapCanvas(p.window.Canvas(), at)
			p.frame()
		}))
		p.jobs.Wait()
	}
	f.report(b)
}

// BenchmarkBook has the real program print a tale of 50,000 entries, and reports the most memory that it held.
func BenchmarkBook(b *testing.B) {
	// Entries of this length come close to the most letters that a book may have.
	const entries, length = 50000, 110
	f, p := figures{}, playByMoves(b)
	tale := p.shell.ui.Campaign
	for i := len(tale.Book.Journal); i < entries; i++ {
		succeed(b, tale.Book.AddSharedNote(fmt.Sprint(firstParagraph[:length], i), format.Stamp()))
	}
	p.follow(playersField + "=And so on.\n")
	p.jobs.Wait()
	for range 3 * b.N {
		command := exec.CommandContext(b.Context(), binary(b), "book", tale.Origin.Path, "--mechanics", "all", "-o", filepath.Join(b.TempDir(), "book.pdf"))
		command.Env, command.Stderr = append(os.Environ(), "UNBOWED_HOME="+b.TempDir()), os.Stderr
		succeed(b, command.Start())
		f.add("MB", peakMemory(command.Process.Pid))
		succeed(b, command.Wait())
		f.add("ms", milliseconds(command.ProcessState.UserTime()+command.ProcessState.SystemTime()))
	}
	f.report(b)
}

// peakMemory watches a process until it ends. Its own account of its use would count the memory of the one that started it.
func peakMemory(pid int) (megabytes float64) {
	for ; ; time.Sleep(time.Millisecond) {
		status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
		_, peak, _ := strings.Cut(string(status), "VmHWM:")
		var kilobytes float64
		if _, ended := fmt.Sscan(peak, &kilobytes); err != nil || ended != nil {
			return megabytes
		}
		megabytes = kilobytes / 1024
	}
}
