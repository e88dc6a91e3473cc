package lore

import (
	"slices"
	"strings"
	"testing"

	"unbowed/rules/bestiary"
	"unbowed/rules/dice"
	"unbowed/rules/kit"
	"unbowed/rules/rulesfile"
	"unbowed/rules/tables"
	"unbowed/rules/words"
)

func newTeller(t *testing.T, own string) *Teller {
	t.Helper()
	teller := &Teller{Rules: rulesfile.Standard(), Foes: bestiary.Ours(), Cast: Quests()[0].Cast(), Dice: dice.Seeded(1)}
	if own != "" {
		reading := tables.Read("own.md", own)
		if reading.Skipped != nil {
			t.Fatal(reading.Skipped)
		}
		teller.Own = reading.Tables
	}
	return teller
}

func mustDraw(t *testing.T, teller *Teller, table Table, outcome Outcome) Result {
	t.Helper()
	told, err := teller.Draw(table, outcome)
	if err != nil {
		t.Fatal(err)
	}
	return told
}

func describeLoot(loot kit.Loot) string {
	text := loot.DescribeCoins()
	for _, item := range loot.Items {
		text = words.Joined(", ", text, words.Number(item.Quantity)+" "+item.Name)
	}
	return text
}

func describeDoings(r Result) string {
	text := words.Joined("; ", describeLoot(r.Find), words.When(describeLoot(r.Loss) != "", "lose "+describeLoot(r.Loss)), r.Band.Describe(), r.Foes.Leader)
	for _, harm := range r.Harms {
		text = words.Joined("; ", text, words.Joined(" ", string(harm.Save), words.When(!harm.Damage.IsZero(), harm.Damage.String()), words.When(harm.Half, "half")))
		if harm.Condition != nil {
			text += " " + harm.Condition.Name
		}
	}
	return words.Joined("; ", text, strings.Repeat("day", r.Days), strings.Repeat("tick", r.Ticks), strings.Repeat("mark", r.Marks))
}

func TestAPlayersLineDoesWhatItNames(t *testing.T) {
	teller := newTeller(t, "")
	for line, want := range map[string]string{
		"A purse of 100 silver":                             "100 silver",
		"2d6 gold, three torches and a healing potion":      "2d6 gold, 3 Torch, 1 Healing potion",
		"4 Carrion Hounds and a Lantern Wraith":             "4 × Carrion Hound and Lantern Wraith",
		"A hidden pit: Dodge save or 1d6 damage":            "dodge-save d6",
		"Flames! 2d6 fire damage, Dodge save for half.":     "dodge-save 2d6[fire] half",
		"Save vs. Aura or be frightened":                    "aura-save Frightened",
		"A chest holds 40 silver and a torch":               "40 silver, 1 Torch",
		"Under a torn tent, 3 gold in a sack":               "3 gold",
		"A rope and a backpack.":                            "1 Rope, 1 Backpack",
		"A burning barn, well hidden":                       "",
		"A rope and 5 gold => lose 2 Rations; day; tick":    "lose 2 Rations; day; tick",
		"Them! => foes: outlaws led by the Tallyman; mark":  "The Tallyman; mark",
		"A box => 2 Bog Trolls; 3 silver; Glass eye; day  ": "3 silver, 1 Glass eye; 2 × Bog Troll; day",
	} {
		if got := describeDoings(teller.Mentioned(line)); got != want {
			t.Errorf("%q does %q, want %q", line, got, want)
		}
	}
}

func TestAPlayersTableTakesThePlaceOfOurs(t *testing.T) {
	teller := newTeller(t, "# Road\n\n- {road} yields 7 silver.\n- {road} yields 7 silver.\n\n# Cost\n\n- Late. => tick\n- Late. => tick\n")
	told := mustDraw(t, teller, Road, Cost)
	if told.Text != "The old towpath yields 7 silver. Late." || describeDoings(told) != "7 silver; tick" {
		t.Errorf("it tells %q and does %q", told.Text, describeDoings(told))
	}
}

func TestARowTellsOnlyItsOutcomeAndDrawsItsHazard(t *testing.T) {
	row := "- A door. // Clean: It opens. // Setback: It bites. => hazard\n"
	teller := newTeller(t, "# Search\n\n"+row+row+"\n# Hazard\n\n- Ow. => 2 damage; hazard\n- Ow. => 2 damage; hazard\n")
	if told := mustDraw(t, teller, Search, Clean); told.Text != "A door. It opens." || told.Harms != nil {
		t.Errorf("cleanly it is %+v", told)
	}
	if told := mustDraw(t, teller, Search, Setback); told.Text != "A door. It bites. Ow." || describeDoings(told) != "2" {
		t.Errorf("its setback tells %q and does %q", told.Text, describeDoings(told))
	}
}

func TestNoRowComesAgainUntilItsTableHasRunOut(t *testing.T) {
	teller := newTeller(t, "")
	var told []string
	for range Tables()[indexOf(Tables(), Weather)].Entries {
		text := mustDraw(t, teller, Weather, Clean).Text
		if slices.Contains(told, text) {
			t.Fatalf("%q came twice", text)
		}
		told = append(told, text)
	}
	if again := mustDraw(t, teller, Weather, Clean).Text; !slices.Contains(told, again) {
		t.Errorf("a table that has run out gives %q", again)
	}
}

func TestNoRowBringsOnTheHeroAsAStranger(t *testing.T) {
	teller := newTeller(t, "# Hire help\n\n- A monk. => person: Emmet, a novice\n- A girl. => person: Wren, a drover\n")
	teller.Hero = "Emmet"
	for range 3 {
		if name := mustDraw(t, teller, Hire, Clean).Person.Name; name != "Wren" {
			t.Errorf("it brings %s", name)
		}
	}
}
