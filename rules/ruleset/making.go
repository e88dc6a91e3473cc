package ruleset

import (
	"cmp"
	"fmt"
	"slices"
)

// ByPoints is the way to make attributes that rolls nothing.
const ByPoints MethodID = "points"

// PointBuy prices the scores. A rule set without Costs offers no point buy.
type PointBuy struct {
	// From is the score that costs nothing, and Costs are the whole price of each above it.
	From  int
	Costs []int
	// Least and Most bound the switch that says how many points a player has.
	Least, Most int
}

// Offered reports that scores can be bought.
func (p PointBuy) Offered() bool { return len(p.Costs) > 0 }

// Highest is the best score that is for sale.
func (p PointBuy) Highest() int { return p.From + len(p.Costs) }

// Cost is the price of a score. One that is not for sale costs what the nearest does.
func (p PointBuy) Cost(score int) int {
	if score <= p.From || !p.Offered() {
		return 0
	}
	return p.Costs[min(score, p.Highest())-p.From-1]
}

func (rs *Ruleset) validatePointBuy() error {
	p := rs.PointBuy
	if !p.Offered() {
		return in("switches", "", need(rs.Switches.AttributePoints == 0, "attribute_points", "attribute_points needs a [point_buy] table with costs"))
	}
	table := cmp.Or(within("from", MinScore, MaxScore, p.From), within("costs", 1, maxValue, p.Costs...),
		need(p.Highest() <= MaxScore, "costs", fmt.Sprintf("costs go past a score of %d", MaxScore)),
		need(slices.IsSorted(p.Costs), "costs", "costs must rise from score to score"),
		within("least", 0, maxValue, p.Least), within("most", 0, maxValue, p.Most))
	points := within("attribute_points", max(1, p.Least), cmp.Or(p.Most, maxValue), rs.Switches.AttributePoints)
	return cmp.Or(in("point_buy", "", table), in("switches", "", points))
}

// InnateRow is one range of the die that gives every new character an innate power.
type InnateRow struct {
	Roll            Range
	Uses, Intensity int
}

// InnateDie is the sides of that die, or 0 in rules that give no such power.
func (rs *Ruleset) InnateDie() int {
	if len(rs.Innate) == 0 {
		return 0
	}
	return rs.Innate[len(rs.Innate)-1].Roll.High
}

func (rs *Ruleset) validateInnate() error {
	var rolls []Range
	problems := []error{within("innate", 0, maxSides, rs.InnateDie())}
	for _, row := range rs.Innate {
		rolls = append(rolls, row.Roll)
		problems = append(problems, within("uses", 1, maxValue, row.Uses), within("intensity", 1, maxValue, row.Intensity))
	}
	return in("innate", "", cmp.Or(covers("innate", rolls, rs.InnateDie()), cmp.Or(problems...)))
}

// Choices are what the rules offer for some of a character's details. A player may still type another.
type Choices struct{ Alignment, Deity []string }

func (c Choices) validate() error {
	return in("choices", "", cmp.Or(named("alignment", c.Alignment...), named("deity", c.Deity...),
		need(max(len(c.Alignment), len(c.Deity)) <= maxRows, "choices", fmt.Sprintf("a list of choices has at most %d", maxRows))))
}
