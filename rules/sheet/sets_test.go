package sheet_test

import (
	"fmt"
	"strings"
	"testing"

	"unbowed/rules/character"
	"unbowed/rules/creation"
	"unbowed/rules/dice"
	"unbowed/rules/kit"
	"unbowed/rules/roll"
	"unbowed/rules/ruleset"
	"unbowed/rules/rulesfile"
	"unbowed/rules/sheet"
	"unbowed/rules/words"
)

func TestGaianarScoresCostWhatTheTableSays(t *testing.T) {
	rows := table(t, "prices")
	for i, score := range rows[0][1:] {
		d := creation.New()
		d.Method, d.Scores[kit.Faith] = ruleset.ByPoints, number(score)
		equal(t, "what is left after a score of "+score, d.PointsLeft(gaianar), 35-number(rows[1][i+1]))
	}
	for score, want := range map[int]string{7: "from 8 to 18", 19: "from 8 to 18", 18: "cost 48 points"} {
		d := creation.New()
		d.Method, d.Scores = ruleset.ByPoints, map[kit.Attribute]int{"str": score, "dex": 18, "con": 18}
		if err := d.Validate(gaianar); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("a score of %d gave %v, want %q", score, err, want)
		}
	}
}

func TestGaianarRacesChangeEachScore(t *testing.T) {
	rows := table(t, "races")
	none := make([]string, len(rows[0])-1)
	for _, row := range append(rows[1:], append([]string{"Human"}, none...), append([]string{"Werite"}, none...)) {
		for _, base := range []int{1, 12, 25} {
			d := draft("paladin", 1)
			d.Race, d.FormerRace = ruleset.RaceID(words.Slug(row[0])), "dwarf"
			for attribute := range d.Scores {
				d.Scores[attribute] = base
			}
			s := made(t, gaianar, d, nil)
			for i, name := range rows[0][1:] {
				equal(t, fmt.Sprint(row[0], " ", name, " from ", base), s.Score(kit.Stat(words.Slug(name))), min(max(base+number(row[i+1]), 1), 25))
			}
		}
	}
}

func TestSpiritPointsAndHulkGoByTheScoreAfterTheRace(t *testing.T) {
	d := draft("paladin", 1)
	d.Race, d.Scores[kit.Faith], d.Traits = "changeling", 14, []ruleset.TraitID{"hulk"}
	s := made(t, gaianar, d, nil)
	equal(t, "spirit points", s.Spirit.Max.Total(), 15+6)
	equal(t, "Strength", s.Score(kit.Strength), 15)
}

func TestGaianarSecondaryAttributesRoundUpButForBMS(t *testing.T) {
	d := draft("paladin", 1)
	d.Scores = map[kit.Attribute]int{"str": 16, "dex": 12, "con": 13, "int": 9, "wis": 14, "cha": 11, "com": 8, "faith": 18}
	s := made(t, gaianar, d, nil)
	for id, want := range map[kit.Stat]float64{
		"endurance": 15, "skill": 11, "perception": 12, "knowledge": 11, "influence": 10, "willpower": 16, "panic": 15, "bms": 12.625,
	} {
		equal(t, string(id), s.Derived(id).Value(), want)
		check := s.Check(id)
		equal(t, "passing at and over "+string(id), [2]bool{check.PassesOn(int(want)), check.PassesOn(int(want) + 1)}, [2]bool{true, false})
	}
	equal(t, "the working", s.Working(s.Derived("knowledge")), "(Wis + 3 × Int) / 4 is (14 + 3 × 9) / 4, rounded up.")
}

func TestGaianarSavesFollowClassAndLevel(t *testing.T) {
	rows := table(t, "saves")
	falls := map[int]int{1: 0, 3: 0, 4: 2, 6: 2, 7: 4, 9: 4, 10: 6, 15: 6, 16: 8, 20: 8, 21: 10, 50: 10}
	classes := 0
	for _, row := range rows[1:] {
		for class := range strings.SplitSeq(row[0], ", ") {
			classes++
			for level, fall := range falls {
				s := made(t, gaianar, draft(class, level), nil)
				for i, name := range rows[0][1:] {
					equal(t, fmt.Sprint(class, " ", level, " ", name), s.Save(roll.Save(words.Slug(name))).Target, number(row[i+1])-fall)
				}
			}
		}
	}
	equal(t, "the classes", classes, len(gaianar.Classes))

	d := draft("warrior", 4)
	d.SecondClass, d.SecondLevel, d.Traits = "priest", 1, []ruleset.TraitID{"iron-jaw"}
	s := made(t, gaianar, d, nil)
	equal(t, "a split class's targets", [2]int{s.Save("death-magic").Target, s.Save("poison").Target}, [2]int{14, 12})
	equal(t, "Iron Jaw", [2]int{s.Save("system-shock").Modifiers.Total(), s.Save("poison").Modifiers.Total()}, [2]int{1, 0})
	for usual, meant := range map[roll.Save]roll.Save{roll.Dodge: "area-effect", roll.Health: "system-shock", roll.Aura: "spirit-power"} {
		equal(t, "what "+string(usual)+" means", s.Save(usual).Save, meant)
	}
	for kind, want := range map[ruleset.SaveKind]string{
		"dodge": "Magic Weapon, Area Effect", "health": "Poison, System Shock", "aura": "Death Magic, Spirit Power, Sleep/Charm",
	} {
		equal(t, "what counts as "+string(kind), strings.Join(gaianar.SaveNames(kind), ", "), want)
	}
}

func TestGaianarAttributesGiveWhatTheirTablesSay(t *testing.T) {
	d6 := must(dice.Parse("1d6"))
	sword, bow := kit.Attack{Damage: d6}, kit.Attack{Damage: d6, Missile: true}
	exactly := func(n int) [2]int { return [2]int{n, n} }
	save := func(save roll.Save) func(sheet.Sheet) [2]int {
		return func(s sheet.Sheet) [2]int { return exactly(s.Save(save).Modifiers.Total()) }
	}
	extraDamage := func(s sheet.Sheet, weapon kit.Attack) [2]int {
		strike := s.Strike(weapon)
		return [2]int{strike.Damage.Min() - 1 + strike.DamageModifiers.Total(), strike.Damage.Max() - 6 + strike.DamageModifiers.Total()}
	}
	// Each gives the least and the most that the row comes to.
	measures := map[string]func(sheet.Sheet) [2]int{
		"Attack":         func(s sheet.Sheet) [2]int { return exactly(s.Strike(sword).Modifiers.Total()) },
		"Damage":         func(s sheet.Sheet) [2]int { return extraDamage(s, sword) },
		"Lift":           func(s sheet.Sheet) [2]int { return exactly(int(s.Derived("lift").Value())) },
		"Armor class":    func(s sheet.Sheet) [2]int { return exactly(s.ArmorClass.Total() - 10) },
		"Missile attack": func(s sheet.Sheet) [2]int { return exactly(s.Strike(bow).Modifiers.Total()) },
		"Hit points a level": func(s sheet.Sheet) [2]int {
			return [2]int{gaianar.HitPointDice(s.Score).Min(), s.Body.Max.Total() - 10}
		},
		"Area Effect save": save("area-effect"), "Magic Weapon save": save("magic-weapon"),
		"System Shock save": save("system-shock"), "Poison save": save("poison"),
	}
	for _, attribute := range []kit.Attribute{"str", "dex", "con"} {
		rows := table(t, string(attribute))
		for i, scores := range rows[0][1:] {
			for _, score := range faces(scores) {
				d := draft("paladin", 1)
				d.Scores[attribute] = score
				s := made(t, gaianar, d, nil)
				for _, row := range rows[1:] {
					want := must(dice.Parse(row[i+1]))
					equal(t, fmt.Sprint(row[0], " at ", attribute, " ", score), measures[row[0]](s), [2]int{want.Min(), want.Max()})
				}
				equal(t, "a missile's extra damage", extraDamage(s, bow), exactly(0))
			}
		}
	}
}

func TestConstitutionsDieFollowsTheHitDieAndLeavesAtLeastOnePoint(t *testing.T) {
	d := draft("paladin", 3)
	d.Scores[kit.Constitution] = 1
	s := made(t, gaianar, d, map[creation.Step][]int{creation.HitPoints: {2, 8, 9, 3}})
	equal(t, "hit points", s.Body.Max.Total(), (10-1)+1+(9-3))
}

func TestGaianarClassesBeginWithTheirSkills(t *testing.T) {
	under := map[string]kit.Stat{}
	for _, row := range table(t, "skills")[1:] {
		first, split := made(t, gaianar, draft(row[0], 1), nil), draft("wishsinger", 1)
		split.SecondClass, split.SecondLevel = first.Character.Levels[0].Class, 1
		second, checked := made(t, gaianar, split, nil), 0
		for _, one := range first.Skills() {
			if one.Check.Under != "" {
				checked++
			}
		}
		equal(t, "the number of skills of "+row[0], checked, strings.Count(row[1], ",")+1)
		for cell := range strings.SplitSeq(row[1], ", ") {
			name, number, says := strings.Cut(cell, " (")
			if says {
				under[name] = kit.Stat(words.Slug(number))
			}
			equal(t, row[0]+"'s "+name, skill(first, name).Check, kit.Check{Under: under[name]})
			equal(t, "a second class's "+name, skill(second, name).Check.Under, under[name])
		}
		equal(t, "a second class's percentages", skill(second, "Hear Noise").Name, "")
	}
	rows := table(t, "percentages")
	for i, class := range rows[0][1:] {
		s := made(t, gaianar, draft(class, 5), nil)
		for _, row := range rows[1:] {
			equal(t, class+"'s "+row[0], skill(s, row[0]).Check.Percent, number(row[i+1]))
		}
	}
}

func TestSomePercentagesGrowWithTheClassLevel(t *testing.T) {
	// With these scores BMS is 11.625, and Willpower 14.
	for class, want := range map[string]map[string]int{
		"paladin":     {"Resist Empathic Attack": 12 + 11, "Resist Fear": 6 + 14, "Resist Death Magic": 3 + 17},
		"necromancer": {"Detect Undead": 12 + 11, "Resist Death Magic": 6, "Resist Disease": 3 + 16},
		"ranger":      {"Resist Poison": 9 + 16},
	} {
		d := draft("wishsinger", 7)
		d.SecondClass, d.SecondLevel, d.Scores[kit.Faith], d.Scores[kit.Constitution] = ruleset.ClassID(class), 3, 17, 16
		s := made(t, gaianar, d, nil)
		for name, percent := range want {
			equal(t, class+"'s "+name, skill(s, name).Check.Percent, percent)
		}
	}
}

func TestEveryoneInGaianarRollsAnInnatePower(t *testing.T) {
	rows := table(t, "innate")
	for i, rolls := range rows[0][1:] {
		for _, face := range faces(rolls) {
			s := made(t, gaianar, draft("thief", 1), map[creation.Step][]int{creation.Innate: {face}})
			power := s.Powers()[0]
			equal(t, fmt.Sprint("the power on ", face), fmt.Sprint(power.Uses, " ", power.Text), rows[1][i+1]+" Intensity "+rows[2][i+1]+".")
			equal(t, "its cost", s.Cost(power).Describe(), "1 BMS")
		}
	}
	equal(t, "the alignments", strings.Join(character.Alignment.Choices(gaianar), " "),
		"Saintly Lawful Despotic Benevolent Apathetic Malevolent Heroic Chaotic Satanic")
}

func TestDragoonsHasAFighterAndItsOwnThief(t *testing.T) {
	rs := must(rulesfile.LoadSet("dragoons"))
	for _, want := range []struct {
		class             string
		hitDie, abilities int
		attacks           []int
	}{
		{"fighter", 8, 1, []int{2, 2, 3, 3, 4, 4, 4, 4, 5, 5}},
		{"thief", 4, 0, []int{1, 1, 1, 1, 2, 2, 2, 2, 2, 2}},
	} {
		equal(t, want.class+"'s first hit points", made(t, rs, draft(want.class, 1), nil).Body.Max.Total(), want.hitDie)
		for i, attack := range want.attacks {
			s := made(t, rs, draft(want.class, i+1), nil)
			equal(t, fmt.Sprint(want.class, " ", i+1), [3]int{s.Attack.Total(), s.Spirit.Max.Total(), len(s.Abilities)}, [3]int{attack, 10 + i + 1, want.abilities})
		}
	}
}
