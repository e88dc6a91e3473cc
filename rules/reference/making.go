package reference

import (
	"cmp"
	"slices"
	"strings"

	"unbowed/rules/character"
	"unbowed/rules/creation"
	"unbowed/rules/kit"
	"unbowed/rules/ruleset"
	"unbowed/rules/words"
)

var methodNotes = map[ruleset.MethodID]string{"4d6": "This whole method is ours."}

func attributes(rs *ruleset.Ruleset) Topic {
	methods := newTable("Method", "Dice", "The scores")
	for _, method := range rs.Methods {
		order := "Stay in the order rolled"
		if method.Assign {
			order = "Go where you like"
		}
		methods.addNoted(methodNotes[method.ID], method.Name, method.Dice.String(), order)
	}
	return Topic{Title: "Attributes", Game: gaianar, Passages: []Passage{
		rulef("A character has a score from %d to %d in each of %s.",
			kit.MinScore, kit.MaxScore, words.List(each(kit.Attributes(), kit.Stat.Name), "and")),
		rule("Roll for each score.").with(methods),
		ruling("You may type the scores in place of rolling them."),
		leftAlone(rs),
		rule("Whatever else is left out, a character needs hit points and spirit points. The GM decides whether to use handedness, orientation, and banes and boons."),
		ruling("Those three can each be rolled, entered from real dice, picked or skipped. Empathy is not optional: every character has a score."),
		stepsOn(rs),
	}}
}

// leftAlone names only what the rules have no table for.
func leftAlone(rs *ruleset.Ruleset) Passage {
	if slices.ContainsFunc(rs.Races, func(race ruleset.Race) bool { return race.DescribeModifiers() != "" }) || len(rs.ScoreTables) > 0 {
		return rulingf("A loss stops at %d.", kit.MinScore)
	}
	return rulingf("Your race leaves your scores alone, and your scores leave your hit points alone. A loss stops at %d.", kit.MinScore)
}

func stepsOn(rs *ruleset.Ruleset) Passage {
	var off []string
	for _, step := range creation.Steps() {
		if step.Optional() && !step.On(rs) {
			off = append(off, strings.ToLower(step.Title()))
		}
	}
	if len(off) == 0 {
		return ruling("All three are on, until house rules leave one out.")
	}
	return rulingf("Left out when making a character: %s.", words.List(off, "and"))
}

func abilities(rs *ruleset.Ruleset) Passage {
	table := newTable("Class", "Ability", "Effect")
	for _, class := range rs.Classes {
		if class.Ability.Name != "" {
			table.add(class.Name, class.Ability.Name, cmp.Or(class.Ability.Text, blank))
		}
	}
	if len(table.Rows) == 0 {
		return ruling("House rules can give a class a Valor ability of its own.")
	}
	return ruling("These classes have an ability of their own, for 1 Reserve Valor.").with(table)
}

var raceNotes = map[ruleset.RaceID]string{"undead": "The game gives it a former race; using that race's rows is ours."}

func races(rs *ruleset.Ruleset) Topic {
	table := newTable("Race", "In brief")
	for _, race := range rs.Races {
		table.addNoted(raceNotes[race.ID], race.Name, cmp.Or(race.Text, blank))
	}
	former := each(rs.FormerRaceIDs(), func(id ruleset.RaceID) string { return rs.Race(id).Name })
	return Topic{Title: "Races", Game: gaianar, Passages: []Passage{
		rule("Race picks your row in the tables for empathy, handedness and orientation.").with(table),
		ruling("The few words on each race, and on each class, are ours."),
		rule("A Living Construct has a soul, and an Awakened one does not. Both are ambidextrous, roll no orientation, and may have tools or grippers where hands would be."),
		rule("Every Undead once belonged to another race."),
		rulingf("An Undead takes its hand dice and orientation from the race that it was: %s.", cmp.Or(words.List(former, "or"), "any living one")),
	}}
}

func classes(rs *ruleset.Ruleset, s switches) Topic {
	faiths := ruleset.FaithColumns()
	table := newTable(append([]string{"Class", "Hit die"}, each(faiths, ruleset.Range.String)...)...)
	for _, class := range rs.Classes {
		points := each(faiths, func(faith ruleset.Range) string { return words.Number(rs.SpiritPerLevel(class, faith.High)) })
		table.add(append([]string{class.Name, class.HitDie.String()}, points...)...)
	}
	return Topic{Title: "Classes", Game: gaianar, Passages: []Passage{
		rule("Find your Faith along the top: below it are the spirit points that one level of each class gives.").with(table),
		s.misprints,
		abilities(rs),
		rule("A split-class character follows two classes, and counts the levels of each apart."),
		rulingf("Your level is that of your higher class, and you gain a level only when that number goes up. A class stops at level %d.", character.MaxLevel),
	}}
}

func hitPoints(s switches) Topic {
	return Topic{Title: "Hit points", Game: gaianar, Passages: []Passage{
		rule("You begin with the best result of your class's hit die, bonus included, and roll it for every level after."),
		s.firstLevel,
		rule("A level in a second class is worth that class's full hit die."),
		s.secondClass,
		ruling("The first level of a second class counts like any other. Points from a new level raise what you have now as well as your maximum."),
		rule("In place of hit points, a Construct has structural points: as many as its level."),
	}}
}

func spiritPoints() Topic {
	return Topic{Title: "Spirit points", Game: gaianar, Passages: []Passage{
		rule("Start with your Faith score. Then, for each level, add the number that the class table gives for your Faith."),
		rule("What a level gave is fixed from then on. A change of Faith matters only to the levels still to come."),
		ruling("Levels in a second class give spirit points too. New points raise what you have now as well as your maximum."),
		rule("An Awakened Construct has no spirit points. If it gains a soul it counts as Living, and collects them for all its past levels."),
		ruling("Each of those levels goes by the Faith that the Construct had on reaching it."),
	}}
}
