package app

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2/test"

	"unbowed/app/internal/session"
	"unbowed/rules/journal"
)

// toldToPlayers is the open campaign's journal as they may read it.
func (p *player) toldToPlayers(text string) bool {
	return slices.ContainsFunc(p.shell.ui.Campaign.Entries(session.Excerpt{}), func(entry journal.Entry) bool {
		return strings.Contains(entry.Sentences(), text)
	})
}

func TestTheSwitchDecidesWhoReadsNotesAndDiceAndStaysAsItWasSet(t *testing.T) {
	p := playAtTable(t)
	p.rolls(3, 4)
	p.follow(campaignField+"=The ferryman lies\n", campaignField+"=d6+70\n", "Everyone", campaignField+"=They pay the toll\n")
	p.restart()
	p.follow("Table", campaignField+"=d6+80\n")
	for text, want := range map[string]bool{"ferryman": false, "+ 70": false, "toll": true, "+ 80": true} {
		equal(t, "telling "+text, p.toldToPlayers(text), want)
	}
}

func TestALineIsSharedAndHiddenByItsButton(t *testing.T) {
	p := playAtTable(t)
	p.follow(campaignField + "=The ferryman lies\n")
	p.pressEye("The ferryman lies")
	equal(t, "once shared", p.toldToPlayers("ferryman"), true)
	p.pressEye("The ferryman lies")
	equal(t, "once hidden", p.toldToPlayers("ferryman"), false)
}

func TestAHalfTypedSecretStaysADraftWithItsSwitch(t *testing.T) {
	p := playAtTable(t)
	p.follow("Everyone", "GM only", campaignField+"=The ferryman", "Roster")
	p.restart()
	p.tap("Table")
	equal(t, "the latest line", slices.Collect(p.shell.ui.Campaign.Timeline())[0].Detail == "The ferryman", false)
	p.tap("Write")
	line := slices.Collect(p.shell.ui.Campaign.Timeline())[0]
	equal(t, "the line", line.Detail, "The ferryman")
	equal(t, "being secret", line.Secret, true)
}

func TestANewPersonIsSecretUntilShared(t *testing.T) {
	p := playAtTable(t)
	p.follow("Notebook", "New person…", "Title > =Odo", "Keep")
	equal(t, "the notes that the players have", len(p.shell.ui.Campaign.ForPlayers().Notebook), 0)
	p.more("Odo")
	p.tap("Share with the players")
	equal(t, "those once it is shared", len(p.shell.ui.Campaign.ForPlayers().Notebook), 1)
}

// pressEye presses the button that follows a note's pencil.
func (p *player) pressEye(note string) {
	p.t.Helper()
	landmark, all := p.find(note), p.widgets()
	all = all[slices.IndexFunc(all, func(s sight) bool { return s.widget == landmark.widget }):]
	buttons := slices.DeleteFunc(all, func(s sight) bool { return !s.isButton() })
	test.TapCanvas(p.window.Canvas(), p.reach(buttons[1]))
	p.jobs.Wait()
}
