package app

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"
	"github.com/google/uuid"

	"unbowed/app/internal/platform"
	"unbowed/rules/bestiary"
	"unbowed/rules/campaign"
	"unbowed/rules/fight"
	"unbowed/rules/kit"
	"unbowed/rules/notebook"
	"unbowed/rules/tables"
)

const guardroom = `> Smoke hangs under the low roof, and something *large* breathes in the well.
The ogre climbs out in round 2. If it breaks, it runs for Hob the reeve.
## Searching
- Under the barrel: 2d6 × 10 silver, and a trap for 2d6+1.
- Each turn, roll Wanderers. Two Goblin Skirmishers keep watch.`

// playGuardroom begins an encounter whose notes have every sort of link.
func playGuardroom(t *testing.T) *player {
	p := playAtTable(t)
	p.must(p.library.KeepTables("", tables.Read("", "# Wanderers\n- 4 Carrion Hounds\n- 4 Carrion Hounds").Tables, uuid.Nil))
	c, ours := p.shell.ui.Campaign, bestiary.Ours()
	p.must(c.Do(campaign.KeepPage{Page: notebook.Page{Title: "Hob the reeve", Text: "He takes **bribes**.", Private: true}}))
	p.must(c.Do(campaign.Prepare{Encounter: campaign.Prepared{
		Name: "Guardroom", Notes: guardroom, Foes: bestiary.Band{{Kind: ours[kit.Index(ours, "Bridge Ogre")], Count: 1}},
	}}))
	p.tap("Roster", "Table", "Prepared", "Begin")
	return p
}

func playersWindow() fyne.Window {
	windows := fyne.CurrentApp().Driver().AllWindows()
	return windows[len(windows)-1]
}

func TestAnEncounterOpensOnItsNotesAndIsMarkedAsPlayed(t *testing.T) {
	p := playGuardroom(t)
	p.sees("Guardroom|Encounter · played", "|Searching|", "Next turn")
	p.tabTo("Hob the reeve")
	p.enter("Hob the reeve")
	p.sees("bribes")
	p.seesNo("**")
	p.tap("Back", "2d6+1")
	entries := p.shell.ui.Campaign.Book.Journal
	rolled := entries[len(entries)-1]
	equal(t, "the dice rolled", len(rolled.Dice), 2)
	equal(t, "their being shared", rolled.Shared, false)
	p.rolls(3, 5)
	p.tap("2d6 × 10 silver", "Share them")
	p.sees("Shared out 80 silver")
	p.tap("Prepared")
	p.sees("|Running|")
	p.seesNo("Join in")
	p.makeMove(campaign.EndEncounter{})
	p.sees("|Played|")
}

func TestFoesInTheNotesAndOnAWanderingTableJoinTheFight(t *testing.T) {
	p := playGuardroom(t)
	p.tap("Two Goblin Skirmishers", "Join in")
	equal(t, "the foes", len(p.savedCampaign().Encounter.Foes), 3)
	p.tap("Wanderers")
	p.sees("4 × Carrion Hound")
	p.tap("Fight them")
	equal(t, "the foes", len(p.savedCampaign().Encounter.Foes), 7)
	p.seesNo("Fight them")
}

func TestOnlyTheBoxedTextReachesThePlayersView(t *testing.T) {
	p := playGuardroom(t)
	p.tap("Show the players")
	shown := ""
	for _, o := range test.LaidOutObjects(playersWindow().Content()) {
		if text, is := o.(*canvas.Text); is {
			shown += text.Text + " "
		}
	}
	for text, want := range map[string]bool{"Smoke hangs": true, "climbs": false, "Guardroom": false} {
		equal(t, "showing "+text, strings.Contains(shown, text), want)
	}
	// The test driver places every widget in its latest window.
	playersWindow().Close()
	p.tap("Stop showing it")
	equal(t, "the handout", p.savedCampaign().Handout, campaign.Handout{})
}

func TestAnItemsSecretIsWrittenInTheStashAndRevealedFromTheNotes(t *testing.T) {
	p := playAtTable(t)
	p.must(p.shell.ui.Campaign.Do(campaign.StashItems{Items: kit.Items{{Name: "Tin ring", Quantity: 1}}}))
	p.tap("Tin ring", "It has a secret, which only the GM knows")
	p.window.Canvas().FocusNext()
	p.write("Ring of lead")
	// Enter still keeps the form after a click on a tick.
	p.tap("It has a secret, which only the GM knows", "It has a secret, which only the GM knows")
	p.press(fyne.KeyReturn)
	p.sees("Secret: Ring of lead")
	member := p.shell.ui.Campaign.Members()[0]
	p.tap("Give one", "To "+member.Name(), "Notes", "Tin ring")
	p.sees("Secret · with " + member.Name())
	p.tap("Reveal it")
	equal(t, "the member having it", kit.Index(member.Record.State.Items, "Ring of lead") >= 0, true)
}

func TestTheRecapIsPreviewedAndSaved(t *testing.T) {
	p := playGuardroom(t)
	p.tap("Show the players")
	playersWindow().Close()
	p.must(p.shell.ui.Campaign.Do(campaign.EndEncounter{}))
	p.tap("Campaign", "Recap for the players…")
	p.sees("Smoke hangs", "Fought a Bridge Ogre")
	p.tap("Export")
	recap, err := os.ReadFile(p.exported(".md"))
	p.must(err)
	inOrder(t, string(recap), "Smoke hangs", "Fought a Bridge Ogre")
	equal(t, "its naming the encounter", strings.Contains(string(recap), "Guardroom"), false)
}

func TestAPictureIsChosenForAnEncountersNotes(t *testing.T) {
	p, path := playGuardroom(t), filepath.Join(t.TempDir(), "map.png")
	var file bytes.Buffer
	p.must(png.Encode(&file, image.NewRGBA(image.Rect(0, 0, 300, 200))))
	p.must(os.WriteFile(path, file.Bytes(), 0o644))
	p.shell.ui.Choose = func(platform.Request) (string, error) { return path, nil }
	p.tap("Add a picture…")
	p.restart()
	p.tap("Table")
	isMap := func(shown image.Image) bool { return shown.Bounds().Size() == image.Pt(300, 200) }
	equal(t, "the picture being shown", slices.ContainsFunc(p.pictures(), isMap), true)
	p.tap("Remove the picture")
	equal(t, "the picture being shown", slices.ContainsFunc(p.pictures(), isMap), false)
}

func TestAPastedTableSaysWhenItsWanderersAreNoFoes(t *testing.T) {
	p := playAtTable(t)
	p.tap("Campaign", "Roll on a table…", "Add tables", "Paste or type…")
	p.paste("# Strays\n- 3 Moon Calves\n- 3 Moon Calves")
	p.tap("Keep", "Strays")
	p.sees("No “Moon Calves” in the bestiary to fight")
}

func TestTheRecapTellsOfAFoeThatChangedSides(t *testing.T) {
	p := playGuardroom(t)
	p.must(p.shell.ui.Campaign.Do(campaign.ChangeSide{Fighter: fight.Fighter{Foe: 1}}))
	p.must(p.shell.ui.Campaign.Do(campaign.EndEncounter{}))
	p.tap("Campaign", "Recap for the players…")
	p.sees("The ogre changed sides")
}
