package handover

import "syscall"

// allowFocus lets the window come forward, which Windows permits only by leave of the process in front.
func allowFocus() {
	const anyProcess = 0xFFFFFFFF
	_, _, _ = syscall.NewLazyDLL("user32.dll").NewProc("AllowSetForegroundWindow").Call(anyProcess)
}
