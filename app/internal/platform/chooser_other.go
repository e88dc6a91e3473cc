//go:build !windows && !linux && !(darwin && cgo)

package platform

// Choose has no dialog to show on this system.
func Choose(Request) (string, error) { return "", ErrNoChooser }
