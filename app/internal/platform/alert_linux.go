package platform

import (
	"context"
	"time"
)

// Alert shows a sentence when no window can, to a player who has no terminal.
// The terminal has had it too, so a desktop without notifications loses nothing more.
func Alert(sentence string) {
	const service, usualTime = "org.freedesktop.Notifications", int32(-1)
	bus, err := connect()
	if err != nil {
		return
	}
	patience, cancel := context.WithTimeout(context.Background(), 2*time.Second)
	defer cancel()
	bus.Object(service, "/org/freedesktop/Notifications").CallWithContext(patience, service+".Notify", 0,
		"Unbowed", uint32(0), "dialog-error", "Unbowed cannot start", sentence, []string{}, map[string]any{}, usualTime)
	_ = bus.Close()
}
