package view

import (
	"strings"

	"unbowed/app/internal/disk"
	"unbowed/widgets"
)

// Clashed is as in session.Listener.
func (l listener) Clashed(clashes []disk.Clash) { l.tellOfClashes(clashes) }

// tellOfClashes offers to merge one character at a time.
func (ui *UI) tellOfClashes(clashes []disk.Clash) {
	if len(clashes) == 0 {
		return
	}
	var lines []string
	for _, clash := range clashes {
		lines = append(lines, clash.String())
	}
	message := notice{text: strings.Join(lines, "\n"), ink: widgets.GoldFill}
	ui.Notices.show(message)
}
