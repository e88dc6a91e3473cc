package app

import (
	"io"
	"log"
	"runtime/debug"
	"time"

	"github.com/go-text/typesetting/fontscan"
)

// indexSystemFonts does what Fyne would wait for before its first word, so that it can be done
// while the window opens. The index is made once for the process, and without it there is only no fallback.
func indexSystemFonts() { _, _ = fontscan.SystemFonts(log.New(io.Discard, "", 0), "") }

// paceCollection lets garbage be while the window opens, and then hands it back, which an idle program would not
// for minutes. From there on it halves the room for garbage: most of the heap is fonts, which cost little to collect around.
func paceCollection() {
	debug.SetGCPercent(400)
	time.AfterFunc(2*time.Second, func() {
		debug.SetGCPercent(50)
		debug.FreeOSMemory()
	})
}
