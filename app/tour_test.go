package app

import (
	"strings"

	"fyne.io/fyne/v2"
)

// stop is a screen or a dialog, and the steps to it from the one before. Steps
// are as in follow; "menu:" picks from the menu bar, "more:" drops a row's menu, "fill:" prints a sheet and drops it back filled in, and "Escape" is the key.
type stop struct {
	name  string
	steps []string
}

func at(name string, steps ...string) stop { return stop{name, steps} }

const longName = "Hildegarde Featherstonehaugh of the Nine Drowned Bells"

var tour = []stop{
	at("welcome"), at("no-campaign", "Table"), at("no-adventure", "Solo"), at("nobody-to-print", "Print"),
	at("rules", "Rules"), at("rules-gap", "Empathy gap"), at("shortcuts", "menu:Keyboard shortcuts"), at("about", "Escape", "menu:About Unbowed"),
	at("house-rules", "Escape", "menu:House rules…"), at("from-paper", "Escape", "menu:Copy from paper…"),
	at("empty-bin", "Escape", "Roster", "Bin"),

	at("wizard-name", "Create", "What are they called?="+longName, "Human"), at("wizard-attributes", "Next: attributes", "Roll"),
	at("wizard-class", "Next: class", "Priest", "Level > =3\n"), at("wizard-hit-points", "Next: hit points", "Roll"),
	at("wizard-empathy", "Next: empathy", "Roll"),
	at("wizard-hand", "Next: handedness", "Skip"), at("wizard-orientation", "Next: orientation", "Roll"),
	at("wizard-fortune", "Next: bane or boon", "Neither"), at("wizard-valor", "Next: Valor", "Momentum Valor"),
	at("wizard-kit", "Next: kit"), at("wizard-talents", "Next: powers and skills"), at("wizard-portrait", "Next: portrait"),
	at("wizard-review", "Next: review"),
	at("momentum", "Begin play"), at("new-level", "Level up…", "Gain the level"), at("pick", "A new skill", "Climb", "Take it", "A better skill"),
	at("spells", "Escape", "Buy", powers),

	at("play", "Escape", "Roster", "Ready-made", "Brannoch Vale, Human Paladin 3"),
	at("actions", "Actions", "Blessing > Use"), at("reading", "Longsword"), at("weapon", "Edit"), at("power", "Escape", "Blessing", "Edit"), at("maiming", "Escape", "Maiming"),
	at("gear", "Gear"), at("item", "Chain mail", "Edit"), at("draft", "Pounds each > =a cartload", "Escape", "Edit"),
	at("shop", "Start afresh", "Escape", addButton), at("paste", "Paste a list…"),
	at("animal", "Escape", addButton, "Animals and hirelings", "Mule > Add", "Escape", "Mule"), at("load", "Load…"),
	at("animal-form", "Escape", "Name or edit…"), at("skills", "Escape", "Skills"),
	at("story", "Story"), at("notebook", "Notebook"), at("coins", "12 gold"), at("correct", "Escape", "menu:Correct a mistake…"), at("find", "Escape", "menu:Find anything…"),
	at("edit", "Escape", "Edit…"), at("level", "Escape", "Level up…"), at("rest", "Escape", "Rest…"), at("odds", "Escape", "Journal", "Odds"),
	at("grant", "Escape", "Status", "Grant…"), at("adjust", "Escape", "Adjust…"),
	at("down", "Escape", "Hit points > =25\n"), at("ordeal-die", "Put away", "Journal", "I roll my own dice", "Spend 1 Valor to survive"),
	at("ordeal-save", "Roll a d12 > =7\n2\n"), at("ordeal", "Roll on the Maiming table", "Roll a d10 > =10\n2\n7\n"),
	at("question", "Undo", "Undo", "Undo", "Undo", "Put away"),
	at("roster", "I roll my own dice", "Roster", "Ready-made", "Ninth Bell, Living Construct Protector 4", "Roster"),
	at("after-the-game", "Play", "Status", "After the game…", "Gold > =+5"), at("print", "Escape", "Print"), at("print-party", "Party"),
	at("print-phone", "Phone"), at("filled-sheet", "fill:Gold=+5;Experience=9,000;Valor=1;Notes=Met Hob at the ford."),

	at("no-party", "Escape", "Table", "Start a campaign", "Name > =The Salt Road\n"),
	at("npcs", "NPCs", "Generate NPCs…"), at("npc-list", "Generate"), at("person", "Notebook", "New person…"),
	at("notes", "Escape", "Notebook", "New place…", "Title > =The ford", "For the GM only: keep it out of exports", "Keep"), at("page", "The ford"),
	at("bestiary", "Bestiary"), at("no-blocks", "Paste…"), at("stat-blocks", blockField+"="+millFoes), at("foe", "Escape", "more:Goblin Firepot", "Copy and change…"),
	at("party", "Escape", "Create", "What are they called?=Osk", "Dwarf", "Roll the rest for me", "Begin play",
		"Create", "What are they called?=Tam", "Human", "Roll the rest for me", "Begin play",
		"Roster", "Ready-made", "Isaude Thornlight, Changeling Wishsinger 2 / Thief 1", "Table", "Party", "Add", "Everyone"),
	at("hand-over", "Spend 1 Valor to pass", "Fight on", "Hand over…"), at("party-after-the-game", "Escape", "After the game…"),
	at("encounter", "Escape", "Prepared", "Prepare an encounter…", "Name > =Ambush at the ford",
		"Notes > => Reeds stir at The ford.\n- In round 2, 3 Goblin Skirmishers\n- Under a stone: 20 gold", foeSearch+"=8 goblin skirm\n", foeSearch+"=3 lurker\n", "Fen Lurker > Hidden", foeSearch+"=ogre\n"),
	at("prepared", "Keep"), at("night", "Print the night"), at("gm-page", "GM's page"), at("forecast", "Table", "Prepared", whoFalls), at("calm", "Escape", "Fight"), at("who-attacks", "Begin an encounter…"), at("quick-foe", "Quick foe…"),
	at("initiative", "Escape", "Escape", "Prepared", "Begin"), at("fight", "Roll it"),
	at("picked", "on nobody", "Pick every foe", "Condition", "Burning", "Bridge Ogre"), at("member", "on nobody", "Pick every foe", pickedAmount+"=6\n", "Osk", "Osk"),
	at("group-save", "on Osk", "Pick the party", "Heal > Save", "Dodge save"),
	at("spoils", "Cancel", "End"), at("export-journal", "Share and end", "Campaign", "Export the journal…"), at("export", "Escape", "Campaign", "Export as one file…"),
	at("recap", "Escape", "Campaign", "Recap for the players…"),

	at("gaianar-race", "Escape", "Roster", "Create", "The standard rules", "World of Gaianar", "What are they called?=Ada", "Dwarf"),
	at("gaianar-points", "Next: attributes", "Point buy", "Strength > +", "Faith > +"),
	at("gaianar-innate", "Next: class", "Paladin", "Roll the rest for me", "Innate power"), at("gaianar", "Review", "Begin play"),
	at("gaianar-level", "Level up…", "Gain the level"), at("gaianar-skills", "Play on", "Skills"), at("gaianar-edit", "Edit…"), at("gaianar-rules", "Escape", "Rules", "Save targets"),
	at("gaianar-house-rules", "Play", "menu:The character's house rules…"), at("tables", "Edit the tables…"), at("table-class", "Barbarian"),
	at("table-race", "Escape", "Races", "Dwarf"), at("table-maiming", "Escape", "Maimings", "Sprain"), at("table-number", "Escape", "Numbers", "Endurance"),

	at("adventures", "Escape", "Escape", "Escape", "Solo"), at("solo", "Set out with one of yours > Isaude Thornlight"), at("scene", "Begin a scene…"),
	at("oracle", titleField+"=The drowned chapel\n", questionField+"=Are the tracks fresh?", "Likely"), at("clocks", "A new clock=The bell is melted down\n"),
	at("quest", "People", storyField+"=/quest Who took the bell?\n", "Tables > Who took the bell?"),
	at("people", "Back", "Meet someone"), at("own-table", "Tables", "Complication", "Add tables", "Paste or type…", pasteField+"="+riverTables),
	at("tables", "Keep"), at("find-table", "Find a table…"), at("tension", "Escape", "Oracle", "Tension: Uneasy"),
	at("solo-sheet", "Escape", "menu:Next tab"), at("prose", storyField+"="+firstParagraph+"\n"), at("mentions", "People", storyField+"=/person Osk\n", "Tables > Osk", "Where it appears…"),
	at("insert", "Escape", "more:Scene 1: The drowned chapel", "Write a paragraph above…"), at("next-scene", "Escape", "Next scene…"), at("companion", "Escape", "Adventure", "Bring a companion…"),
	at("solo-fight", "Brannoch Vale", "Meet foes", "A fair fight"),
	at("solo-round", "Adventure", "Play by moves"), at("solo-quest", "Adventure", "Another adventure…", "Start an adventure"),

	at("pregens", "menu:Pregens…", "How many > =12"),
}

func (p *player) travel(steps ...string) {
	p.t.Helper()
	for _, step := range steps {
		if label, inMenu := strings.CutPrefix(step, "menu:"); inMenu {
			p.menu(label)
		} else if name, inRow := strings.CutPrefix(step, "more:"); inRow {
			p.more(name)
		} else if answers, filled := strings.CutPrefix(step, "fill:"); filled {
			p.drops(p.fillIn(p.printed(), strings.Split(answers, ";")...).Path())
		} else if step == "Escape" {
			p.press(fyne.KeyEscape)
		} else {
			p.follow(step)
		}
	}
}
