package app

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"unbowed/app/internal/store"
	"unbowed/rules/kit"
	"unbowed/rules/ruleset"
	"unbowed/rules/rulesfile"
)

func houseRules(text string) *ruleset.Ruleset {
	rs, err := rulesfile.Load(text)
	if err != nil {
		panic(err)
	}
	return rs
}

// withDefaultRules starts with the example, a d12 Maiming table and a 21st boon in the library.
func withDefaultRules(t *testing.T) *player {
	p := newPlayer(t)
	example, err := os.ReadFile("../docs/examples/dragoon.toml")
	p.must(err)
	p.must(p.library.SaveDefaultRules(houseRules(string(example) + "[[maiming]]\nname = 'Winded'\nrow = 11\n" +
		"[[maiming]]\nname = 'Limp'\nrow = 12\ncures = ['wish']\n[[trait]]\nname = 'Gills'\ncolumn = 'boon'\nrow = 21\n")))
	p.restart()
	return p
}

func TestTheWizardAndPlayFollowTheDefaultHouseRules(t *testing.T) {
	p := withDefaultRules(t)
	p.menu("House rules…")
	p.sees("Classes added: Dragoon.", "The Maiming table is rolled on d12.")
	p.tap("Orientation", "Save", "Rules", "Classes")
	p.sees("With your default house rules", "Skyfall")
	p.follow("Create", "What are they called?=Kael", "Human", "Roll the rest for me", "Class", "Dragoon", "Level > =2\n", "Next: hit points", "d6=3 4\n")
	p.sees("19 hit points")
	p.seesNo("Orientation")
	p.restart()
	p.follow("Create", "Bane or boon", "A boon", "d21=21\n")
	p.tap("Next: Valor", "Review", "Begin play", "Skyfall")
	p.sees("Used Skyfall", "Gills")
	p.rolls(12)
	p.tap("Maiming", "Roll d12", "Fight on")
	equal(t, "the injury", p.saved("").Injuries[0].Name, "Limp")

	p.tap("Status", "GM > Rules", "House rules…", "Standard rules", "Review…")
	p.sees("lack the class Dragoon, the boon Gills and the injury Limp")
	p.tap("Apply")
	equal(t, "the class", p.saved("").Classes, "Dragoon 2")
}

func TestCopyFromPaperFollowsTheDefaultHouseRules(t *testing.T) {
	p := withDefaultRules(t)
	p.menu("House rules…")
	p.tap("Handedness", "Save")
	p.menu("Copy from paper…")
	p.seesNo("Handedness")
	p.follow("Name > =Kael", "Choose a race", "Human", "Choose a class", "Dragoon", "Add an injury", "Limp")
	for _, attribute := range kit.Attributes() {
		p.fill(attribute.Short()+" > ", "10")
	}
	p.follow("Maximum hit points > =12", "Maximum spirit points > =12", "Empathy > =10\n")
	p.sees("Human Dragoon 1", "Skyfall", "Limp")
}

func TestADraftKeepsWhatStillHoldsWhenTheDefaultChanges(t *testing.T) {
	p := withDefaultRules(t)
	p.follow("Create", "What are they called?=Kael", "Human", "Roll the rest for me", "Class", "Dragoon")
	p.menu("House rules…")
	p.follow("Remove", "Hit points healed a day > =-1\n")
	p.sees("must be from 0")
	p.follow("Hit points healed a day > =3\n")
	p.seesNo("Dragoon")
	p.sees("Kael", "Barbarian")
	rs, err := p.library.DefaultRules()
	p.must(err)
	equal(t, "daily healing", rs.Switches.DailyHitPoints, 3)
}

func TestTheFormLoadsAFileOrSaysWhatIsWrongWithIt(t *testing.T) {
	p := newPlayer(t)
	home := ownHome(t)
	p.must(os.WriteFile(filepath.Join(home, "bad.toml"), []byte("\n[[klass]]"), 0o600))
	p.must(os.WriteFile(filepath.Join(home, "ours.toml"), []byte("[[purchase]]\nname = 'Taunt'\nvalor = 2"), 0o600))
	load := func(name string) { p.tap("Load a file…", name, "Load") }
	p.menu("House rules…")
	p.tap("Roll hit points at level 1")
	load("bad.toml")
	p.sees("bad.toml: line 2: unknown key klass")
	load("ours.toml")
	p.sees("Momentum options added: Taunt.")
	p.tap("Save as a file…", "Save")
	rs, err := store.ReadRulesOver(rulesfile.Standard(), filepath.Join(home, "house-rules.toml"))
	p.must(err)
	equal(t, "the switch and the option", rs.Switches.RollFirstLevel && strings.Contains(rs.Text(), "Taunt"), true)
}

func TestACampaignsRulesReachItsPartyInOneStep(t *testing.T) {
	p := withDefaultRules(t)
	p.follow("Ninth Bell", "Roster", "Ready-made", "Brannoch Vale, Human Paladin 3", "Table", "Start a campaign", "Name > =Salt\n",
		"Add", "Ninth Bell, Protector 4", "Add", "Brannoch Vale, Paladin 3")
	p.sees("Playing by other rules: Ninth Bell and Brannoch Vale.")
	p.tap("Apply the campaign's rules…", "Apply")
	p.seesNo("Playing by other rules")
	p.tap("Campaign", "House rules…", "The ambidextrous get the extra Valor", "Review…", "Back", "Review…")
	p.sees("Maximum Valor 4 → 5", "Nothing on the sheet changes.")
	p.tap("Apply")
	p.sees("Changed the house rules", "The ambidextrous get the extra Valor: on")
	equal(t, "maximum Valor", p.saved("ninth").MaxValor.Total(), 5)
	p.restart()
	p.tap("Table", "Undo")
	equal(t, "maximum Valor after the undo", p.saved("ninth").MaxValor.Total(), 4)
	p.seesNo("Playing by other rules")

	p.follow("Redo", "Party", "Add", "Make a new character…", "What are they called?=Kael", "Construct", "Living", "Roll the rest for me", "Class", "Dragoon")
	p.restart()
	p.tap("Table", "Create")
	p.sees("For Salt, by its rules")
	p.tap("Roll the rest for me", "Begin play")
	p.sees("Kael joined the party")
	equal(t, "an ambidextrous newcomer's Valor", p.saved("kael").MaxValor.Total(), 2)
}

func TestAnOutsideChangeToTheDefaultHouseRulesReachesTheOpenWindow(t *testing.T) {
	p := newPlayer(t)
	edit := func(text []byte) {
		p.must(os.WriteFile(filepath.Join(p.library.Folder, "house-rules.toml"), text, 0o600))
		p.shell.ui.Session.Rescan()
		p.jobs.Wait()
	}
	example, err := os.ReadFile("../docs/examples/dragoon.toml")
	p.must(err)
	edit(example)
	p.sees("changed outside this window")
	edit([]byte("[[class"))
	p.sees("line 1", "stay as they were")
	p.tap("Rules", "Classes")
	p.sees("Dragoon")
}
