package app

import (
	"bytes"
	"fmt"
	"io"
	"log"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"time"

	"unbowed/app/internal/disk"
	"unbowed/app/internal/platform"
	"unbowed/app/internal/store"
	"unbowed/rules/words"
)

const maxLogSize = 1 << 20

func logPath(library store.Library) string { return filepath.Join(library.State, "unbowed.log") }

// openLog starts afresh once the log is large, keeping the one before.
func openLog(library store.Library) (*os.File, error) {
	path := logPath(library)
	if info, err := os.Stat(path); err == nil && info.Size() > maxLogSize {
		_ = os.Rename(path, path+".old")
	}
	if err := disk.MakeFolder(library.State); err != nil {
		return nil, err
	}
	return os.OpenFile(path, os.O_CREATE|os.O_WRONLY|os.O_APPEND, 0o600)
}

// The failures that Fyne only logs, before it panics or leaves without a word.
var fatalLogs = map[string]error{
	"failed to initialise GLFW": platform.ErrNoDisplay,
	"Failed to open display":    platform.ErrNoDisplay,
	"window creation error":     platform.NoOpenGL(runtime.GOOS),
}

// fyneLog keeps Fyne's messages off the terminal, and turns the fatal ones into a plain sentence.
type fyneLog struct{ kept io.Writer }

func (l fyneLog) Write(line []byte) (int, error) {
	written, err := l.kept.Write(line)
	for phrase, cause := range fatalLogs {
		if bytes.Contains(line, []byte(phrase)) {
			giveUp(words.Sentence(cause), 1)
		}
	}
	return written, err
}

func giveUp(message string, exitCode int) {
	_, _ = fmt.Fprintln(os.Stderr, message)
	platform.Alert(message)
	os.Exit(exitCode)
}

// logTrouble sends the window's errors, and a panic on any goroutine, to the log.
func logTrouble(library store.Library, version string) {
	file, err := openLog(library)
	if err != nil {
		log.SetOutput(fyneLog{io.Discard})
		return
	}
	_, _ = fmt.Fprintf(file, "Unbowed %s started at %s\n", version, time.Now().Format(time.DateTime))
	log.SetOutput(fyneLog{file})
	_ = debug.SetCrashOutput(file, debug.CrashOptions{})
}

const crashCode = 2

// catchPanic, deferred, turns a panic into a log and a sentence.
func catchPanic(library store.Library, out io.Writer, exitCode *int) {
	if cause := recover(); cause != nil {
		*exitCode = crashCode
		_, _ = fmt.Fprintln(out, logPanic(library, cause))
	}
}

// alertOnPanic is catchPanic for a player who wanted a window, and may have no terminal.
func alertOnPanic(library store.Library) {
	if cause := recover(); cause != nil {
		giveUp(logPanic(library, cause), crashCode)
	}
}

// logPanic gives the sentence for the player.
func logPanic(library store.Library, cause any) string {
	where := "in " + logPath(library) + ", which the Help menu opens"
	if file, err := openLog(library); err != nil {
		where = fmt.Sprintf("these: %v", cause)
	} else {
		_, _ = fmt.Fprintf(file, "%s panic: %v\n%s\n", time.Now().Format(time.DateTime), cause, debug.Stack())
		_ = file.Close()
	}
	return "Unbowed met a fault of its own and stopped; the details are " + where + "."
}

func (s *shell) showLog() {
	path := logPath(s.ui.Library)
	if err := s.ui.Launch(path); err != nil {
		s.ui.Insist("No program could be started to show it. The log is " + path)
	}
}
