package cli

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"unbowed/rules/action/actiontest"
	"unbowed/rules/kit"
	"unbowed/rules/roll"
	"unbowed/rules/rulesfile"
)

// A command is one that a script really runs, so that a new action needs a verb and a test of it.
func TestEveryActionOfTheRulesHasACommand(t *testing.T) {
	// This set has every kind of number that a command can name.
	widest, err := rulesfile.LoadSet("gaianar")
	if err != nil {
		t.Fatal(err)
	}
	seen, word := actiontest.Seen{}, regexp.MustCompile(`(?:'[^']*')+|\S+`)
	for _, line := range regexp.MustCompile(`(?m)^unbowed do \S+ (.*?)( --\w+ .*)?$`).FindAllStringSubmatch(scripts(t), -1) {
		typed := word.FindAllString(line[1], -1)
		for i := range typed {
			typed[i] = strings.Trim(typed[i], "'")
		}
		if v, rest, err := findVerb(typed[0], typed[1:]); err == nil && v.action != nil {
			seen.Add(v.action(&arguments{rs: widest, rest: rest}))
		}
	}
	if missing := seen.Missing(t, os.DirFS("../../../rules/action")); len(missing) > 0 {
		t.Errorf("no script runs a command for %v", missing)
	}
}

func TestTheManualNamesEveryActionAndField(t *testing.T) {
	manual, err := os.ReadFile("../../../docs/command-line.md")
	if err != nil {
		t.Fatal(err)
	}
	all := fields(roll.Saves())
	for _, attribute := range kit.Attributes() {
		delete(all, string(attribute))
		delete(all, strings.ToLower(attribute.Name()))
	}
	for _, v := range verbs {
		name, _, _ := strings.Cut(v.usage, " ")
		all[name] = nil
	}
	for name := range all {
		if !regexp.MustCompile("`" + name + "[` ]").Match(manual) {
			t.Errorf("the manual lacks %s", name)
		}
	}
}
