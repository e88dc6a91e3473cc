package cli

import (
	"archive/zip"
	"os"
	"path/filepath"
	"strconv"

	"github.com/google/uuid"

	"github.com/rogpeppe/go-internal/testscript"

	"unbowed/app/internal/format"
	"unbowed/app/internal/session"
	"unbowed/app/internal/store"
	"unbowed/rules/action"
	"unbowed/rules/bestiary"
	"unbowed/rules/campaign"
	"unbowed/rules/dice"
	"unbowed/rules/fight"
	"unbowed/rules/kit"
	"unbowed/rules/roll"
	"unbowed/rules/tables"
)

// These script commands leave files as only the window can.

// awaits-die FILE leaves a Dodge save waiting for a physical die.
func awaitsDie(ts *testscript.TestScript, _ bool, args []string) {
	command := session.NewCommand(library(ts.Getenv("WORK")), dice.ByHand{})
	c, err := command.Character(ts.MkAbs(args[0]))
	ts.Check(err)
	ts.Check(c.Do(action.Save{Save: roll.Dodge}))
	ts.Check(command.Commit())
}

// party FILE... makes a campaign of characters in the library, and names its file $CAMPAIGN.
func party(ts *testscript.TestScript, _ bool, args []string) {
	c, err := format.NewCampaign("The Salt Road", "")
	ts.Check(err)
	for _, path := range args {
		doc, err := store.Read(ts.MkAbs(path))
		ts.Check(err)
		c.Book.State.Members = append(c.Book.State.Members, campaign.Member{ID: doc.MemberID(), Name: doc.Record.State.Name})
	}
	err = library(ts.Getenv("WORK")).AddFile(&c)
	ts.Check(err)
	ts.Setenv("CAMPAIGN", c.Origin.Path)
}

// table MOVE [FACE...] makes a move in $CAMPAIGN, whose first member strikes or is struck. Any further die waits.
// It saves as the window does, so a file that cannot be written gets a rescue copy.
func table(ts *testscript.TestScript, _ bool, args []string) {
	var faces []int
	for _, typed := range args[1:] {
		face, err := strconv.Atoi(typed)
		ts.Check(err)
		faces = append(faces, face)
	}
	l := library(ts.Getenv("WORK"))
	story, err := session.NewCommand(l, dice.Scripted(faces, dice.ByHand{})).Story(ts.Getenv("CAMPAIGN"))
	ts.Check(err)
	g := story.(*session.Campaign)
	first := g.State().Members[0].ID
	d6, err := dice.Parse("d6")
	ts.Check(err)
	ogre := bestiary.Kind{Name: "Ogre", HitDice: 4, HitPoints: 20, ArmorClass: 12, Attacks: []kit.Attack{{Name: "Blow", Damage: d6}}}
	moves := map[string]campaign.Move{
		"game-night": campaign.GameNight{},
		"ogre":       campaign.Engage{Foes: bestiary.Band{{Kind: ogre, Count: 1}}},
		"strike":     campaign.Attack{By: fight.Fighter{Member: first}, Weapon: "sword", At: fight.Fighter{Foe: 1}},
		"assault":    campaign.Attack{By: fight.Fighter{Foe: 1}, At: fight.Fighter{Member: first}},
	}
	ts.Check(g.Do(moves[args[0]]))
	files := []format.File{&g.Campaign}
	for _, member := range g.Members() {
		files = append(files, &member.Document)
	}
	for _, failure := range l.Save(files...).Failures {
		ts.Logf("saving gave: %v", failure)
	}
}

// keep-table NAME ROW adds a table of one row to the library.
func keepTable(ts *testscript.TestScript, _ bool, args []string) {
	reading := tables.Read("own.md", "# "+args[0]+"\n\n- "+args[1]+"\n- "+args[1])
	ts.Check(library(ts.Getenv("WORK")).KeepTables("Own", reading.Tables, uuid.Nil))
}

// released-library unpacks the library that the first release wrote, and names its campaign $CAMPAIGN.
func releasedLibrary(ts *testscript.TestScript, _ bool, _ []string) {
	archive, err := zip.OpenReader("../store/testdata/version-1-library.zip")
	ts.Check(err)
	l := library(ts.Getenv("WORK"))
	ts.Check(os.CopyFS(l.Folder, archive))
	ts.Check(archive.Close())
	ts.Setenv("CAMPAIGN", filepath.Join(l.Campaigns(), "the-salt-road-64ec5608"+format.CampaignExtension))
}
