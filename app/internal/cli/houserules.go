package cli

import (
	"cmp"
	"fmt"
	"strings"

	"unbowed/app/internal/store"
	"unbowed/rules/action"
	"unbowed/rules/creation"
	"unbowed/rules/ruleset"
	"unbowed/rules/rulesfile"
)

// rulesFlags choose the rules of a command that has no character.
type rulesFlags struct {
	Rules      string `placeholder:"SET" help:"The rule set: standard, gaianar or dragoons."`
	HouseRules string `placeholder:"FILE" help:"A TOML file of house rules, to lay over the set."`
}

func (f rulesFlags) read() (*ruleset.Ruleset, error) {
	set, err := rulesfile.LoadSet(ruleset.SetID(cmp.Or(f.Rules, string(ruleset.StandardSet))))
	if err != nil {
		return nil, err
	}
	rs, err := readRules(set, f.HouseRules)
	if err == nil && f.Rules != "" && rs.Set().Game.ID != set.Game.ID {
		return nil, fmt.Errorf("%s is for the rule set %s, not %s", f.HouseRules, rs.Set().Game.ID, set.Game.ID)
	}
	return rs, err
}

// readRules takes a file, or nothing or "none" for the set alone.
func readRules(set *ruleset.Ruleset, path string) (*ruleset.Ruleset, error) {
	if path == "" || path == "none" {
		return set, nil
	}
	return store.ReadRulesOver(set, path)
}

func readHouseRules(a *arguments) action.Action {
	return action.SetHouseRules{Rules: read(a, func(path string) (*ruleset.Ruleset, error) { return readRules(a.rs.Set(), path) })}
}

// readRuleSet keeps the character's house rules, over the other set.
func readRuleSet(a *arguments) action.Action {
	return action.SetHouseRules{Rules: read(a, func(name string) (*ruleset.Ruleset, error) { return rulesfile.OverSet(a.rs, ruleset.SetID(name)) })}
}

// checkStepsOn refuses what a step that is off would silently ignore.
func checkStepsOn(rs *ruleset.Ruleset, d creation.Draft, faces map[creation.Step][]int) error {
	for _, step := range creation.Steps() {
		if step.Optional() && !step.On(rs) && (d.Picked[step] || faces[step] != nil) {
			return fmt.Errorf("these house rules leave out the %s step", strings.ToLower(step.Title()))
		}
	}
	return nil
}
