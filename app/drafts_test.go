package app

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"unbowed/app/internal/store"
	"unbowed/widgets"
)

const (
	restored = "Your draft is restored."
	brannoch = "Brannoch Vale, Human Paladin 3"
)

func (p *player) holds(field, want string) {
	p.t.Helper()
	equal(p.t, field, p.field(field).widget.(*widgets.Entry).Text, want)
}

// endings are the ways to leave a form without submitting it. Each ends in a window that has no dialog.
var endings = map[string]func(*player){
	"Escape": func(p *player) {
		for p.window.Canvas().Overlays().Top() != nil {
			p.travel("Escape")
		}
	},
	"a quit": (*player).restart,
	// Nothing is closed or flushed, and no timer has run.
	"a kill": func(p *player) { p.launch() },
}

func openBrannoch(t *testing.T) *player {
	p := newPlayer(t)
	p.travel("Brannoch Vale")
	return p
}

func TestAnItemsFormGivesBackAllThatWasEntered(t *testing.T) {
	open := []string{"Roster", "Brannoch Vale", "Gear", "Chain mail", "Edit"}
	for name, end := range endings {
		t.Run(name, func(t *testing.T) {
			p := openBrannoch(t)
			was := p.item("Chain mail")
			p.travel(open...)
			p.travel("Pounds each > =a cartload", "Add an effect", "Add a power", "Power's name > =Gleam", "It is a weapon", "Melee", "Missile", "Damage > =1d6")
			end(p)
			equal(t, "the weight before it is kept", p.item("Chain mail").Weight, was.Weight)
			if name == "Escape" {
				// The row is still open, and this closes it.
				p.tap("Chain mail")
			}
			p.travel(open...)
			p.sees(restored, "is not a number of pounds")
			p.holds("Pounds each > ", "a cartload")
			p.travel("Keep")
			p.sees("For pounds each")
			p.travel("Pounds each > =55", "Keep")
			item := p.item("Chain mail")
			equal(t, "the weight", item.Weight, 55)
			equal(t, "the effects", len(item.Effects), len(was.Effects)+1)
			equal(t, "the power", item.Powers[0].Name, "Gleam")
			equal(t, "the attack is a missile", item.Attack.Missile, true)
			p.restart()
			p.travel(open...)
			p.seesNo("draft")
		})
	}
}

func TestStartingAfreshEmptiesTheFormAndCanBeTakenBack(t *testing.T) {
	p := openBrannoch(t)
	open := []string{"Gear", addButton, "New item…"}
	p.travel(open...)
	p.travel("Name > =Orb", "Add a power", "Power's name > =Gleam", "Escape")
	p.travel(open...)
	p.travel("Start afresh")
	p.holds("Name > ", "")
	p.seesNo("Power's name")
	p.travel("Bring it back")
	p.holds("Power's name > ", "Gleam")
	p.travel("Start afresh", "Escape")
	p.travel(open...)
	p.seesNo("draft")
}

func TestADraftIsForOneRowOfOneCharacter(t *testing.T) {
	p := openBrannoch(t)
	p.travel("Gear", "Chain mail", "Edit", "Name > =Mithril", "Escape", addButton, "Paste a list…", "Items and coins > =3 torches", "Escape")
	p.travel("Longsword", "Edit")
	p.seesNo("draft")
	p.travel("Escape", "Roster", "Ready-made", brannoch, "Gear", "Chain mail", "Edit")
	p.seesNo("draft")
	p.travel("Escape", addButton, "Paste a list…")
	p.holds("Items and coins > ", "")
}

func TestADraftWaitsToBeAskedForOnceItsRowHasChanged(t *testing.T) {
	p := openBrannoch(t)
	p.travel("Edit…", "Name > =Bran", "Escape", "Hit points > =3\n")
	hurt := p.saved("brannoch").Body.Current
	p.travel("Edit…")
	p.sees("This has changed since")
	p.holds("Name > ", "Brannoch Vale")
	p.travel("Escape", "Edit…", "Bring back my changes", "Apply")
	equal(t, "the name", p.saved("bran").Name(), "Bran")
	equal(t, "the hit points", p.saved("bran").Body.Current, hurt)
}

func TestAnAmountToActOnIsNotGivenBack(t *testing.T) {
	p := openBrannoch(t)
	p.travel("Gear", "12 gold", "such as 1g 5s=5 gold", "The ferry=A bribe", "Escape", "Hit points > =9")
	p.launch()
	p.travel("Brannoch Vale")
	equal(t, "the damage is given back", p.field("Hit points > ").widget.(*widgets.Entry).Text == "9", false)
	p.travel("Gear", "12 gold")
	p.holds("The ferry", "A bribe")
	p.holds("such as 1g 5s", "")
}

func TestACharactersOwnFieldsAreKeptAsTheyAreTyped(t *testing.T) {
	for name, end := range endings {
		p := openBrannoch(t)
		p.travel("Story", "Where they come from.=The fens")
		end(p)
		equal(t, "the background after "+name, p.saved("brannoch").Character.Background, "The fens")
	}
}

func TestAFieldThatCannotBeReadHoldsUpTheRules(t *testing.T) {
	row := []string{"Edit the tables…", "Gear", "Search this table=anvi", "Anvil"}
	for name, end := range endings {
		t.Run(name, func(t *testing.T) {
			p := newPlayer(t)
			p.travel("menu:House rules…", "Hit points healed a day > =2x", "Save", "Escape", "menu:House rules…")
			p.holds("Hit points healed a day > ", "2x")
			p.travel("Hit points healed a day > =2", "Edit the tables…")
			p.sees("secret treasure belongs in an encounter")
			p.travel("Gear", "New item…", "Name > =Anvil", "Pounds each > =a cartload")
			end(p)
			p.travel("menu:House rules…", "Save")
			p.sees("In the item", "is not a number of pounds")
			p.travel(row...)
			p.holds("Pounds each > ", "a cartload")
			p.travel("Pounds each > =55", "Escape", "Escape", "Save")
			rs, err := p.library.DefaultRules()
			p.must(err)
			anvil, _ := rs.Item("Anvil")
			equal(t, "the weight", anvil.Weight, 55)
			equal(t, "the healing", rs.Switches.DailyHitPoints, 2)
		})
	}
}

func TestRulesThatAnEarlierReleaseLeftUnfinishedStillOpen(t *testing.T) {
	p := newPlayer(t)
	old := filepath.Join(p.library.Folder, "unfinished-rules", "default"+store.RulesExtension)
	p.must(os.MkdirAll(filepath.Dir(old), 0o700))
	p.must(os.WriteFile(old, []byte("[[item]]\nname = 'Anvil'\n"), 0o600))
	p.travel("menu:House rules…")
	p.sees("added: Anvil", "did not apply")
	p.restart()
	p.travel("menu:House rules…")
	p.sees("added: Anvil", restored)
	p.travel("Start afresh", "Escape", "menu:House rules…")
	p.seesNo("Anvil")
}

func TestAChangedMaimingReadsItsNewNumber(t *testing.T) {
	p := newPlayer(t)
	p.travel("menu:House rules…", "Edit the tables…", "Maimings", "Sprain", "Amount > =-3")
	p.sees("Attacks −3.")
	p.travel("Escape", "Escape", "Save", "Rules", "Search the rules=sprain")
	p.sees("Attacks −3.")
	equal(t, "the old number shows", strings.Contains(p.page(), "Attacks −1."), false)
}

func TestTheWizardWaitsAtANumberThatCannotBeRead(t *testing.T) {
	p := newPlayer(t)
	p.travel("Create", "What are they called?=Osk", "Human", "Next: attributes", "Roll", "Next: class", "Priest", "Level > =3rd", "Next: empathy", "Roll the rest for me")
	p.holds("Level > ", "3rd")
	p.travel("Level > =3", "Next: empathy")
	p.sees("Roll it once for each later level", "Next: empathy")
}

func TestTheGMsFormsGiveBackWhatWasEntered(t *testing.T) {
	note, encounter := []string{"Table", "Notebook", "New note…"}, []string{"Table", "Prepared", "Prepare an encounter…"}
	for name, end := range endings {
		t.Run(name, func(t *testing.T) {
			p := playAtTable(t)
			p.travel(note...)
			p.travel("Text > =The miller did it", "Escape")
			p.travel(encounter...)
			p.travel("Name > =Ambush", foeSearch+"=3 lurker\n", "Fen Lurker > Hidden", "Add items…", "Search, or name a new one=rope\n", "New item…", "Name > =Orb")
			end(p)
			equal(t, "what is kept unasked", len(p.savedCampaign().Notebook)+len(p.savedCampaign().Prepared), 0)
			p.travel(note...)
			p.holds("Text > ", "The miller did it")
			p.travel("Escape", "New place…")
			p.holds("Text > ", "")
			p.travel("Escape")
			p.travel(encounter...)
			p.travel("Add items…", "New item…", "Keep", "Keep")
			kept := p.savedCampaign().Prepared[0]
			equal(t, "the encounter", fmt.Sprint(kept.Name, kept.Foes[0].Count, kept.Foes[0].Hidden, len(kept.Spoils.Items)), "Ambush3 true 2")
			equal(t, "the new item", kept.Spoils.Items[1].Name, "Orb")
		})
	}
}

func TestACountOfFoesThatCannotBeReadHoldsUpTheEncounter(t *testing.T) {
	p := playAtTable(t)
	p.travel("Prepared", "Prepare an encounter…", "Name > =Ambush", foeSearch+"=3 lurker\n")
	p.window.Canvas().Focus(p.fieldHolding("3"))
	p.write("4x")
	p.travel("Keep", "Escape", "Prepare an encounter…")
	p.fieldHolding("4x")
	equal(t, "the encounters", len(p.savedCampaign().Prepared), 0)
}

func TestTheBadgeSaysWhenADraftCannotBeWritten(t *testing.T) {
	p := openBrannoch(t)
	obstacle := filepath.Join(p.library.State, "typed")
	p.must(os.WriteFile(obstacle, nil, 0o600))
	p.travel(journalField + "=half a note")
	p.sees("Not saved")
	p.must(os.Remove(obstacle))
	p.jobs.letTimePass()
	p.seesNo("Not saved")
	p.launch()
	p.travel("Brannoch Vale")
	p.holds(journalField, "half a note")
}
