package reference

import (
	"cmp"
	"fmt"
	"strings"

	"unbowed/rules/kit"
	"unbowed/rules/ruleset"
	"unbowed/rules/words"
)

type switches struct {
	misprints, firstLevel, secondClass, formerRace Passage
	dailyHitPoints, dailySpirit                    Passage
	ambidextrous, lostHand, nestedTens             Passage
	points, picks                                  Passage
}

func switchesOf(rs *ruleset.Ruleset) switches {
	now, usual := rs.Switches, rs.Set().Switches
	return switches{
		points:       attributePoints(rs),
		picks:        picks(rs),
		misprints:    toggle(now.CorrectMisprints, misprints(rs), "used as printed", "corrected"),
		firstLevel:   toggle(now.RollFirstLevel, "Hit points at level 1.", "the most that the hit die can give", "rolled"),
		secondClass:  toggle(now.RollSecondClass, "What the full hit die of a second class means.", "its best result", "a whole roll"),
		formerRace:   toggle(now.FormerRaceEmpathy, "The empathy row of an Undead.", "the Undead row", "the row of its former race"),
		ambidextrous: toggle(now.AmbidextrousBonus, "The extra point of Reserve Valor for the ambidextrous.", "not given", "given"),
		lostHand:     toggle(now.BonusLostWithHand, "The extra point of Reserve Valor once the right hand is lost.", "kept", "lost with the hand"),
		nestedTens:   toggle(now.RerollNestedTens, "A maiming that calls for more rolls, when it comes up among those rolls.", "it adds still more", "it is rerolled"),
		dailyHitPoints: dial("What a day heals.", now.DailyHitPoints, usual.DailyHitPoints, anyNumber,
			func(n int) string { return words.Count(n, "hit point") }),
		dailySpirit: dial("What a day restores to the spirit.", now.DailySpiritPointsEach, usual.DailySpiritPointsEach, anyNumber,
			func(n int) string { return words.Count(n, "spirit point") + " for each level" }),
	}
}

// attributePoints is empty in rules without point buy.
func attributePoints(rs *ruleset.Ruleset) Passage {
	prices, now := rs.PointBuy, rs.Switches.AttributePoints
	if !prices.Offered() {
		return Passage{}
	}
	others := anyNumber
	if prices.Most > 0 {
		others = fmt.Sprintf("from %d to %d", prices.Least, prices.Most)
	}
	return dial("The points that buy a new character's scores.", now, cmp.Or(rs.Set().Switches.AttributePoints, now), others, words.Number)
}

// picks is empty in a rule set whose classes say what their levels give.
func picks(rs *ruleset.Ruleset) Passage {
	if rs.GrowsByGrants() {
		return Passage{}
	}
	return toggle(rs.Switches.NoPicks, "Each level after the first offers one pick, now or later: a power of the class's groups whose circle has opened, "+
		"a new skill, +1 or +5% in a skill, or +1 to attacks, up to half the level, rounded up.", "offered", "not offered")
}

func toggle(on bool, text, usual, other string) Passage {
	if on {
		return changed(text, other, usual)
	}
	return unchanged(text, usual, other)
}

const anyNumber = "any other number"

func dial(text string, now, usual int, others string, say func(int) string) Passage {
	if now != usual {
		return changed(text, say(now), say(usual))
	}
	return unchanged(text, say(now), others)
}

func unchanged(text, now, other string) Passage {
	return Passage{Mark: Switch, Text: text, Setting: "Now: " + now + ".", Otherwise: "This is the default. The GM may choose: " + other + "."}
}

func changed(text, now, usual string) Passage {
	return Passage{Mark: Switch, Text: text, Setting: "Now: " + now + ".", Otherwise: "Changed by a house rule. The default: " + usual + "."}
}

func misprints(rs *ruleset.Ruleset) string {
	var notes []string
	for _, class := range rs.Classes {
		if faith := class.Misprint.Faith; faith >= kit.MinScore && faith <= kit.MaxScore {
			notes = append(notes, class.MisprintNote(faith))
		}
	}
	return strings.TrimSpace("Doubtful values in the class table. " + strings.Join(notes, " "))
}

func (s switches) topic() Topic {
	return Topic{ID: SwitchesTopic, Title: "Switches", Passages: []Passage{
		ruling("A switch is a ruling that the GM can change, in the house rules. These are all of them."),
		s.firstLevel, s.secondClass, s.misprints, s.formerRace, s.dailyHitPoints, s.dailySpirit,
		s.ambidextrous, s.lostHand, s.nestedTens, s.points, s.picks,
	}}
}
