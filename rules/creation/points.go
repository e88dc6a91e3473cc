package creation

import (
	"fmt"

	"unbowed/rules/kit"
	"unbowed/rules/ruleset"
)

// BuysScores reports a draft whose attributes are bought with points.
func (d Draft) BuysScores(rs *ruleset.Ruleset) bool {
	return d.Method == ruleset.ByPoints && rs.PointBuy.Offered()
}

// PointsLeft is what a draft that buys its scores has still to spend.
func (d Draft) PointsLeft(rs *ruleset.Ruleset) int {
	left := rs.Switches.AttributePoints
	for _, score := range d.Scores {
		left -= rs.PointBuy.Cost(score)
	}
	return left
}

// CheckPoints refuses bought scores that are not for sale, or cost too much.
func (d Draft) CheckPoints(rs *ruleset.Ruleset) error {
	prices := rs.PointBuy
	for _, attribute := range kit.Attributes() {
		if score, bought := d.Scores[attribute]; bought && (score < prices.From || score > prices.Highest()) {
			return fmt.Errorf("points buy a score from %d to %d, so %s cannot be %d", prices.From, prices.Highest(), attribute.Name(), score)
		}
	}
	if left, all := d.PointsLeft(rs), rs.Switches.AttributePoints; left < 0 {
		return fmt.Errorf("these scores cost %d points, and there are %d to spend", all-left, all)
	}
	return nil
}

// methods lists the values that Method can have, if it is to have the draft's.
func (d Draft) methods(rs *ruleset.Ruleset) []ruleset.MethodID {
	if d.BuysScores(rs) {
		return []ruleset.MethodID{ruleset.ByPoints}
	}
	return []ruleset.MethodID{rs.Method(d.Method).ID}
}
