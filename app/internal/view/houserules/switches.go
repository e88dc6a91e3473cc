package houserules

import (
	"fmt"

	"unbowed/rules/creation"
	"unbowed/rules/ruleset"
	"unbowed/rules/rulesfile"
	"unbowed/rules/words"
)

// toggle is a setting with two positions. Usual is the ruling that holds by default.
type toggle struct {
	label, usual string
	in           func(*ruleset.Settings) *bool
}

// numberSetting is a setting that is a number.
type numberSetting struct {
	label string
	in    func(*ruleset.Settings) *int
	// forPointBuy marks one that only rules with point buy have.
	forPointBuy bool
}

var steps = []toggle{
	{label: creation.Hand.Title(), in: func(s *ruleset.Settings) *bool { return &s.Steps.Handedness }},
	{label: creation.Orientation.Title(), in: func(s *ruleset.Settings) *bool { return &s.Steps.Orientation }},
	{label: creation.Fortune.Title(), in: func(s *ruleset.Settings) *bool { return &s.Steps.Fortune }},
}

var toggles = []toggle{
	{"Roll hit points at level 1", "it gives the die's maximum",
		func(s *ruleset.Settings) *bool { return &s.Switches.RollFirstLevel }},
	{"Roll hit points for a second class", "each level gives the maximum",
		func(s *ruleset.Settings) *bool { return &s.Switches.RollSecondClass }},
	{"Correct the Ranger's spirit points to 17", "at Faith 25 they are 15, as printed",
		func(s *ruleset.Settings) *bool { return &s.Switches.CorrectMisprints }},
	{"An Undead has its former race's empathy", "it rolls on the Undead row",
		func(s *ruleset.Settings) *bool { return &s.Switches.FormerRaceEmpathy }},
	{"The ambidextrous get the extra Valor", "only the right-handed do",
		func(s *ruleset.Settings) *bool { return &s.Switches.AmbidextrousBonus }},
	{"The extra Valor is lost with the right hand", "it outlasts the hand",
		func(s *ruleset.Settings) *bool { return &s.Switches.BonusLostWithHand }},
	{"Reroll a maiming's 10 inside a 10", "it adds two more rolls",
		func(s *ruleset.Settings) *bool { return &s.Switches.RerollNestedTens }},
	{"Levels offer no picks", "each offers a power, a skill or +1 to attacks",
		func(s *ruleset.Settings) *bool { return &s.Switches.NoPicks }},
}

var dials = []numberSetting{
	{"Hit points healed a day", func(s *ruleset.Settings) *int { return &s.Switches.DailyHitPoints }, false},
	{"Spirit points a day, per level", func(s *ruleset.Settings) *int { return &s.Switches.DailySpiritPointsEach }, false},
	{"Points to buy scores with", func(s *ruleset.Settings) *int { return &s.Switches.AttributePoints }, true},
}

// differences says how play would change, a sentence each.
func differences(was, now *ruleset.Ruleset) (changes []string) {
	before, after := was.Settings(), now.Settings()
	if was.Game.ID != now.Game.ID {
		changes = append(changes, "The rule set becomes "+now.Game.Name+".")
	}
	position := map[bool]string{true: "on", false: "off"}
	for _, t := range steps {
		if on := *t.in(&after); on != *t.in(&before) {
			changes = append(changes, fmt.Sprintf("%s, when making a character: %s.", t.label, position[on]))
		}
	}
	for _, t := range toggles {
		if on := *t.in(&after); on != *t.in(&before) {
			changes = append(changes, fmt.Sprintf("%s: %s.", t.label, position[on]))
		}
	}
	for _, d := range dials {
		if from, to := *d.in(&before), *d.in(&after); from != to && (!d.forPointBuy || min(from, to) > 0) {
			changes = append(changes, fmt.Sprintf("%s: %s.", d.label, words.Change(from, to)))
		}
	}
	return append(changes, rulesfile.TableChanges(now, was)...)
}
