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

// spareMemory halves the room left for garbage: most of the heap is fonts, which cost little to collect around.
// It also hands back what starting up used, which an idle program would keep for minutes.
func spareMemory() {
	debug.SetGCPercent(50)
	time.AfterFunc(2*time.Second, debug.FreeOSMemory)
}
