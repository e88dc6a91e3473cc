package tables_test

import (
	"fmt"
	"strings"
	"testing"

	"unbowed/rules/dice"
	"unbowed/rules/tables"
)

func describe(reading tables.Reading) string {
	var parts []string
	for _, table := range reading.Tables {
		parts = append(parts, table.Name+" "+strings.ReplaceAll(strings.TrimSpace(table.Text()), "\n", "; "))
	}
	for _, why := range reading.Skipped {
		parts = append(parts, why.Error())
	}
	return strings.Join(parts, " // ")
}

var readings = []struct{ file, text, want string }{
	{"", "|d4|Tide|\n|-|-|\n|**1‒3**|*Ebb*, 2d6*5 or 3d6*2|\n|4|[Flood](x)<br>&amp; `dice: d4` <name>|", "Tide d4; 1–3: Ebb, 2d6*5 or 3d6*2; 4: Flood & d4 <name>"},
	{"", "|d3|Bird|d3|Bird|\n|-|-|-|-|\n|1|Rook|3|Owl|\n|2|Wren|||", "Bird d3; 1: Rook; 2: Wren; 3: Owl"},
	{"", "|d2|Bird|d2|Fish|\n|-|-|-|-|\n|1|Rook|1|Eel|\n|2|Wren|2|Cod|", "Bird d2; 1: Rook; 2: Wren // Fish d2; 1: Eel; 2: Cod"},
	{"", "|3d6|Pay|\n|-|-|\n|≤8|Low|\n|9 to 12|Fair|\n|13 or more|High|", "Pay 3d6; 3–8: Low; 9–12: Fair; 13–18: High"},
	{"", "|2dF|Luck|\n|-|-|\n|-2--1|Ill|\n|0|None|\n|+1, 2|Good|", "Luck 2dF; −2 to −1: Ill; 0: None; 1–2: Good"},
	{"", "|1d66|Door|\n|-|-|\n|11-36|Oak|\n|41-66|Iron|", "Door d66; 11–36: Oak; 41–66: Iron"},
	{"n.md", "---\na: b\n---\nWords.\n# Gates\n\n> |Roll|Gate|Guard|\n> |-|-|-|\n> |1|Shut|Two|\n> |2|Open||\n^gates\n\nMore words.\n## Cats\n* Tib\n* Mog\n## Dogs\n1. Rex\n1. Fly",
		"Gates d2; 1: Shut · Two; 2: Open // Cats d2; 1: Tib; 2: Mog // Dogs d2; 1: Rex; 2: Fly"},
	{"n.md", "# Loot\nFound in a sack.\n\n1. Salt\n2-3. Tin\n4. Gold", "Loot d4; 1: Salt; 2–3: Tin; 4: Gold"},
	{"ore.csv", "Roll,Result,Mine\r\n1-2,\"Tin, poor\",Old\r\n3,\"The \"\"Lode\"\"\",New\r\n,,", "Result · Mine d3; 1–2: Tin, poor · Old; 3: The \"Lode\" · New"},
	{"", "\ufeffW4;Tier\n1-3;Hase, jung\n4;Bär\n;", "Tier d4; 1–3: Hase, jung; 4: Bär"},
	{"", "1\tOak\tTall\n2\tYew\tOld", "Table d2; 1: Oak · Tall; 2: Yew · Old"},
	{"names.csv", "Ada\nBo", "names d2; 1: Ada; 2: Bo"},
	{"", "Bells\n\nd2  Result\n1  Tin\n2  Brass\n\nRopes\n1-3 Hemp\n4 Silk\n\nRoll at dusk.", "Bells d2; 1: Tin; 2: Brass // Ropes d4; 1–3: Hemp; 4: Silk"},
	{"", "Boats\n\nPunt\nSkiff", "Boats d2; 1: Punt; 2: Skiff"},
	{"", "1 A reeve on the long road to\nCold Ash.\n2 A barge that is heavy with\n3 bells.\n3 Fog.", "Table d3; 1: A reeve on the long road to Cold Ash.; 2: A barge that is heavy with 3 bells.; 3: Fog."},
	{"", "1. A reeve from\nCold Ash.\n2. A half-\norc with\n9 hens.", "Table d2; 1: A reeve from Cold Ash.; 2: A half-orc with 9 hens."},
	{"", "d2  Tree  Age\n1  Oak  Old\n2  Yew  Older", "Table d2; 1: Oak · Old; 2: Yew · Older"},
	{"", "1\tOak\tOld\n2\t\"Halt!\" she says\tNew", "Table d2; 1: Oak · Old; 2: \"Halt!\" she says · New"},
	{"", "| | |\n|-|-|\n|d2|Tree|\n|1|Oak|\n|2|Yew|", "Tree d2; 1: Oak; 2: Yew"},
	{"trees.csv", "Result\nOak\nYew", "trees d2; 1: Oak; 2: Yew"},

	{"", "d3 The well holds...\n\n  Mud.\n\n  d4 frogs.\n\n  A key.", "The well holds... d3; 1: Mud.; 2: d4 frogs.; 3: A key."},
	{"", "Inns\n\nd2 Sign\nA boot\nA crown\n1d3 Host\nGlum\nLoud\nAway", "Sign d2; 1: A boot; 2: A crown // Host d3; 1: Glum; 2: Loud; 3: Away"},
	{"", "Moods (d2)\nCalm\nCross\n\nRoll d2 for hats:\nTall\nWide", "Moods (d2) d2; 1: Calm; 2: Cross // Roll d2 for hats d2; 1: Tall; 2: Wide"},
	{"", "d4 Tracks\n1-3. Deer\n4. Wolf\nd2 Age\n1. Fresh\n2. Old", "Tracks d4; 1–3: Deer; 4: Wolf // Age d2; 1: Fresh; 2: Old"},
	{"n.md", "# Inns\n\nd2 The sign is...\n\n    A boot.\n\n    A crown.\n\n# More\nd2 Host\n- Glum\n- Loud", "The sign is... d2; 1: A boot.; 2: A crown. // Host d2; 1: Glum; 2: Loud"},
	{"", "d2 Age\n1. Fresh\n2. Old\n\nSize\n1. Small\n2. Big", "Age d2; 1: Fresh; 2: Old // Size d2; 1: Small; 2: Big"},
	{"", "d6 goblins\nd4 wolves\nA troll", "Table d3; 1: d6 goblins; 2: d4 wolves; 3: A troll"},
	{"", "2d6 goblins\nAn imp\nA troll", "Table d3; 1: 2d6 goblins; 2: An imp; 3: A troll"},
	{"", "Sword (d8)\nAxe (d6)\nClub (d4)", "Table d3; 1: Sword (d8); 2: Axe (d6); 3: Club (d4)"},
	{"", "|Day: d4|Night: d4|Met|\n|-|-|-|\n|1-3|1|Monk|\n|4|—|Bee|\n|-|2-4|Bat|", "Met (Day) d4; 1–3: Monk; 4: Bee // Met (Night) d4; 1: Monk; 2–4: Bat"},
	{"", "|d4|Number|Met|\n|-|-|-|\n|1-3|1-6|Monk|\n|4|2-8|Bee|", "Number · Met d4; 1–3: 1-6 · Monk; 4: 2-8 · Bee"},
	{"", "Wind,Roll\nCalm,1-3\nGale,4", "Wind d4; 1–3: Calm; 4: Gale"},
	{"", "Calm\t1-3\nGale\t4", "Table d4; 1–3: Calm; 4: Gale"},
	{"", "| | |\n|-|-|\n|**Wind**|**Roll**|\n|Calm|1|\n|Gale|2|", "Wind d2; 1: Calm; 2: Gale"},
	{"wind.csv", "sep=;\r\nRoll;Wind\r\n1;Calm, warm\r\n2;Gale", "Wind d2; 1: Calm, warm; 2: Gale"},
	{"folk.csv", "Name;Trade\nAda;Cooper, retired\nBo;Smith", "folk d2; 1: Ada · Cooper, retired; 2: Bo · Smith"},
	{"", "Name\tTrade\nAda\tCooper\nBo\tSmith", "Table d2; 1: Ada · Cooper; 2: Bo · Smith"},
	{"n.md", "# Sky %%draft%%\n![[sky.png|200]]\n- Rain ![[drop.jpg]]\n%%\n- Snow\n%%\n- Fog ^last\n\n> [!tip] Advice\n> - Be brief\n> - Be kind\n\n> [!note]- Winds\n>\n> |d2|X|\n> |-|-|\n> |1|Calm|\n> |2|Gale|",
		"Sky d2; 1: Rain; 2: Fog // Winds d2; 1: Calm; 2: Gale"},

	{"n.md", "# Rules\n" + strings.Repeat("- "+strings.Repeat("Hold the torch high. ", 6)+"\n", 2) + "# Folk\n| | | | |\n|-|-|-|-|\n|**d4**|**Name**| | |\n|1|Ada|3|Cy|\n|2|Bo|4|Di|",
		"Folk d4; 1: Ada; 2: Bo; 3: Cy; 4: Di // line 2: this list reads as prose; to roll on it, name its die in its heading"},
	{"", "d6 Things in the well\nMud\nA key", "line 1: its title names d6, which needs 6 entries, and it has 2"},
	{"", "d2 The well holds...\nMud\nA key\nA frog", "line 1: its title names d2, which needs 2 entries, and it has 3"},
	{"", "d6 Litter\n\n  straw\n  2-5. grit\n  a nail", "line 3: “straw” has no number, though other lines have"},
	{"n.md", "# T\n\n1. A\n2.\n3. C", "line 4: the entry cannot be blank"},
	{"n.md", "| | |\n|-|-|\n|Ada|Cooper|\n|Bo|Smith|", "line 3: no column holds the rolls under a heading such as d6 or Roll"},
	{"ale.csv", "1,Br\xe4u\n2,Mead", "it is not text in UTF-8; in the spreadsheet, save it as “CSV UTF-8”"},
	{"n.txt", "- Animals\n  - Wolf\n- Plants", "line 1: this item holds a list of its own, so its list is not read as a table"},
	{"n.txt", "- Wolf\n  - Bear\n  - Elk", "n d3; 1: Wolf; 2: Bear; 3: Elk"},
	{"", "|d6|X|\n|-|-|\n|1-3|A|\n|4|B|", "line 4: the table ends here, but d6 has no entry for 5–6"},
	{"", "|d2|X|\n|-|-|\n|1|A|\n|2-3|B|", "line 4: d2 never shows 3"},
	{"", "|d2|X|\n|-|-|\n|1|A|B|\n|2|C|", `line 3: it has more cells than there are headings; write a bar within a cell as \|`},
	{"", "|Level|Coin|\n|-|-|\n|1|A|\n|2|B|", "line 1: no column holds the rolls under a heading such as d6 or Roll"},
	{"", "|d2|1|2|\n|-|-|-|\n|1|A|B|\n|2|C|D|", "line 1: it is rolled both down and across; make a table of each column"},
	{"", "1-6 Cold\n7+ Warm", "line 2: “7+” has no end; name the dice in a heading, such as 2d6"},
	{"", "1 Oak 3 Elm\n2 Ash 4 Yew", "line 1: it seems to hold two entries side by side; put each on its own line"},
	{"", "1-2,Oak\n4,Ash", "line 2: there is a gap before it, with no entry for 3"},
	{"n.md", "# T\n1. A\n2. B\n4. C", "line 4: there is a gap before it, with no entry for 3"},
	{"n.md", "# T\nWe bought:\n- rope\n- oil", "line 3: this list may be only prose; to roll on it, put a heading right above it"},
	{"n.md", "We met at noon.\nIt rained.", "no table was found: one is a list of entries, with or without numbers"},
}

func TestATableIsReadRightOrRefusedWithItsLine(t *testing.T) {
	for _, c := range readings {
		if got := describe(tables.Read(c.file, c.text)); got != c.want {
			t.Errorf("%q\n got %s\nwant %s", c.text, got, c.want)
		}
	}
}

func draw(text string, faces ...int) (tables.Drawn, error) {
	return tables.Draw(tables.Read("", text).Tables, dice.Scripted(faces, dice.ByHand{}))
}

func TestDiceThatCountAreRolledAndThoseThatDescribeAreLeft(t *testing.T) {
	for entry, want := range map[string]string{
		"2d4 wolves": "5 wolves", "2d6x10 silver": "50 silver", "purse (d6+1 coins)": "purse (3 coins)", "[[2d4]] fire beetles": "5 fire beetles",
		"mace (d8 damage)": "mace (d8 damage)", "d4 imps, 1d6 fire damage": "2 imps, 1d6 fire damage", "sword (1d8)": "sword (1d8)", "heals 2d4": "heals 2d4",
		"1d8+1d4 damage": "1d8+1d4 damage", "3+1d4 meals": "3+1d4 meals", "Roll the 1d8 at dusk": "Roll the 1d8 at dusk", "1d4 CON and WIS damage": "1d4 CON and WIS damage",
	} {
		if drawn, err := draw(entry, 1, 2, 3); err != nil || drawn.Text != want {
			t.Errorf("%q gave %q, %v", entry, drawn.Text, err)
		}
	}
}

func TestLinksAreFollowedAndALoopOrAMissingTableIsNamed(t *testing.T) {
	const note = "# Day\n- [[sky]], then [[Road#Sky|more]]\n- [[Night]]\n# Sky (d2)\n- Rain\n- [[Day]]"
	if drawn, err := draw(note, 1, 1, 1); err != nil || drawn.Text != "Rain, then Rain" {
		t.Errorf("gave %+v, %v", drawn, err)
	}
	if drawn, _ := draw(note, 2); fmt.Sprint(drawn.Missing) != "[Night]" {
		t.Errorf("missed %v", drawn.Missing)
	}
	if _, err := draw(note, 1, 2); err == nil || !strings.HasSuffix(err.Error(), "Day → Sky (d2) → Day") {
		t.Errorf("the loop gave %v", err)
	}
}

func TestASixBySixGridIsRolledForItsRowAndThenItsColumn(t *testing.T) {
	text := "|d66|1|2|3|4|5|6|\n|-|-|-|-|-|-|-|\n"
	for row := 1; row <= 6; row++ {
		text += fmt.Sprintf("|%d|a%[1]d|b%[1]d|c%[1]d|d%[1]d?|e%[1]d|f%[1]d|\n", row)
	}
	if drawn, err := draw(text, 2, 5); err != nil || drawn.Text != "e2" {
		t.Errorf("gave %+v, %v", drawn, err)
	}
}

func TestALinkToANoteOrToItsMarkedBlockRollsOnTheTableThere(t *testing.T) {
	var all tables.Reading
	all.Add(tables.ReadUnlinked("Day.md", "# Day\n- [[Road#^late]], [[Sky/Storms|storm]], [[#^own]]\n- Nothing\n\n# Meals\n- Soup\n- Bread\n\n^own"))
	all.Add(tables.ReadUnlinked("Road.md", "# Early\n- Monk\n- Bee\n# Dusk\n|d2|X|\n|-|-|\n|1|Owl|\n|2|Bat|\n^late"))
	all.Add(tables.ReadUnlinked("Storms.md", "# Kinds\n- Hail\n- Sleet"))
	all.Link()
	if drawn, err := tables.Draw(all.Tables, dice.Scripted([]int{1, 2, 2, 1}, dice.ByHand{})); err != nil || drawn.Text != "Bat, Sleet, Soup" {
		t.Errorf("gave %+v, %v", drawn, err)
	}
	if !tables.Names("Sky/Storms", "Storms (d6)") {
		t.Error("a link through a folder misses the table of its name")
	}
}

func FuzzWhatIsReadCanBeKeptAndRolled(f *testing.F) {
	for _, c := range readings {
		f.Add(c.file, c.text)
	}
	f.Fuzz(func(t *testing.T, file, text string) {
		for _, table := range tables.Read(file, text).Tables {
			if err := table.Validate(); err != nil {
				t.Fatal(err)
			}
			drawn, err := tables.Draw([]tables.Table{table}, dice.Seeded(1))
			if err == nil && len(drawn.Working) == 0 {
				t.Fatalf("nothing was rolled on %+v", table)
			}
		}
	})
}
