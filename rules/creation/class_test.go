package creation_test

import (
	"fmt"
	"testing"

	"unbowed/rules/creation"
	"unbowed/rules/internal/pregen"
	"unbowed/rules/kit"
	"unbowed/rules/ruleset"
	"unbowed/rules/words"
)

var classes = []struct {
	name         string
	sides, bonus int
	// spirit is for Faith 1–9, and then 10 to 25.
	spirit [17]int
}{
	{"Barbarian", 12, 0, [17]int{1, 2, 2, 3, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15}},
	{"Cavalier", 12, 0, [17]int{1, 2, 2, 3, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15}},
	{"Gunslinger", 10, 0, [17]int{2, 2, 3, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16}},
	{"Investigator", 6, 1, [17]int{1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1}},
	{"Jack of All Trades", 6, 1, [17]int{1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1}},
	{"Mathematician", 6, 0, [17]int{1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1}},
	{"Necromancer", 6, 0, [17]int{1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1}},
	{"Paladin", 10, 0, [17]int{2, 2, 3, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16}},
	{"Priest", 8, 0, [17]int{3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19}},
	{"Protector", 10, 1, [17]int{2, 2, 3, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16}},
	{"Ranger", 10, 0, [17]int{2, 3, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 15}},
	{"Shaman", 8, 1, [17]int{2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18}},
	{"Speaker for the Dead", 6, 1, [17]int{1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1}},
	{"Thief", 6, 1, [17]int{1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1}},
	{"Warrior", 12, 1, [17]int{1, 2, 2, 3, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15}},
	{"Wishsinger", 6, 0, [17]int{2, 2, 3, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16}},
}

func ofClass(name string, level int) creation.Draft {
	d := pregen.Paladin()
	d.Class, d.Level = ruleset.ClassID(words.Slug(name)), level
	return d
}

func TestFirstLevelGivesTheMaximumAndEachLaterOneARoll(t *testing.T) {
	equal(t, "classes", len(standard.Classes), 16)
	for _, class := range classes {
		first := class.sides + class.bonus
		equal(t, class.name, finished(t, standard, ofClass(class.name, 1)).Body.Max.Total(), first)
		d := ofClass(class.name, 3)
		equal(t, class.name+" die", creation.Preview(standard, d).Steps[creation.HitPoints].Needs, class.sides)
		s := rolled(t, standard, d, creation.HitPoints, 1, class.sides)
		equal(t, "name", s.Classes, class.name+" 3")
		equal(t, s.Classes, s.Body.Current, first+1+class.bonus+first)
	}
}

func TestEveryClassGivesItsSpiritPointsAtEveryFaith(t *testing.T) {
	for _, class := range classes {
		for faith := 1; faith <= 25; faith++ {
			d := ofClass(class.name, 2)
			d.Scores[kit.Faith] = faith
			equal(t, fmt.Sprint(class.name, " at Faith ", faith),
				finished(t, standard, d).Spirit.Current, faith+2*class.spirit[max(faith, 9)-9])
		}
	}
}

func TestALevel3PaladinWithFaith15Has33SpiritPoints(t *testing.T) {
	spirit := finished(t, standard, ofClass("Paladin", 3)).Spirit
	equal(t, "sum", spirit.Max.Sum(), "15 + 6 + 6 + 6")
	equal(t, "points", spirit.Current, 33)
}

func TestTheRangersMisprintIsKeptWithARemarkUnlessSwitched(t *testing.T) {
	corrected := pregen.Rules(t, "correct_misprints = true")
	for _, c := range []struct {
		rs                     *ruleset.Ruleset
		faith, spirit, remarks int
	}{{standard, 25, 25 + 2*15, 1}, {corrected, 25, 25 + 2*17, 0}, {standard, 24, 24 + 2*16, 0}, {corrected, 24, 24 + 2*16, 0}} {
		d := ofClass("Ranger", 2)
		d.Scores[kit.Faith] = c.faith
		s := finished(t, c.rs, d)
		equal(t, "spirit points", s.Spirit.Current, c.spirit)
		equal(t, "remarks", len(s.Remarks), c.remarks)
	}
}

func TestASwitchRollsTheFirstLevel(t *testing.T) {
	d := ofClass("Warrior", 1)
	equal(t, "by default", finished(t, standard, d).Body.Current, 13)
	equal(t, "rolled", rolled(t, pregen.Rules(t, "roll_first_level = true"), d, creation.HitPoints, 2).Body.Current, 3)
}

func TestASecondClassGivesItsFullDieAndItsSpiritPoints(t *testing.T) {
	d := ofClass("Paladin", 2)
	d.SecondClass, d.SecondLevel = "priest", 3
	s := rolled(t, standard, d, creation.HitPoints, 5)
	equal(t, "classes", s.Classes, "Paladin 2 / Priest 3")
	equal(t, "hit points", s.Body.Current, 10+5+8+8+8)
	equal(t, "spirit points", s.Spirit.Current, 15+6+6+9+9+9)
	equal(t, "Valor follows the highest class", s.Character.Valor.Points, 3+1)
	s = rolled(t, pregen.Rules(t, "roll_second_class = true"), d, creation.HitPoints, 5, 1, 2, 3)
	equal(t, "hit points when switched", s.Body.Current, 10+5+1+2+3)
}

func TestAConstructHasAStructuralPointForEachLevelOfItsHighestClass(t *testing.T) {
	d := ofRace("construct", "")
	d.Level, d.SecondClass, d.SecondLevel = 3, "thief", 2
	equal(t, "nothing to roll", creation.Preview(standard, d).Steps[creation.HitPoints].Moot, true)
	s := finished(t, standard, d)
	equal(t, "pool", fmt.Sprint(s.Body.Current, " ", s.Body.Name()), "3 structural points")
	equal(t, "Living", s.Spirit.Current, 15+3*6+2*1)
	d.Construct = "awakened"
	s = finished(t, standard, d)
	equal(t, "Awakened", s.Spirit.Max.Total(), 0)
	equal(t, "fatigued without a soul", s.Fatigued(), false)
	equal(t, "race", s.Race, "Awakened Construct")
}

func TestACharacterCanStartAtLevel50(t *testing.T) {
	s := finished(t, standard, ofClass("Warrior", 50))
	equal(t, "hit points", s.Body.Current, 13+49*5)
	equal(t, "spirit points", s.Spirit.Current, 15+50*5)
	equal(t, "Valor", s.Character.Valor.Points, 51)
}
