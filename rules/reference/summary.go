package reference

import (
	"cmp"
	"fmt"
	"strings"

	"unbowed/rules/bestiary"
	"unbowed/rules/character"
	"unbowed/rules/kit"
	"unbowed/rules/roll"
	"unbowed/rules/ruleset"
	"unbowed/rules/sheet"
	"unbowed/rules/valor"
	"unbowed/rules/words"
)

// Summary is one part of the rules of play, in few enough words for the GM's page.
type Summary struct {
	Title  string
	Points []Point
	// Listing marks a table to look things up in.
	Listing bool
}

// Point is one thing to look up, and its rule.
type Point struct{ Name, Text string }

// Summaries are the rules of play under one kind of Valor, with nothing of making a character.
func Summaries(rs *ruleset.Ruleset, id character.ValorSystem) []Summary {
	system := valor.Of(id)
	all := []Summary{rollsInBrief(rs), damageInBrief(rs, system)}
	if system.Survives {
		all = append(all, survivingInBrief(rs), reserveInBrief(rs))
	}
	if system.Buys {
		all = append(all, momentumInBrief(rs))
	}
	return append(all, constructsInBrief(system), maimingInBrief(rs), conditionsInBrief(rs))
}

func rollsInBrief(rs *ruleset.Ruleset) Summary {
	return Summary{Title: "Rolls", Points: []Point{
		{"Attack", "d20 and modifiers, to reach the armor class."},
		{"Save", words.List(rs.SaveNames(ruleset.SaveKinds()...), "or") + ": d20, to reach the number on the sheet. A natural 20 passes, and a natural 1 fails."},
		{"Check", fmt.Sprintf("d20, the attribute and modifiers, to reach %d or the target that you set. A skill's roll is on the sheet.", sheet.UsualCheckTarget)},
		{"Advantage", "The better of two dice; at disadvantage, the worse. Together they cancel."},
		{"Morale", fmt.Sprintf("Foes flee or yield if 2d6 is over their morale, which is %d unless given.", bestiary.UsualMorale)},
	}}
}

func damageInBrief(rs *ruleset.Ruleset, system valor.System) Summary {
	points := []Point{{"0 to −10", "Incapacitated: only saves and Valor. At −11 hit points, dead."}}
	if system.Buys {
		points = []Point{
			{"Damage", "Empties Vitality, and then Health. With no Health: disabled."},
			{"Death saves", fmt.Sprintf("d20, %d+. %d successes give 1 Health, and %[2]d failures kill. A new wound is a failure.",
				character.DeathSaveTarget, character.DeathSavesToSettle)},
			{"Healing", "Health first. A long rest refills Vitality, slots and class resources, and gives 1 Health."},
		}
	}
	day := fmt.Sprintf("Heals %s, and %s for each level.",
		words.Count(rs.Switches.DailyHitPoints, "hit point"), words.Count(rs.Switches.DailySpiritPointsEach, "spirit point"))
	return Summary{Title: "Damage", Points: append(points,
		Point{"Kinds", "Resisting halves, rounded down. Weakness doubles."},
		Point{"No spirit", "Spiritually fatigued, but able to act."},
		Point{"Death Magic", "Lowers the maximum too, until the next level."},
		Point{"A day", day})}
}

func survivingInBrief(rs *ruleset.Ruleset) Summary {
	return Summary{Title: "Surviving", Points: []Point{
		{"1. Spend", "1 Valor, with no hit points left, however far below."},
		{"2. Get up", "With the roll of the survival die: " + strings.Join(each(rs.SurvivalDice, die), ", then ") + " from there on. A new level starts it over."},
		{"3. Save", sheet.Derive(rs, character.Character{}).SaveName(roll.Health) + ", at −1 for each Valor now missing. If it fails, roll for a maiming."},
		{"Surplus", "Points over the maximum last as long as the danger."},
	}}
}

func reserveInBrief(rs *ruleset.Ruleset) Summary {
	return Summary{Title: "Reserve Valor", Points: []Point{
		{"Spend 1", fmt.Sprintf("Pass a save (%s), even once it has failed. Roll one again (%s). Use a class's ability. Survive.",
			words.List(rs.SaveNames(ruleset.DodgeKind, ruleset.HealthKind), "or"), words.List(rs.SaveNames(ruleset.AuraKind), "or"))},
		{"Regain 1", fmt.Sprintf("%d days of peace. Killing a foe with more hit dice than one's level. Seeing another player character die.", character.Week)},
		{"Regain all", "A new level."},
	}}
}

func momentumInBrief(rs *ruleset.Ruleset) Summary {
	points := []Point{{"Earn 1", fmt.Sprintf("Game night, a finished scene, a natural 1 or 20, or getting back up. You may give more. A long rest sets it to %d.",
		character.FirstMomentum)}}
	for _, purchase := range rs.Purchases {
		inCombat := words.When(purchase.ActionPoints > 0, words.Number(purchase.ActionPoints)+" AP in combat")
		points = append(points, Point{purchase.Name, bestiary.Sentences(words.Joined(", ", "Costs "+purchase.Price(), inCombat), purchase.Text)})
	}
	return Summary{Title: "Momentum Valor", Points: points}
}

func constructsInBrief(system valor.System) Summary {
	points := []Point{
		{"Damage", "Each full 10 in one round takes a structural point. At 0, disabled; below that, destroyed."},
		{"Repair", "Days restore no structural points: only repair does."},
	}
	if system.Survives {
		points = append(points, Point{"Surviving", "Up with 1 structural point, and then the save."})
	}
	return Summary{Title: "Constructs", Points: points}
}

func maimingInBrief(rs *ruleset.Ruleset) Summary {
	return Summary{Title: "Maiming, " + die(len(rs.Maimings)), Listing: true, Points: each(rs.Maimings, func(row ruleset.Maiming) Point {
		worst := words.When(row.AtLimit.Name != "", words.Capital(times(row.Limit))+": "+row.AtLimit.Name)
		reroll := words.When(row.Limit > 0, "Reroll if had "+times(row.Limit))
		cure := words.When(len(row.Cures) > 0, "Cure: "+cures(row))
		return Point{fmt.Sprintf("%d. %s", row.Row, row.Name), bestiary.Sentences(cmp.Or(row.Brief, maimingEffect(row)), worst, reroll, cure)}
	})}
}

func conditionsInBrief(rs *ruleset.Ruleset) Summary {
	return Summary{Title: "Conditions", Listing: true, Points: each(rs.Conditions, func(c kit.Condition) Point {
		// The words say how one ends that has no time of its own.
		told := c.Lasts == kit.Duration{} || c.DescribeEffects() == ""
		return Point{c.Name, bestiary.Sentences(c.Describe(), words.When(told, c.Text))}
	})}
}
