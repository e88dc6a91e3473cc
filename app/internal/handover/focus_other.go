//go:build !windows

package handover

func allowFocus() {}
