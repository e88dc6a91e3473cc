package platform

import (
	"errors"
	"math"
)

// The reasons why no window can open.
var (
	ErrNoDisplay  = errors.New("there is no display for the window; start Unbowed from a desktop, or see unbowed --help for the commands that need none")
	ErrNoXWayland = errors.New("this Wayland desktop has no XWayland, which the window needs; install or enable it (on Debian or Ubuntu, xwayland), then log in again")
)

// CheckDisplay takes a system as runtime.GOOS names it, and its environment.
func CheckDisplay(system string, getenv func(string) string) error {
	switch {
	case system == "windows" || system == "darwin" || getenv("DISPLAY") != "":
		return nil
	case getenv("WAYLAND_DISPLAY") != "":
		return ErrNoXWayland
	}
	return ErrNoDisplay
}

// NoOpenGL says what to do about that on a system.
func NoOpenGL(system string) error {
	const lack = "the window needs OpenGL 2.1, which this display lacks; "
	switch system {
	case "windows":
		return errors.New(lack + "install the graphics driver from the computer's maker, since a remote desktop or a virtual machine may have none")
	case "darwin":
		return errors.New(lack + "a virtual machine may have none")
	}
	return errors.New(lack + "install or update the graphics driver (on Debian or Ubuntu, libgl1-mesa-dri)")
}

// Screen is the main screen less its task bar. The zero value is one that is not known.
type Screen struct {
	// Width and Height are in pixels.
	Width, Height int
	// DPI is 96 at a scale of 100%.
	DPI int
}

// Fit shrinks a window's size, in unscaled units, until it is all on the screen with its frame. Text is the player's own magnification.
func (s Screen) Fit(width, height int, text float64) (int, int) {
	const unscaled, frameWidth, frameHeight = 96, 16, 48
	if s.DPI == 0 {
		return width, height
	}
	system := float64(s.DPI) / unscaled
	// Fyne rounds the whole scale to tenths, so that at 125% it draws at 130%.
	drawn := math.Round(system*text*10) / 10 / text
	room := func(pixels, frame int) int { return int((float64(pixels) - float64(frame)*system) / drawn) }
	return min(width, room(s.Width, frameWidth)), min(height, room(s.Height, frameHeight))
}
