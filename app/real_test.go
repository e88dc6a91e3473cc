//go:build linux

package app

import (
	"bytes"
	"flag"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"unbowed/app/internal/format"
)

var screenshots = flag.String("screenshots", "", "the folder for the README's pictures")

func (m *mirror) photograph(name string) {
	if *screenshots != "" {
		m.run("xdotool", "mousemove", "40", "600")
		m.settle()
		m.run("import", "-window", m.window, "-strip", filepath.Join(*screenshots, name+".png"))
	}
}

func TestTheRealWindowMakesMaimsKeepsAndPrintsACharacter(t *testing.T) {
	m := newMirror(t)
	m.tap("Make your first character")
	m.fill("What are they called?", "Brannoch Vale")
	m.tap("Human", "Next: attributes")
	m.fill(ownFaces, "6 5 5 3 4 4 5 5 4 3 3 4 4 4 4 5 4 4 3 3 3 5 5 5\n")
	m.tap("Next: class", "Paladin")
	m.fill("Level > ", "3\n")
	m.tap("Next: hit points")
	m.fill(ownFaces, "6 7\n")
	m.tap("Next: empathy")
	m.fill(ownFaces, "63\n")
	m.photograph("wizard")
	m.tap("Next: handedness", "Right, d20", "Next: orientation", "Skip", "Next: bane or boon")
	m.fill(ownFaces, "20 4\n")
	m.tap("Roll the rest for me", "Begin play", "I roll my own dice")
	m.fill(journalField, "The ogre has the bridge. Nobody else is getting across.\n")
	m.fill("Hit points > ", "40\n")
	m.tap("Spend 1 Valor to survive")
	m.fill("Roll a d12 > ", "7\n9\n")

	m.kill()
	m.twin.launchWhereLeft()
	m.launch()
	m.tap("Roll on the Maiming table")
	m.fill("Roll a d10 > ", "10\n2\n7\n")
	m.photograph("ordeal")
	m.tap("Fight on")
	m.fill("Hit points > ", "12\n")
	m.tap("Spend 1 Valor to survive")
	m.fill("Roll a d10 > ", "8\n9\n")
	m.tap("Put away", "Actions", "I roll my own dice")
	m.photograph("play")
	m.tap("Print", savePDF)

	var sheets []string
	eventually(t, "the sheet", func() bool {
		sheets, _ = filepath.Glob(filepath.Join(m.home, "sheets", "*.pdf"))
		return len(sheets) == 1
	})
	printed := m.run("pdftotext", sheets[0], "-")
	for _, fact := range []string{"Brannoch Vale", "now 8", "3 of 4", "Lost an Eye. ", "Sprain. ", "Attack −3", "Good Luck"} {
		if !strings.Contains(printed, fact) {
			t.Errorf("the sheet lacks %q:\n%s", fact, printed)
		}
	}
	if *screenshots != "" {
		m.run("pdftoppm", "-png", "-singlefile", "-r", "80", sheets[0], filepath.Join(*screenshots, "sheet"))
	}
}

func TestCommandsNeedNoDisplayAndMakeNoNoise(t *testing.T) {
	for _, locale := range []string{"C", "C.UTF-8", "de_DE.UTF-8"} {
		var noise bytes.Buffer
		home := t.TempDir()
		command := exec.CommandContext(t.Context(), binary(t), "new", "-o", filepath.Join(home, "a"+format.Extension))
		command.Env, command.Stderr = []string{"LANG=" + locale, "HOME=" + home}, &noise
		if err := command.Run(); err != nil || noise.Len() > 0 {
			t.Errorf("under %s: %v, %s", locale, err, &noise)
		}
	}
}

func TestWithNoDisplayTheWindowSaysWhatToDo(t *testing.T) {
	command := exec.CommandContext(t.Context(), binary(t))
	command.Env = []string{"HOME=" + t.TempDir()}
	if out, err := command.CombinedOutput(); err == nil || !strings.HasPrefix(string(out), "There is no display") {
		t.Errorf("got %v: %s", err, out)
	}
}
