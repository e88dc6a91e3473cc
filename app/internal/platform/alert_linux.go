package platform

import (
	"context"
	"os/exec"
	"time"
)

// Alert shows a sentence when no window can, to a player who has no terminal.
// The terminal has had it too, so a desktop with no way to show it loses nothing more.
func Alert(sentence string) {
	if notify(sentence) == nil {
		return
	}
	for _, dialog := range [][]string{{"zenity", "--error", "--no-markup", "--text"}, {"kdialog", "--error"}, {"xmessage", "-center"}} {
		if exec.Command(dialog[0], append(dialog[1:], sentence)...).Start() == nil {
			return
		}
	}
}

func notify(sentence string) error {
	const service, untilDismissed = "org.freedesktop.Notifications", int32(0)
	bus, err := connect()
	if err != nil {
		return err
	}
	// The call's own result is all that matters.
	defer func() { _ = bus.Close() }()
	patience, cancel := context.WithTimeout(context.Background(), 2*time.Second)
	defer cancel()
	return bus.Object(service, "/org/freedesktop/Notifications").CallWithContext(patience, service+".Notify", 0,
		"Unbowed", uint32(0), "dialog-error", "Unbowed", sentence, []string{}, map[string]any{}, untilDismissed).Err
}
