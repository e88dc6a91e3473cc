package export

import (
	"strings"
	"testing"
	"time"

	"unbowed/rules/action"
	"unbowed/rules/character"
	"unbowed/rules/creation"
	"unbowed/rules/dice"
	"unbowed/rules/record"
	"unbowed/rules/ruleset"
)

var standard = ruleset.Standard()

// made is a right-handed Human Paladin 3 with Good Luck, after any changes to the draft.
func made(t testing.TB, changes ...func(*creation.Draft)) record.Record {
	t.Helper()
	d := creation.New()
	d.Name, d.Race, d.Class, d.Level = "Brannoch Vale", "human", "paladin", 3
	d.Scores = map[ruleset.Attribute]int{"str": 16, "dex": 11, "con": 14, "int": 10, "wis": 12, "cha": 13, "com": 9, "faith": 15}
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
	if _, err := r.Do(standard, a, dice.Scripted(faces, dice.ByHand{}), record.Stamp{}); err != nil {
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

// ordinaryCast is the characters who must each fit one page.
func ordinaryCast(t testing.TB) map[string]record.Record {
	return map[string]record.Record{
		"unhurt":    made(t),
		"maimed":    maimed(t),
		"awakened":  made(t, construct(character.Awakened)),
		"living":    made(t, construct(character.Living)),
		"npc":       made(t, func(d *creation.Draft) { d.Valor = character.NoValor }),
		"ten pips":  made(t, func(d *creation.Draft) { d.Level = 9 }),
		"misprint":  made(t, func(d *creation.Draft) { d.Class, d.Level, d.Scores["faith"] = "ranger", 13, 25 }),
		"new lines": written(t, "Ann", "Owes a favour."+strings.Repeat("\r\n", 200)),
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
	r.State.Name = strings.Repeat("⸻", character.MaxNameLength)
	r.State.Orientation = ruleset.Orientation(strings.Repeat("W", character.MaxNameLength))
	r.State.Notes = strings.Repeat("The ferryman wants his coin. ", 400)
	return r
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
