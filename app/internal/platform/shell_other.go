//go:build !windows

package platform

import "net/url"

// MainScreen is not known here, where the desktop itself keeps a new window on the screen.
func MainScreen() Screen { return Screen{} }

// Launch opens a file or folder in the system's own program for it.
func Launch(path string, openURL OpenURL) error {
	return openURL(&url.URL{Scheme: "file", Path: path})
}
