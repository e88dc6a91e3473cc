package ruleset

import (
	"cmp"
	"fmt"
	"slices"

	"unbowed/rules/kit"
	"unbowed/rules/valid"
)

// ByPoints is the way to make attributes that rolls nothing.
const ByPoints MethodID = "points"

// PointBuy prices the scores. A rule set without Costs offers no point buy.
type PointBuy struct {
	// From is the score that costs nothing, and Costs are the whole price of each above it.
	From  int   `toml:"from"`
	Costs []int `toml:"costs"`
	// Least and Most bound the switch that says how many points a player has.
	Least int `toml:"least"`
	Most  int `toml:"most"`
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
		return valid.In("switches", "", valid.Need(rs.Switches.AttributePoints == 0, "attribute_points", "attribute_points needs a [point_buy] table with costs"))
	}
	table := cmp.Or(valid.Within("from", kit.MinScore, kit.MaxScore, p.From), valid.Within("costs", 1, kit.MaxValue, p.Costs...),
		valid.Need(p.Highest() <= kit.MaxScore, "costs", fmt.Sprintf("costs go past a score of %d", kit.MaxScore)),
		valid.Need(slices.IsSorted(p.Costs), "costs", "costs must rise from score to score"),
		valid.Within("least", 0, kit.MaxValue, p.Least), valid.Within("most", 0, kit.MaxValue, p.Most))
	points := valid.Within("attribute_points", max(1, p.Least), cmp.Or(p.Most, kit.MaxValue), rs.Switches.AttributePoints)
	return cmp.Or(valid.In("point_buy", "", table), valid.In("switches", "", points))
}

// InnateRow is one range of the die that gives every new character an innate power.
type InnateRow struct {
	Roll      Range `toml:"roll"`
	Uses      int   `toml:"uses"`
	Intensity int   `toml:"intensity"`
}

// InnateDie is the sides of that die, or 0 in rules that give no such power.
func (rs *Ruleset) InnateDie() int {
	if len(rs.Innate) == 0 {
		return 0
	}
	return rs.Innate[len(rs.Innate)-1].Roll.High
}

// InnateID tells the power that was rolled from any other that is innate.
const InnateID kit.ID = "innate-power"

// InnateName is its group, and its name until the player gives it one.
const InnateName = "Innate power"

// InnatePower is what a face of that die gives.
func (rs *Ruleset) InnatePower(name string, face int) kit.Power {
	row := rs.Innate[slices.IndexFunc(rs.Innate, func(row InnateRow) bool { return row.Roll.Has(face) })]
	return kit.Power{ID: InnateID, Name: name, Group: InnateName, Text: fmt.Sprintf("Intensity %d.", row.Intensity), Uses: row.Uses, Innate: true}
}

func (rs *Ruleset) validateInnate() error {
	var rolls []Range
	problems := []error{valid.Within("innate", 0, maxSides, rs.InnateDie())}
	for _, row := range rs.Innate {
		rolls = append(rolls, row.Roll)
		problems = append(problems, valid.Within("uses", 1, kit.MaxValue, row.Uses), valid.Within("intensity", 1, kit.MaxValue, row.Intensity))
	}
	return valid.In("innate", "", cmp.Or(covers("innate", rolls, rs.InnateDie()), cmp.Or(problems...)))
}

// Choices are what the rules offer for some of a character's details. A player may still type another.
type Choices struct {
	Alignment []string `toml:"alignment"`
	Deity     []string `toml:"deity"`
	Trait     []string `toml:"trait"`
	Flaw      []string `toml:"flaw"`
	Bond      []string `toml:"bond"`
}

func (c Choices) validate() error {
	return valid.In("choices", "", cmp.Or(named("alignment", c.Alignment...), named("deity", c.Deity...),
		named("trait", c.Trait...), named("flaw", c.Flaw...), named("bond", c.Bond...),
		valid.Need(max(len(c.Alignment), len(c.Deity), len(c.Trait), len(c.Flaw), len(c.Bond)) <= MaxRows, "choices", fmt.Sprintf("a list of choices has at most %d", MaxRows))))
}
