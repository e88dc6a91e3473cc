package session_test

import (
	"archive/zip"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"

	"unbowed/app/internal/format"
	"unbowed/app/internal/session"
	"unbowed/rules/action"
	"unbowed/rules/character"
	"unbowed/rules/fight"
	"unbowed/rules/kit"
)

// releasedSteps was written by the release of format 2, with a library in each folder. It must never be regenerated.
const releasedSteps = "../store/testdata/version-2-steps.zip"

const hero = "hero.unbowed"

func releasedFolders(t *testing.T) *zip.ReadCloser {
	archive, err := zip.OpenReader(releasedSteps)
	check(t, err)
	t.Cleanup(func() { check(t, archive.Close()) })
	return archive
}

// released is a computer with one of those libraries, saved once in today's format and opened again.
func released(t *testing.T, folder string) *computer {
	files, err := fs.Sub(releasedFolders(t), folder)
	check(t, err)
	c := emptyComputer(t)
	check(t, os.CopyFS(c.library.Folder, files))
	for _, path := range c.files() {
		file := format.Blank(path)
		check(t, c.library.Load(path, file))
		_, err := c.library.Commit(file)
		check(t, err)
	}
	c.start()
	return c
}

// eachReleased runs the test of every library in a folder, and wants one for each.
func eachReleased[T any](t *testing.T, folder string, tests map[string]T, run func(*computer, T)) {
	libraries, err := fs.ReadDir(releasedFolders(t), folder)
	check(t, err)
	equal(t, "the number of tests", len(tests), len(libraries))
	for name, test := range tests {
		t.Run(name, func(t *testing.T) { run(released(t, folder+"/"+name), test) })
	}
}

// twos is dice that all show 2.
type twos struct{}

func (twos) Roll(sides int) (int, error) { return min(2, sides), nil }

// answerWithTwos gives all that the waiting step then wrote.
func (c *computer) answerWithTwos(file string) (written string) {
	c.Random = twos{}
	c.done(c.story(file).Question().RollForMe())
	for _, line := range session.LatestStep(c.story(file)) {
		written += line.Sentences() + "\n"
	}
	return written
}

func TestEachKindOfMoveThatWaitedInFormatTwoGoesOnWithItsInputs(t *testing.T) {
	type outcome func(c *computer, written string) (got, want any)
	says := func(phrases ...string) outcome {
		return func(_ *computer, written string) (any, any) {
			if slices.ContainsFunc(phrases, func(phrase string) bool { return !strings.Contains(written, phrase) }) {
				return written, phrases
			}
			return nil, nil
		}
	}
	fightHas := func(want any, fact func(*computer, fight.Encounter) any) outcome {
		return func(c *computer, _ string) (any, any) { return fact(c, c.campaign().State().Encounter), want }
	}
	trollLeft := func(_ *computer, e fight.Encounter) any { return e.Foe(1).Left }
	boFights := fightHas(true, func(c *computer, e fight.Encounter) any { return e.Holds(c.id(bo)) })
	someFight := fightHas(true, func(_ *computer, e fight.Encounter) any { return len(e.Foes) > 0 })
	eachReleased(t, "waiting", map[string]outcome{
		"add-foes": fightHas("Ogre d6, Troll d6+1", func(_ *computer, e fight.Encounter) any {
			return fmt.Sprintf("%s %s, %s %s", e.Foe(1).Name, e.Foe(1).Attacks[0].Damage, e.Foe(2).Name, e.Foe(2).Attacks[0].Damage)
		}),
		"engage": fightHas([]any{3, 3, 14, true, 2}, func(_ *computer, e fight.Encounter) any {
			return []any{len(e.Foes), e.Foe(3).HitDice, e.Foe(3).ArmorClass, e.Unattended, len(e.Foe(3).Spoils.Items)}
		}),
		"begin": fightHas([]any{"The ford", 2}, func(_ *computer, e fight.Encounter) any { return []any{e.Name, len(e.Foes)} }),
		"enlist": fightHas(true, func(c *computer, e fight.Encounter) any {
			guard := c.id("campaigns/npcs/guard.unbowed")
			return slices.ContainsFunc(e.Order, func(p fight.Place) bool { return p.Member == guard && p.Side == fight.Enemy })
		}),
		"join": boFights, "set-away": boFights, "meet-foe": someFight, "fair-fight": someFight,
		// The troll has 30 hit points. It burns for d4+2, is dealt d6+10, and spits for d4+1.
		"next-turn": fightHas(30-4, trollLeft),
		"affect":    fightHas(30-12, trollLeft),
		"use-power": fightHas([]int{10 - 3, 1}, func(c *computer, e fight.Encounter) any {
			return []int{c.state(bo).HitPoints, e.Foe(1).Powers[0].Spent}
		}),
		"call-save":    says("Troll", "Aura"),
		"roll":         says("44"),
		"ask":          says("Is the gate shut?", "likely"),
		"spark":        says("What does she want?"),
		"draw":         says("Complication"),
		"begin-scene":  says("The old mill"),
		"settle-scene": says("It went badly", "The old mill"),
		"roll-table":   says("ruts"),
		"roll-on":      says("under snow"),
		"pick-person":  says("Wren", "a ferrywoman"),
		"pick-thread":  says("Pay the debt"),
		"meet-someone": func(c *computer, _ string) (any, any) { return len(c.campaign().State().Notebook), 1 },
		"draw-opening": func(c *computer, _ string) (any, any) { return c.campaign().State().Solo.Scene.Number, 1 },
	}, func(c *computer, outcome outcome) {
		got, want := outcome(c, c.answerWithTwos(tale))
		equal(c.t, "the outcome", got, want)
	})
}

func TestEachKindOfStepThatWasDeferredInFormatTwoArrivesWithItsInputs(t *testing.T) {
	type outcome func(s character.Character, written string) (got, want any)
	eachReleased(t, "deferred", map[string]outcome{
		"earn": func(s character.Character, written string) (any, any) {
			return []any{s.Valor.Points, strings.Contains(written, "For the song")}, []any{1 + 2, true}
		},
		"long-rest": func(s character.Character, _ string) (any, any) { return s.HitPoints, 10 },
		"days": func(s character.Character, _ string) (any, any) {
			return s.Calendar, character.Calendar{Days: 3, Peace: 3}
		},
		"rest": func(s character.Character, _ string) (any, any) {
			return s.Calendar, character.Calendar{Days: 4, Peace: 4, BedRest: 4}
		},
		"scene":       func(s character.Character, _ string) (any, any) { return string(s.Momentum.Scene), "social" },
		"end-scene":   func(s character.Character, _ string) (any, any) { return string(s.Momentum.Scene), "" },
		"end-round":   func(s character.Character, _ string) (any, any) { return s.Momentum.Round, 2 },
		"end-danger":  func(s character.Character, _ string) (any, any) { return s.InDanger, false },
		"house-rules": func(s character.Character, _ string) (any, any) { return s.HouseRules != "", true },
		"affected": func(s character.Character, written string) (any, any) {
			return []any{s.HitPoints, kit.Labels(s.Conditions), strings.Contains(written, "Troll's Spit")}, []any{10 - 4, []string{"Slimed"}, true}
		},
		"damage": func(s character.Character, _ string) (any, any) {
			return []int{s.HitPoints, s.DeathMagic}, []int{10 - 3, 3}
		},
		"save": func(s character.Character, _ string) (any, any) {
			test := s.Pending().Test
			return fmt.Sprint(test.Save, " ", test.Total(), " against ", test.Target), "aura 7 against 17"
		},
	}, func(c *computer, outcome outcome) {
		written := c.answerWithTwos(hero)
		got, want := outcome(c.state(hero), written)
		equal(c.t, "the outcome", got, want)
	})
}

func TestAFightOfFormatTwoKeepsItsStashAndSpoilsAndLandsItsHeldBlow(t *testing.T) {
	for _, folder := range []string{"held-blow", "encounter-blow"} {
		t.Run(folder, func(t *testing.T) {
			c := released(t, folder)
			s := c.campaign().State()
			equal(t, "the stash", kit.Labels(s.Stash), []string{"Rope", "Runed dagger"})
			equal(t, "the dagger", []any{s.Stash[1].Text, s.Stash[1].Price.Gold}, []any{"It hums", 500})
			equal(t, "the spoils", kit.Labels(slices.Concat(s.Encounter.Prize.Items, s.Encounter.Foe(1).Spoils.Items)), []string{"Silver cup", "Tusk", "Troll's club"})
			equal(t, "the purse and the troll", []int{s.Purse.Gold, c.ogreLeft()}, []int{12, 30 - 5})
			c.answer(tale, action.Accept{}, 2)
			equal(t, "Mo's hit points after a claw of d6+1", c.state(mo).HitPoints, 10-3)
			equal(t, "the question that is left", c.campaign().Question().Kind, "")
		})
	}
}

// things is what a character has, in words that no change of shape alters.
func things(c *session.Character) string {
	var attacks []string
	for _, weapon := range c.Sheet.AllAttacks() {
		attacks = append(attacks, fmt.Sprintf("%s %+d %s", weapon.Name, weapon.Bonus, weapon.Damage))
	}
	slices.Sort(attacks)
	var items []string
	for _, item := range c.Sheet.Character.Items {
		items = append(items, fmt.Sprint(item.Quantity, " ", item.Name))
	}
	return strings.Join(attacks, ", ") + "; " + strings.Join(items, ", ")
}

func TestThingsOfFormatTwoAreWholeInEveryStep(t *testing.T) {
	const attacks, gear = "Headbutt +1 d3, Longsword +3 d8+2", "1 Longsword, 3 torches, 1 A letter from home"
	c := released(t, "things")
	lines, listed := c.character("lines.unbowed"), c.character("listed.unbowed")
	equal(t, "lines of gear", things(lines), attacks+"; "+gear)
	c.done(lines.Cross(session.Forward))
	equal(t, "lines of gear after redo", things(lines), attacks+"; "+gear+", 1 Rope")

	const archer = attacks + ", Shortbow +0 d6; " + gear + ", 1 Shortbow, 12 Arrows, 1 Leather armor, "
	equal(t, "listed items", things(listed), archer+"1 Tonic")
	equal(t, "pins and forgone grants", []int{len(listed.Sheet.Pinned()), len(listed.Record.State.Forgone)}, []int{4, 1})
	equal(t, "powers", slices.Sorted(slices.Values(kit.Labels(listed.Sheet.Powers()))), []string{"Close wounds", "Leap"})
	c.done(listed.Cross(session.Back))
	equal(t, "listed items after undo", things(listed), archer+"2 Tonic")
	for len(listed.Record.Undo) > 0 {
		c.done(listed.Cross(session.Back))
	}
	equal(t, "things before the first step", things(listed), "; ")
}
