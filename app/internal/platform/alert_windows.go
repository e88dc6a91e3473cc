package platform

import "golang.org/x/sys/windows"

// Alert shows a sentence when no window can, to a player who has no terminal.
func Alert(sentence string) {
	text, _ := windows.UTF16PtrFromString(sentence)
	_, _ = windows.MessageBox(0, text, windows.StringToUTF16Ptr("Unbowed"), windows.MB_ICONERROR)
}
