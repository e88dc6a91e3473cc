package handover

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"
)

func inbox(t *testing.T, private, library string) *Inbox {
	in := At(private, library)
	t.Cleanup(in.Close)
	return in
}

// window takes requests as the real one does, and returns once it is listening.
func window(t *testing.T, in *Inbox) (opened chan []string) {
	opened = make(chan []string, 8)
	listening, done := make(chan struct{}, 1), make(chan struct{})
	go func() {
		defer close(done)
		in.Listen(t.Context(), func() {
			if files := in.Take(); files != nil {
				opened <- files
			}
			select {
			case listening <- struct{}{}:
			default:
			}
		})
	}()
	t.Cleanup(func() { <-done })
	<-listening
	return opened
}

func TestAnOpenWindowGetsTheFilesByTheirWholePaths(t *testing.T) {
	private, here := t.TempDir(), t.TempDir()
	opened := window(t, inbox(t, private, "library"))
	t.Chdir(here)
	if !inbox(t, private, "library").Send(t.Context(), []string{"a.unbowed", "Зоя b.unbowed"}) {
		t.Fatal("the window did not take the files")
	}
	if got, want := <-opened, []string{filepath.Join(here, "a.unbowed"), filepath.Join(here, "Зоя b.unbowed")}; !slices.Equal(got, want) {
		t.Errorf("opened %q, want %q", got, want)
	}
}

func TestNoFileOrAnotherLibraryMeansAnotherWindow(t *testing.T) {
	private := t.TempDir()
	window(t, inbox(t, private, "library"))
	if inbox(t, private, "library").Send(t.Context(), nil) {
		t.Error("a start with no file was handed over")
	}
	if inbox(t, private, "another").Send(t.Context(), []string{"a.unbowed"}) {
		t.Error("a file was handed to another library's window")
	}
}

func TestAWindowThatDoesNotAnswerCannotOpenTheFileLater(t *testing.T) {
	private := t.TempDir()
	stuck := inbox(t, private, "library")
	stuck.claim()
	over, cancel := context.WithCancel(t.Context())
	cancel()
	if inbox(t, private, "library").Send(over, []string{"a.unbowed"}) {
		t.Error("nobody took the file, yet it counts as sent")
	}
	if files := stuck.Take(); files != nil {
		t.Errorf("the request was left behind: %q", files)
	}
}

func TestASecondWindowTakesOverFromTheFirst(t *testing.T) {
	private := t.TempDir()
	first, second := inbox(t, private, "library"), inbox(t, private, "library")
	if first.claim() || !second.claim() {
		t.Fatal("the first window does not have the inbox to itself")
	}
	first.Close()
	window(t, second)
	if !inbox(t, private, "library").Send(t.Context(), []string{"a.unbowed"}) {
		t.Error("the second window did not take the file")
	}
}

func TestARequestFromLongAgoIsDropped(t *testing.T) {
	in := inbox(t, t.TempDir(), "library")
	request, err := in.post([]string{"a.unbowed"})
	if err == nil {
		err = os.Chtimes(request, time.Time{}, time.Now().Add(-time.Hour))
	}
	if err != nil {
		t.Fatal(err)
	}
	if files := in.Take(); files != nil {
		t.Errorf("opened %q", files)
	}
}
