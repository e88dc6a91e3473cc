//go:build !windows

package app

func attachConsole() {}

// alert has nothing to add where a failure reaches the terminal or the system log.
func alert(string) {}
