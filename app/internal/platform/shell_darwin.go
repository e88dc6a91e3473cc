//go:build cgo

package platform

// useShell has nothing to ready: a dialog moves itself to the main thread.
func useShell() (done func()) { return func() {} }
