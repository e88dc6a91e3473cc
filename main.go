// Unbowed is a desktop character manager for tabletop role-playing.
package main

import (
	_ "embed"
	"os"

	"fyne.io/fyne/v2"
	fyneapp "fyne.io/fyne/v2/app"

	"unbowed/app"
)

// A plain go build does not read FyneApp.toml, so the program carries it.
//
//go:embed FyneApp.toml
var manifest []byte

func main() {
	os.Exit(app.Main(os.Args[1:], manifest, func(metadata fyne.AppMetadata) fyne.App {
		fyneapp.SetMetadata(metadata)
		return fyneapp.NewWithID(metadata.ID)
	}))
}
