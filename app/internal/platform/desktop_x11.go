//go:build cgo && (linux || freebsd)

package platform

/*
#include <stdlib.h>

extern void unbowedAtExit(void);
*/
import "C"

var atExit func()

// onDesktopEnding hooks C's exit, which Go's own does not go through. Xlib calls it on a broken connection and
// on a protocol error alike, so this catches more than an XIOErrorHandler would, and needs no link to Xlib.
func onDesktopEnding(save func()) {
	atExit = save
	if C.atexit((*[0]byte)(C.unbowedAtExit)) != 0 {
		panic("no memory is left for an exit handler")
	}
}

//export unbowedAtExit
func unbowedAtExit() { atExit() }
