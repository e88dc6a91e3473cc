package platform

import "errors"

// ErrNoChooser says that the system has no file dialog of its own to show.
var ErrNoChooser = errors.New("the system has no file dialog")

// Purpose is what a file dialog asks for.
type Purpose int

// The purposes.
const (
	OpenFile Purpose = iota
	SaveFile
	PickFolder
)

// Request describes a file dialog. Choose shows it, waits, and gives a path, or nothing if the player cancels.
// The file itself is never touched.
type Request struct {
	Purpose        Purpose
	Title, Confirm string
	// Extensions start with their dots.
	Extensions []string
	// Name is proposed for a file to save.
	Name string
	// X11Window is the window that the dialog belongs to, where there is one.
	X11Window uintptr
}
