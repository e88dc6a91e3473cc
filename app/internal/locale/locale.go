// Package locale keeps Fyne from logging an error under the locale C.UTF-8,
// which it does before main starts, even for commands that open no window.
//
// Go starts packages in order of import path as their imports allow. This one
// imports only syscall and sorts before unicode, which Fyne needs, so it runs first.
package locale

import "syscall"

func init() {
	if chosen, _ := syscall.Getenv("LANGUAGE"); chosen != "" {
		return
	}
	for _, name := range []string{"LC_ALL", "LC_MESSAGES", "LANG"} {
		if value, _ := syscall.Getenv(name); value != "" {
			if len(value) > 2 && value[:2] == "C." {
				// At worst the harmless line is logged after all.
				_ = syscall.Setenv("LANGUAGE", "en")
			}
			return
		}
	}
}
