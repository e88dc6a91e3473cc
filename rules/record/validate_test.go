package record_test

import (
	"strings"
	"testing"

	"unbowed/rules/character"
	"unbowed/rules/journal"
	"unbowed/rules/record"
)

func TestAStateThatNoPlayCouldReachIsRefusedByItsField(t *testing.T) {
	type state = character.Character
	for field, spoil := range map[string]func(*state){
		"name":                  func(c *state) { c.Name = "" },
		"race":                  func(c *state) { c.Race = "orc" },
		"former_race":           func(c *state) { c.Race = "undead" },
		"construct":             func(c *state) { c.Construct = character.Living },
		"classes in levels":     func(c *state) { c.Levels = nil },
		"levels.class":          func(c *state) { c.Levels[0].Class = "monk" },
		"levels.faith":          func(c *state) { c.Levels[0].Faith = 26 },
		"attributes.str":        func(c *state) { c.Attributes = nil },
		"save_targets.dodge":    func(c *state) { c.SaveTargets = nil },
		"hit_points":            func(c *state) { c.HitPoints = 11 },
		"spirit_points":         func(c *state) { c.SpiritPoints = 22 },
		"valor.points":          func(c *state) { c.Valor.Points = 3 },
		"valor.survivals":       func(c *state) { c.Valor.Survivals = -1 },
		"calendar.peace":        func(c *state) { c.Calendar.Peace = 7 },
		"traits.id":             func(c *state) { c.Traits = []character.Trait{{ID: "wings"}} },
		"twice":                 func(c *state) { c.Traits = []character.Trait{{ID: "hulk"}, {ID: "hulk"}} },
		"injuries.id":           func(c *state) { c.Injuries = []character.Injury{{ID: "limp"}} },
		"last_maiming.face":     func(c *state) { c.LastMaiming = []character.Throw{{Face: 11}} },
		"start with a question": func(c *state) { c.Agenda = []character.Task{{Kind: character.RollMaiming}} },
		"agenda.injury":         func(c *state) { c.Agenda = []character.Task{{Kind: character.Choice}} },
		"agenda.kind":           func(c *state) { c.Agenda = []character.Task{{Kind: "dance", Needs: 6}} },
		"during a survival": func(c *state) {
			c.Valor.Points, c.Agenda = 0, []character.Task{{Kind: character.RollSurvival, Needs: 12}}
		},
	} {
		now, earlier := begin(t), begin(t)
		spoil(&now.State)
		earlier.Undo = []record.Step{{State: &now.State}}
		for _, r := range []*record.Record{now, earlier} {
			if err := r.Validate(standard); err == nil || !strings.Contains(err.Error(), field) {
				t.Errorf("got %v, want %q", err, field)
			}
		}
	}
}

func TestJournalNumbersMustRiseAndHaveBeenWritten(t *testing.T) {
	for _, number := range []int{1, 2} {
		r := begin(t)
		r.Journal = append(r.Journal, journal.Entry{Number: number})
		if r.Validate(standard) == nil {
			t.Errorf("a second entry numbered %d was accepted", number)
		}
	}
}
