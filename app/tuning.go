package app

import (
	"io"
	"log"
	"runtime/debug"

	"github.com/go-text/typesetting/fontscan"
)

// indexSystemFonts does what Fyne would wait for before its first word, so that it can be done
// while the window opens. The index is made once for the process, and without it there is only no fallback.
func indexSystemFonts() { _, _ = fontscan.SystemFonts(log.New(io.Discard, "", 0), "") }

// collectSooner halves the room left for garbage. Most of the heap is fonts, which cost little to collect around.
func collectSooner() { debug.SetGCPercent(50) }
