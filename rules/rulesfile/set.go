package rulesfile

import (
	"embed"
	"fmt"
	"strings"
	"sync"

	"unbowed/rules/ruleset"
	"unbowed/rules/words"
)

//go:embed sets/*.toml
var shippedTexts embed.FS

// Sets lists the rule sets that come with the program.
func Sets() []ruleset.SetID { return []ruleset.SetID{ruleset.StandardSet, "gaianar", "dragoons"} }

// divider parts a set's own text from the house rules after it. A character carries both,
// so that a later correction to the set leaves it alone.
const divider = "\n#### The rule set ends here, and house rules follow. ####\n"

// loadedSets holds each set by its text, so that it is read once, and only if it is used.
var loadedSets sync.Map

// LoadSet gives one of Sets, by a name in any letter case.
func LoadSet(name ruleset.SetID) (*ruleset.Ruleset, error) {
	id, err := words.Match("rule set", string(name), Sets())
	if err != nil {
		return nil, err
	}
	if id == ruleset.StandardSet {
		return Standard(), nil
	}
	text, err := shippedTexts.ReadFile("sets/" + string(id) + ".toml")
	if err != nil {
		return nil, err
	}
	return readSet(strings.ReplaceAll(string(text), "\r\n", "\n"))
}

func readSet(text string) (*ruleset.Ruleset, error) {
	if known, is := loadedSets.Load(text); is {
		return known.(*ruleset.Ruleset), nil
	}
	set, err := lay(Standard(), text)
	if err != nil {
		return nil, err
	}
	set.Source.Set = set
	setText(set, text+divider)
	known, _ := loadedSets.LoadOrStore(text, set)
	return known.(*ruleset.Ruleset), nil
}

// OverSet gives the same house rules over one of Sets, as it is shipped today.
func OverSet(rs *ruleset.Ruleset, name ruleset.SetID) (*ruleset.Ruleset, error) {
	set, err := LoadSet(name)
	if err != nil {
		return nil, err
	}
	moved, err := WithHouseRules(set, rs.HouseRules())
	if err != nil {
		return nil, fmt.Errorf("the house rules do not fit %s: %w", set.Game.Name, err)
	}
	return moved, nil
}

// File is the text to share, which Load reads as the same rules. It only names a set that is as shipped.
func File(rs *ruleset.Ruleset) string {
	id := rs.Set().Game.ID
	shipped, err := LoadSet(id)
	if err != nil || shipped != rs.Set() || id == ruleset.StandardSet {
		return rs.Source.Text
	}
	return strings.TrimSpace(fmt.Sprintf("rules = %q\n\n%s", id, rs.HouseRules())) + "\n"
}

// namedSet finds the line `rules = "gaianar"`, and gives its set and the rest of the text.
func namedSet(rs *ruleset.Ruleset, text string) (set *ruleset.Ruleset, rest string, _ error) {
	for _, s := range outline(text) {
		if len(s.path) != 1 || !s.under("rules") {
			continue
		}
		lines := strings.SplitAfter(text, "\n")
		written, err := read(rs, lines[s.line-1])
		if err != nil {
			return nil, "", onLine(s.line, fmt.Errorf("rules takes %s, in plain quotes", words.List(Sets(), "or")))
		}
		set, err = LoadSet(written.Rules)
		if err != nil {
			return nil, "", onLine(s.line, err)
		}
		lines[s.line-1] = ""
		return set, strings.Join(lines, ""), nil
	}
	return rs.Set(), text, nil
}
