package creation_test

import (
	"fmt"
	"testing"

	"unbowed/rules/creation"
	"unbowed/rules/internal/pregen"
	"unbowed/rules/ruleset"
)

func TestEveryRaceHasItsEmpathyAtEveryBoundary(t *testing.T) {
	const faith = 15
	columns := map[int]int{1: 0, 50: 0, 51: 1, 74: 1, 75: 2, 90: 2, 91: 3, 99: 3, 100: 4}
	equal(t, "races", len(standard.Races), 8)
	for race, row := range map[ruleset.RaceID][5]int{
		"changeling": {20, 30, 40, 50, 50 + faith},
		"dwarf":      {5, 10, 15, 20, 20 + faith},
		"elf":        {10, 15, 20, 25, 25 + faith},
		"fey":        {10, 15, 20, 25, 25 + faith},
		"human":      {10, 15, 20, 30, 30 + faith},
		"werite":     {10, 15, 20, 30, 30 + faith},
		"construct":  {10, 15, 20, 30, 30 + faith},
		"undead":     {5, 10, 15, 20, 20 + faith},
	} {
		for face, column := range columns {
			s := rolled(t, standard, ofRace(race, "changeling"), creation.Empathy, face)
			equal(t, fmt.Sprint(race, " at ", face), s.Empathy.Total(), row[column])
			equal(t, "resistance", s.Resistance.Total(), row[column])
		}
	}
}

func TestASwitchGivesAnUndeadItsFormerRacesEmpathy(t *testing.T) {
	rs := pregen.Rules(t, "former_race_empathy = true")
	equal(t, "Undead", rolled(t, rs, ofRace("undead", "changeling"), creation.Empathy, 75).Empathy.Total(), 40)
	equal(t, "Dwarf", rolled(t, rs, ofRace("dwarf", "changeling"), creation.Empathy, 75).Empathy.Total(), 15)
}

func TestPickingTheLastRowAddsFaithToo(t *testing.T) {
	d := pregen.Paladin()
	d.EmpathyRow = 4
	equal(t, "empathy", finished(t, standard, d).Empathy.Total(), 45)
}

func TestEmpathyCannotBeSkipped(t *testing.T) {
	d := pregen.Paladin()
	d.Skip(creation.Empathy)
	equal(t, "die", creation.Preview(standard, d).Steps[creation.Empathy].Needs, 100)
}
