//go:build !windows && !(cgo && (linux || freebsd))

package platform

// onDesktopEnding has nothing to hook: macOS asks the window to close, and without cgo there is no window.
func onDesktopEnding(func()) {}
