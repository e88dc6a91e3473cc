package platform

import (
	"runtime"
	"unsafe"

	"golang.org/x/sys/windows"
)

var (
	systemParameters = user32.NewProc("SystemParametersInfoW")
	systemDPI        = user32.NewProc("GetDpiForSystem")
)

// MainScreen measures the screen that a new window opens on.
func MainScreen() Screen {
	const getWorkArea = 0x0030
	var area windows.Rect
	measured, _, _ := systemParameters.Call(getWorkArea, 0, uintptr(unsafe.Pointer(&area)), 0)
	// The first releases of Windows 10 cannot tell their scale.
	if measured == 0 || systemDPI.Find() != nil {
		return Screen{}
	}
	dpi, _, _ := systemDPI.Call()
	return Screen{Width: int(area.Right - area.Left), Height: int(area.Bottom - area.Top), DPI: int(dpi)}
}

// Launch opens a file or folder in the system's own program for it.
// It passes over openURL, since Windows misreads a URL's escapes outside ASCII.
func Launch(path string, _ OpenURL) error {
	file, err := windows.UTF16PtrFromString(path)
	if err != nil {
		return err
	}
	defer useShell()()
	return windows.ShellExecute(0, nil, file, nil, nil, windows.SW_SHOWNORMAL)
}

// useShell readies this goroutine's thread for calls to the shell, which need COM.
func useShell() (done func()) {
	runtime.LockOSThread()
	err := windows.CoInitializeEx(0, windows.COINIT_APARTMENTTHREADED|windows.COINIT_DISABLE_OLE1DDE)
	return func() {
		// S_FALSE says that COM was ready before, and counts as a start too.
		if err == nil || err == windows.Errno(windows.S_FALSE) {
			windows.CoUninitialize()
		}
		runtime.UnlockOSThread()
	}
}
