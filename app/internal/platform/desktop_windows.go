package platform

import (
	"log"
	"unsafe"

	"golang.org/x/sys/windows"
)

const wmEndSession = 0x0016

var (
	user32          = windows.NewLazySystemDLL("user32.dll")
	registerClass   = user32.NewProc("RegisterClassW")
	createWindow    = user32.NewProc("CreateWindowExW")
	defaultResponse = user32.NewProc("DefWindowProcW")
)

// windowClass is WNDCLASSW.
type windowClass struct {
	style                              uint32
	respond                            uintptr
	classBytes, windowBytes            int32
	instance, icon, cursor, background windows.Handle
	menuName, name                     *uint16
}

// onDesktopEnding makes a hidden window to hear WM_ENDSESSION. GLFW ignores that message, and Go's SIGTERM for a
// log-off comes from a console event that a program with windows never gets. GLFW's loop serves every window of
// the main thread, so save runs there. WM_QUERYENDSESSION gets the default answer, which is yes.
func onDesktopEnding(save func()) {
	respond := func(window, message, ending, reason uintptr) uintptr {
		// Ending is zero when another program has called the log-off off.
		if uint32(message) == wmEndSession && uint32(ending) != 0 {
			save()
			return 0
		}
		result, _, _ := defaultResponse.Call(window, message, ending, reason)
		return result
	}
	err := makeHiddenWindow(windows.NewCallback(respond))
	if err != nil {
		log.Printf("A log-off will not be noticed: %v", err)
	}
}

// makeHiddenWindow makes a top-level one, since a message-only window is not told of a log-off.
func makeHiddenWindow(respond uintptr) error {
	class := windowClass{respond: respond, name: windows.StringToUTF16Ptr("UnbowedEnding")}
	err := windows.GetModuleHandleEx(0, nil, &class.instance)
	if err != nil {
		return err
	}
	atom, _, err := registerClass.Call(uintptr(unsafe.Pointer(&class)))
	if uint16(atom) == 0 {
		return err
	}
	window, _, err := createWindow.Call(0, uintptr(unsafe.Pointer(class.name)), 0, 0, 0, 0, 0, 0, 0, 0, uintptr(class.instance), 0)
	if window == 0 {
		return err
	}
	return nil
}
