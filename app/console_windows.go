package app

import (
	"os"
	"syscall"
)

// attachConsole lets a program linked without a console print in the terminal that started it.
func attachConsole() {
	const parentProcess = 0xFFFFFFFF
	if attached, _, _ := syscall.NewLazyDLL("kernel32.dll").NewProc("AttachConsole").Call(parentProcess); attached == 0 {
		return
	}
	for _, stream := range []**os.File{&os.Stdout, &os.Stderr} {
		// A stream that was sent to a file or a pipe stays there.
		kind, _ := syscall.GetFileType(syscall.Handle((*stream).Fd()))
		if kind == syscall.FILE_TYPE_DISK || kind == syscall.FILE_TYPE_PIPE {
			continue
		}
		if console, err := os.OpenFile("CONOUT$", os.O_RDWR, 0); err == nil {
			*stream = console
		}
	}
}
