package cli

import (
	"fmt"
	"strings"

	"unbowed/app/internal/store"
	"unbowed/rules/action"
	"unbowed/rules/creation"
	"unbowed/rules/ruleset"
)

// readRules takes a file, or nothing or "none" for the standard game.
func readRules(path string) (*ruleset.Ruleset, error) {
	if path == "" || path == "none" {
		return ruleset.Standard(), nil
	}
	return store.ReadRules(path)
}

func readHouseRules(a *arguments) action.Action {
	return action.SetHouseRules{Rules: read(a, readRules)}
}

// checkStepsOn refuses what a step that is off would silently ignore.
func checkStepsOn(rs *ruleset.Ruleset, d creation.Draft, faces map[creation.Step][]int) error {
	for _, step := range creation.Steps() {
		if !step.On(rs) && (d.Picked[step] || faces[step] != nil) {
			return fmt.Errorf("these house rules leave out the %s step", strings.ToLower(step.Title()))
		}
	}
	return nil
}
