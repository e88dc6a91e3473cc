package export

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"strings"
	"testing"
	"time"

	"unbowed/rules/action"
	"unbowed/rules/action/actiontest"
	"unbowed/rules/character"
	"unbowed/rules/creation"
	"unbowed/rules/dice"
	"unbowed/rules/kit"
	"unbowed/rules/notebook"
	"unbowed/rules/record"
	"unbowed/rules/ruleset"
	"unbowed/rules/rulesfile"
)

var standard = rulesfile.Standard()

// made is a right-handed Human Paladin 3 with Good Luck, after any changes to the draft.
func made(t testing.TB, changes ...func(*creation.Draft)) record.Record {
	t.Helper()
	d := creation.New()
	d.Name, d.Race, d.Class, d.Level = "Brannoch Vale", "human", "paladin", 3
	d.Scores = map[kit.Attribute]int{"str": 16, "dex": 11, "con": 14, "int": 10, "wis": 12, "cha": 13, "com": 9, "faith": 15}
	d.Dice[creation.HitPoints] = []dice.Die{{Sides: 10, Face: 6}, {Sides: 10, Face: 7}}
	d.Dice[creation.Empathy] = []dice.Die{{Sides: 100, Face: 63}}
	d.Hand, d.Orientation, d.Traits = character.Right, "bisexual", []ruleset.TraitID{"good-luck"}
	for _, step := range []creation.Step{creation.Hand, creation.Orientation, creation.Fortune} {
		d.Pick(step)
	}
	for _, change := range changes {
		change(&d)
	}
	if err := d.RollRest(standard, nil, dice.Seeded(1)); err != nil {
		t.Fatal(err)
	}
	c, entries, err := creation.Finish(standard, d)
	if err != nil {
		t.Fatal(err)
	}
	return record.Begin(c, entries, time.Time{})
}

func play(t testing.TB, r *record.Record, a action.Action, faces ...int) {
	t.Helper()
	if err := actiontest.Do(r, standard, a, dice.Scripted(faces, dice.ByHand{}), record.Stamp{}); err != nil {
		t.Fatal(err)
	}
}

// maimed has survived once, with 9 hit points, and lost an eye.
func maimed(t testing.TB) record.Record {
	r := made(t)
	play(t, &r, action.Damage{Amount: 30})
	play(t, &r, action.Survive{}, 9, 2)
	play(t, &r, action.Accept{}, 7)
	return r
}

func written(t testing.TB, name, notes string) record.Record {
	r := made(t)
	r.State.Name, r.State.Notes = name, notes
	return r
}

func construct(kind character.Construct) func(*creation.Draft) {
	return func(d *creation.Draft) { d.Race, d.Construct, d.Hands = "construct", kind, character.Grippers }
}

// wizard plays by Momentum Valor, and has spent one of her first-circle slots.
func wizard(t testing.TB) record.Record {
	r := made(t, func(d *creation.Draft) {
		d.Name, d.Valor, d.Caster, d.Slots = "Isaude Marrow", character.MomentumValor, character.Wizard, []int{4, 2, 1}
	})
	r.State.Momentum.Slots[0].Now = 3
	r.State.Momentum.Resources = []character.Resource{{Name: "Ki", Store: character.Store{Now: 12, Most: 20}}}
	return r
}

func weapon(t testing.TB, name string, bonus int, damage string) kit.Attack {
	return kit.Attack{Name: name, Missile: strings.HasSuffix(name, "bow"), Bonus: bonus, Damage: expr(t, damage)}
}

// equipped has what a character gathers in a few evenings.
func equipped(t testing.TB, r record.Record) record.Record {
	c := &r.State
	c.Attacks = []kit.Attack{weapon(t, "Longsword", 3, "2d4+1"), weapon(t, "Crossbow", 1, "2d6")}
	c.Acquire(kit.ItemsFromLines("Chain shirt\nShield\n50 feet of rope\nLantern and oil\nA week of rations\nHoly symbol\nBedroll")...)
	c.Coins, c.Armor, c.Weight, c.Experience = kit.Coins{Gold: 12, Silver: 40}, 5, 180, 4500
	c.Background = "A ferryman's son from the salt marshes, who took his vows after the flood."
	c.Notes = "Owes the ferryman a favour."
	c.Adjustments = []character.Adjustment{{On: kit.Saves, Amount: 1, Label: "Ring of the abbess"}}
	return r
}

// ordinaryCast is the characters who must each fit one page.
func ordinaryCast(t testing.TB) map[string]record.Record {
	return map[string]record.Record{
		"unhurt":             made(t),
		"whole":              whole(t),
		"maimed":             maimed(t),
		"awakened":           made(t, construct(character.Awakened)),
		"living":             made(t, construct(character.Living)),
		"npc":                made(t, func(d *creation.Draft) { d.Valor = character.NoValor }),
		"equipped":           equipped(t, made(t)),
		"momentum":           equipped(t, wizard(t)),
		"momentum construct": made(t, construct(character.Living), func(d *creation.Draft) { d.Valor = character.MomentumValor }),
		"ten pips":           made(t, func(d *creation.Draft) { d.Level = 9 }),
		"misprint":           made(t, func(d *creation.Draft) { d.Class, d.Level, d.Scores["faith"] = "ranger", 13, 25 }),
		"new lines":          written(t, "Ann", "Owes a favour."+strings.Repeat("\r\n", 200)),
		"undead of level 50": made(t, func(d *creation.Draft) {
			d.Race, d.FormerRace, d.Class, d.Level = "undead", "changeling", "speaker-for-the-dead", 50
			d.SecondClass, d.SecondLevel = "jack-of-all-trades", 50
		}),
	}
}

// overfull has every trait, dozens of injuries, and all its text at the limit.
func overfull(t testing.TB) record.Record {
	r := made(t, func(d *creation.Draft) { d.Traits = standard.TraitIDs() })
	for range 60 {
		play(t, &r, action.Maim{}, 2)
	}
	for i := range 80 {
		r.State.Acquire(kit.ItemsFromLines(fmt.Sprintf("Keepsake %d from the road\n", i))...)
	}
	for i := range character.MaxAttacks {
		r.State.Attacks = append(r.State.Attacks, weapon(t, fmt.Sprint(strings.Repeat("Long ", i), "bow"), -character.MaxAmount, "100d100+20d20+10d10+999"))
	}
	r.State.Adjustments = []character.Adjustment{{On: kit.MaxHitPoints, Amount: character.MaxAmount, Label: strings.Repeat("W", 300)}}
	r.State.Coins, r.State.Experience = kit.Coins{Gold: character.MaxTally, Silver: -character.MaxTally}, character.MaxTally
	r.State.Background = longNote(2000)
	r.State.Name = strings.Repeat("⸻", character.MaxNameLength)
	r.State.Orientation = ruleset.Orientation(strings.Repeat("W", character.MaxNameLength))
	r.State.Notes = strings.Repeat("The ferryman wants his coin. ", 400)
	return r
}

func subjectsOf(records ...record.Record) (all []Subject) {
	for _, r := range records {
		all = append(all, Subject{Rules: standard, Record: r})
	}
	return all
}

func laySubjects(o Options, subjects ...Subject) Pages {
	pages, err := Lay(context.Background(), o, subjects, nil)
	if err != nil {
		panic(err)
	}
	return pages
}

func lay(o Options, records ...record.Record) Pages { return laySubjects(o, subjectsOf(records...)...) }

func sheetOf(r record.Record, paper Paper) Pages { return lay(Options{Layout: Sheet, Paper: paper}, r) }

// redPortrait is a JPEG.
func redPortrait(t testing.TB, width, height int) []byte {
	picture := image.NewRGBA(image.Rect(0, 0, width, height))
	draw.Draw(picture, picture.Rect, image.NewUniform(color.RGBA{200, 0, 0, 255}), image.Point{}, draw.Src)
	var out bytes.Buffer
	if err := jpeg.Encode(&out, picture, nil); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

// read is the text of some pages in drawing order, with single spaces.
func read(pages ...*page) string {
	var out strings.Builder
	for _, p := range pages {
		for _, t := range p.texts {
			out.WriteString(t.text + " ")
		}
	}
	return strings.Join(strings.Fields(out.String()), " ")
}

func expr(t testing.TB, typed string) dice.Expr {
	parsed, err := dice.Parse(typed)
	if err != nil {
		t.Fatal(err)
	}
	return parsed
}

// whole is a paladin in the middle of an adventure, with something of every kind.
func whole(t testing.TB) record.Record {
	r := made(t)
	play(t, &r, action.Maim{}, 2)
	c := &r.State
	c.HitPoints, c.SpiritPoints, c.Valor.Points = 14, 27, 3
	c.Coins, c.Experience = kit.Coins{Gold: 12, Silver: 4}, 5200
	c.Details = map[character.Detail]string{character.Age: "27", character.Deity: "The Lantern", character.Languages: "Common, Dwarven"}
	c.Attacks = []kit.Attack{weapon(t, "Long sword", 3, "d8+2"), weapon(t, "Short bow", 1, "d6")}
	c.Attacks[1].Ammunition = "Arrows"
	armor := func(add int) []kit.Effect { return []kit.Effect{{On: kit.ArmorClass, Add: add}} }
	c.Items = []kit.Item{
		{Name: "Chain mail", Quantity: 1, Weight: 40, Place: kit.Worn, Effects: armor(5)},
		{Name: "Shield", Quantity: 1, Weight: 10, Place: kit.Worn, Effects: armor(1)},
		{Name: "Long sword", Quantity: 1, Weight: 4}, {Name: "Short bow", Quantity: 1, Weight: 2},
		{Name: "Arrows", Quantity: 17, Weight: 0.1},
		{Name: "Healing potion", Quantity: 2, Weight: 0.5, Price: kit.Coins{Gold: 25}, Use: kit.Use{Heal: expr(t, "2d4+2")}},
		{Name: "Rope, 50 ft", Quantity: 1, Weight: 7}, {Name: "Rations", Quantity: 5, Weight: 1},
		{Name: "Tent", Quantity: 1, Weight: 20, Place: kit.Stored},
	}
	blessed := kit.Condition{Name: "Blessed", Effects: []kit.Effect{{On: kit.Attacks, Add: 1}, {On: kit.Saves, Add: 1}}, Lasts: kit.Duration{Rounds: 3}}
	c.Powers = []kit.Power{
		{Name: "Bless", Cost: kit.Cost{Spirit: 6}, Use: kit.Use{Condition: &blessed}},
		{Name: "Mending touch", Uses: 2, Spent: 1, Use: kit.Use{Heal: expr(t, "d8+3")}},
		{Name: "Hold the line", Cost: kit.Cost{Valor: 1}, Text: "Shields allies behind you"},
	}
	c.Skills = []kit.Skill{{Name: "Riding", Check: kit.Check{Attribute: kit.Dexterity, Bonus: 2}}, {Name: "Listen", Check: kit.Check{Percent: 35}}}
	c.Conditions = []kit.Condition{blessed}
	c.Notebook = notebook.Pages{{Title: "The ford", Text: "The ferryman knew our names."}, {Title: "My oath", Text: "I broke it.", Private: true}}
	return r
}

// laden has that many more items, each named by its number.
func laden(t testing.TB, count int) record.Record {
	r := whole(t)
	for i := range count {
		r.State.Items = append(r.State.Items, kit.Item{Name: fmt.Sprintf("Trinket %03d", i), Quantity: 1 + i%7, Weight: 0.25})
	}
	return r
}

// outfitted is new from the wizard, with its class's kit.
func outfitted(t testing.TB, class ruleset.ClassID, system character.ValorSystem) record.Record {
	return made(t, func(d *creation.Draft) {
		d.Class, d.Valor, d.Outfitted = class, system, true
		delete(d.Dice, creation.HitPoints)
	})
}

// longestRows has the longest name and the largest numbers in every kind of row.
func longestRows(t testing.TB) record.Record {
	r := whole(t)
	c := &r.State
	name, text := strings.Repeat("W", kit.MaxRowName), longNote(3000)
	c.Items = append(c.Items, kit.Item{Name: name, Text: text, Quantity: kit.MaxQuantity, Weight: 99_999})
	c.Powers = append(c.Powers, kit.Power{Name: name, Text: text, Uses: 999, Cost: kit.Cost{Spirit: 999, Valor: 999, Circle: 12, Resource: name, Points: 999}})
	c.Skills = append(c.Skills, kit.Skill{Name: name, Text: text, Check: kit.Check{Percent: 200}})
	c.Conditions = append(c.Conditions, kit.Condition{Name: name, Text: text, Lasts: kit.Duration{Days: 999}})
	c.Notebook = append(c.Notebook, notebook.Page{Title: name, Text: text})
	c.Attacks[1].Ammunition = name
	for _, detail := range character.Details() {
		c.Details[detail] = strings.Repeat("W", 60)
	}
	c.Details[character.Deity] = text
	return r
}
