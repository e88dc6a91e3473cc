package app

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"unbowed/rules/kit"
	"unbowed/rules/rulesfile"
)

func buyScore(attribute string, times int) []string {
	return strings.Split(strings.Repeat("\n"+attribute+" > +", times), "\n")[1:]
}

func TestAGaianarPaladinIsBoughtWithPointsAndSavesOnValor(t *testing.T) {
	p := newPlayer(t)
	p.follow("Create", "The standard rules", "World of Gaianar", "What are they called?=Ada", "Dwarf", "Next: attributes", "Point buy")
	p.follow(buyScore("Strength", 8)...)
	p.follow(buyScore("Faith", 10)...)
	p.sees("9 of 35 points left", "Dwarf makes it 17")
	p.restart()
	p.follow("Create", "Next: class", "Paladin", "Roll the rest for me", "Bane or boon", "Neither", "Innate power", "What is the power called?=Stone sense", "Review", "Begin play")
	p.sees("Poison 16+", "Endurance", "Lift", "240 lb")
	for range 3 {
		p.travel("Level up…", "Gain the level", "Play on")
	}
	p.rolls(3)
	p.tap("Poison 14+", "Spend 1 Valor to pass")
	p.sees("Poison save passed on Valor")
	p.tap("Pass a save…", "Spend 1 Valor")
	p.sees("Magic Weapon save passed on Valor")
	p.tap("Stone sense > Use", "BMS > −½")
	equal(t, "BMS spent", p.saved("").Derived("bms").Spent, 1.5)
	p.rolls(13)
	p.tap("Endurance")
	p.sees("Endurance check passed")
	p.tap("Rules", "This rule set")
	p.sees("It is not the whole game")
}

func TestACharacterMovesToAnotherSetInOneStep(t *testing.T) {
	p := newPlayer(t)
	p.tap("Brannoch Vale")
	p.menu("The character's house rules…")
	p.tap("Rule set > The standard rules", "World of Gaianar", "Review…")
	p.sees("The rule set becomes World of Gaianar.", "Saves lost: Dodge, Health and Aura", "Gains an innate power")
	p.rolls(17)
	p.tap("Apply")
	p.sees("Sleep/Charm 16+", "5 a day", "Intensity 3.")
	p.tap("Undo")
	p.sees("Dodge 11+")
	p.seesNo("Sleep/Charm")
}

func TestAGaianarCharacterFitsTheWindow(t *testing.T) {
	p := playBrannoch(t)
	p.travel("menu:The character's house rules…", "Rule set > The standard rules", "World of Gaianar", "Review…", "Apply")
	p.tap("Good Luck ready", "Remove")
	p.rolls(2)
	p.tap("Poison 16+")
	equal(t, "eight actions are in view", p.actionsInView() >= 8, true)
	equal(t, "the purse is in view", boxOf(p.find("12 gold").widget).bottom <= p.window.Canvas().Size().Height, true)
	p.sees("Use 1 BMS")
}

func TestOwnDiceRollTheInnatePowerOfAMove(t *testing.T) {
	p := playBrannoch(t)
	p.travel("I roll my own dice", "menu:The character's house rules…", "Rule set > The standard rules", "World of Gaianar", "Review…", "Apply")
	p.sees("For your innate power.")
	p.follow("Roll a d20 > =20\n")
	p.sees("6 a day", "Intensity 4.")
}

func TestAClassAbilityRollsAndIsChangedOnlyInTheRules(t *testing.T) {
	p := newPlayer(t)
	p.follow("Create", "The standard rules", "Devils and Dragoons", "What are they called?=Osk", "Dwarf", "Next: attributes", "Roll", "Next: class", "Fighter",
		"Roll the rest for me", "Begin play", addButton, addField+"=dagger\n", "Close")
	p.rolls(15, 1, 3, 4)
	p.tap("Dagger > Attack", "Reroll an attack for 1 Valor")
	p.sees("d20 [15, (3)]", "kept over 1")
	p.tap("Actions > Reroll an attack")
	p.seesNo("Remove")
	p.tap("House rules…")
	p.sees("House rules of Osk")
}

func TestASetsRulingsAreFoundAndShown(t *testing.T) {
	p := playBrannoch(t)
	p.travel("menu:The character's house rules…", "Rule set > The standard rules", "Devils and Dragoons", "Review…", "Apply",
		"menu:Find anything…", "A roll, a button, a name or a word of a note=better of its two\n")
	p.sees("A split class has the better of its two attack bonuses.")
}

func TestACampaignChoosesTheSetOfItsCharacters(t *testing.T) {
	p := newPlayer(t)
	p.follow("Table", "Start a campaign", "The standard rules", "Devils and Dragoons", "Name > =Salt\n",
		"Add", "Make a new character…", "What are they called?=Osk", "Dwarf", "Roll the rest for me", "Class", "Fighter", "Roll the rest for me", "Begin play")
	equal(t, "the class", p.saved("osk").Classes, "Fighter 1")
}

func TestTheTableAndCopyFromPaperFollowASet(t *testing.T) {
	p := newPlayer(t)
	p.must(p.library.SaveDefaultRules(houseRules("rules = 'gaianar'")))
	p.restart()
	p.menu("Copy from paper…")
	p.follow("Name > =Kael", "Choose a race", "Dwarf", "Choose a class", "Thief")
	for _, attribute := range kit.Attributes() {
		p.fill(attribute.Short()+" > ", "10")
	}
	p.follow("Maximum hit points > =12", "Maximum spirit points > =12", "Empathy > =10\n")
	equal(t, "the Strength on the paper", p.saved("kael").Score(kit.Strength), 10)
	p.follow("Table", "Start a campaign", "Name > =Salt\n", "Add", "Kael, Thief 1", "Fight", "The players roll", "No one rolls")
	p.rolls(14)
	p.tap("Poison 14+")
	p.sees("Poison save passed")
	p.tap("NPCs", "Generate NPCs…", "Generate")
	equal(t, "NPCs are made", len(p.shell.ui.Campaign.State().NPCs) > 0, true)
}

func TestAnInventedGamePlaysFromItsFileAlone(t *testing.T) {
	p := newPlayer(t)
	example, err := os.ReadFile("../docs/examples/saltwater.toml")
	p.must(err)
	p.must(p.library.SaveDefaultRules(houseRules(string(example))))
	p.restart()
	p.follow("Create", "What are they called?=Wren", "Selkie", "Roll the rest for me", "Class", "Diver", "Roll the rest for me", "Begin play", "Go deeper > Use")
	p.sees("Drowning 9+", "Sea Legs", "Used Go deeper")
	equal(t, "Breath spent", p.saved("").Derived("breath").Spent, 2)
}

func TestTheEditorMakesAClassAndAMaimingWithoutAFile(t *testing.T) {
	p := newPlayer(t)
	p.menu("House rules…")
	p.follow("Edit the tables…", "New class…", "Name > =Monk", "Hit die > =2d")
	p.sees("is not a dice expression")
	p.follow("Hit die > =1d12", "Add a grant", "Attack bonus > =2", "Skills > =Flying")
	p.sees("The lists have no")
	p.follow("Skills > =Climb")
	p.sees("A sample Changeling Monk 4", "Attack +2")
	p.travel("Escape", "Maimings", "New maiming…", "Name > =Limp", "Add an effect", "A week of bed rest")
	p.sees("needs cures")
	p.tap("Wish", "Not chosen: the chest", "Left leg")
	p.sees("Maiming, on d11")

	p.travel("Escape", "Escape", "Escape")
	p.restart()
	p.menu("House rules…")
	p.sees("Classes added: Monk.", "Maimings added: Limp.", restored)
	p.tap("Save")
	rs, err := p.library.DefaultRules()
	p.must(err)
	equal(t, "the Monk", rs.Class("monk").HitDie.String()+" "+rs.Class("monk").Grants[0].Skills[0], "d12 Climb")
	equal(t, "the Limp", rs.Maiming("limp").Row, 11)
	equal(t, "where the Limp shows", rs.Maiming("limp").Shows, "left-leg")
	p.menu("House rules…")
	p.seesNo(restored)
}

func TestTheEditorOpensEveryTableAndCopiesRemovesAndUndoes(t *testing.T) {
	p := newPlayer(t)
	p.menu("House rules…")
	p.tap("Rule set > The standard rules", "World of Gaianar", "Edit the tables…")
	for _, table := range []string{"Classes", "Races", "Banes", "Boons", "Maimings", "Momentum", "Saves", "Numbers", "Gear", "Powers", "Skills", "Conditions"} {
		p.travel(table, "Copy", "Name > =Twin", "Escape")
		p.seesNo("In the ")
	}
	p.travel("Numbers", "Endurance", "Formula > =endurance + 1")
	p.sees("goes round in a circle")
	p.travel("Escape")
	p.sees("has a mistake")
	p.travel("Undo", "Banes", "Poor Hearing > Remove", "Saves", "Magic Weapon > Remove", "Escape", "Save")
	rs, err := p.library.DefaultRules()
	p.must(err)
	changes := strings.Join(rulesfile.TableChanges(rs, rs.Set()), " ")
	equal(t, "tables with a copy in "+changes, strings.Count(changes, "added: Twin"), 12)
	equal(t, "removals in "+changes, strings.Count(changes, "taken out"), 2)
}

func TestSavingOverAHandWrittenFileKeepsItsComments(t *testing.T) {
	p := withDefaultRules(t)
	p.menu("House rules…")
	p.travel("Edit the tables…", "Barbarian > Remove", "Escape")
	p.sees("The editor writes no comments")
	p.tap("Save")
	p.sees("with your comments, is in the library's bin")
	binned, err := filepath.Glob(filepath.Join(p.library.Bin(), "house-rules*.toml"))
	p.must(err)
	equal(t, "the copies in the bin", len(binned), 1)
	kept, err := os.ReadFile(binned[0])
	p.must(err)
	equal(t, "the comment is kept", strings.Contains(string(kept), "# Each use costs 1"), true)
}
