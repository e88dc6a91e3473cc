package cli

import (
	"encoding/json"
	"fmt"
	"strconv"
	"strings"

	"unbowed/rules/character"
	"unbowed/rules/dice"
	"unbowed/rules/odds"
	"unbowed/rules/ruleset"
	"unbowed/rules/words"
)

type oddsCommand struct {
	Expression []string `arg:"" name:"expr" help:"Such as 2d6+1, or maiming for one roll on that table."`
	rulesFlags
	JSON bool `name:"json" help:"Print JSON."`
}

type outcome struct {
	name   string
	chance float64
}

type outcomes []outcome

// MarshalJSON keeps the order, where a map would put 10 before 2.
func (all outcomes) MarshalJSON() ([]byte, error) {
	pairs := make([]string, len(all))
	for i, one := range all {
		name, err := json.Marshal(one.name)
		if err != nil {
			return nil, err
		}
		// Rounding can leave a certainty just above 1.
		pairs[i] = fmt.Sprintf("%s:%g", name, min(one.chance, 1))
	}
	return []byte("{" + strings.Join(pairs, ",") + "}"), nil
}

func (c oddsCommand) Run(e *env) error {
	text := strings.Join(c.Expression, " ")
	rs, err := c.read()
	if err != nil {
		return err
	}
	all, err := oddsOf(e, rs, text)
	if err != nil {
		return err
	}
	if c.JSON {
		return printJSON(e, map[string]outcomes{"outcomes": all})
	}
	width := 0
	for _, one := range all {
		width = max(width, len(one.name))
	}
	var lines []string
	for _, one := range all {
		percent := fmt.Sprintf("%.4f%%", one.chance*100)
		if percent == "0.0000%" {
			percent = "<0.0001%"
		}
		lines = append(lines, fmt.Sprintf("%-*s %9s", width, one.name, percent))
	}
	return e.print(lines...)
}

func oddsOf(e *env, rs *ruleset.Ruleset, text string) (all outcomes, _ error) {
	if words.Slug(text) == "maiming" {
		return maimingOdds(rs)
	}
	expression, err := dice.ParseRepeated(text)
	if err != nil {
		if !strings.ContainsAny(text, "0123456789%") {
			return nil, fmt.Errorf("%s is neither maiming nor dice such as 2d6+1", words.Quote(text))
		}
		return nil, err
	}
	spread, err := odds.Expression(expression)
	// A total is left out if it cannot come up. One at either end can, though its chance may be too small to hold.
	reached, last := false, len(spread.Chances)-1
	for last > 0 && spread.Chances[last] == 0 {
		last--
	}
	for i, chance := range spread.Chances {
		reached = reached || chance > 0
		if chance > 0 || !reached || i > last {
			all = append(all, outcome{strconv.Itoa(spread.Lowest + i), chance})
		}
	}
	if caveat := odds.Caveat(expression); caveat != "" {
		e.notices = append(e.notices, caveat)
	}
	return all, err
}

func maimingOdds(rs *ruleset.Ruleset) (all outcomes, _ error) {
	table, err := odds.Maimings(rs, character.Character{})
	for _, id := range rs.MaimingIDs() {
		all = append(all, outcome{string(id), table.Results[id]})
	}
	return append(all, outcome{"no-injury", table.NoInjury}, outcome{"blind", table.Blind}, outcome{"both-hands", table.BothHands}), err
}
