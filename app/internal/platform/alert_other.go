//go:build !windows && !linux && !darwin

package platform

// Alert has no way to show a sentence here.
func Alert(string) {}
