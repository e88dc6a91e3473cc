package platform

import "errors"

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

// Screen is the main screen less its task bar. The zero value is one that is not known.
type Screen struct {
	// Width and Height are in pixels.
	Width, Height int
	// DPI is 96 at a scale of 100%.
	DPI int
}

// Fit shrinks a window's size, in unscaled units, until it is all on the screen with its frame.
func (s Screen) Fit(width, height int) (int, int) {
	const unscaled, frameWidth, frameHeight = 96, 16, 48
	if s.DPI == 0 {
		return width, height
	}
	return min(width, s.Width*unscaled/s.DPI-frameWidth), min(height, s.Height*unscaled/s.DPI-frameHeight)
}
