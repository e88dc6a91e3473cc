package platform

import (
	"log"
	"os/exec"
)

// Alert shows a sentence when no window can, to a player who has no terminal.
func Alert(sentence string) {
	// As an argument, the sentence needs no quoting.
	alert := exec.Command("/usr/bin/osascript", "-e", "on run arguments", "-e",
		`display alert "Unbowed" message (item 1 of arguments) as critical`, "-e", "end run", sentence)
	if err := alert.Start(); err != nil {
		log.Print(err)
	}
}
