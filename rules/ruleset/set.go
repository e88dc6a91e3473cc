package ruleset

import (
	"cmp"
	"embed"
	"fmt"
	"strings"
	"sync"

	"unbowed/rules/words"
)

//go:embed sets/*.toml
var shippedTexts embed.FS

// SetID names a rule set, such as "gaianar".
type SetID string

// StandardSet is the set that every other is laid over.
const StandardSet SetID = "standard"

// Game is what a rule set says of itself.
type Game struct {
	ID   SetID
	Name string
	// Covers tells how much of its game the set holds, and Rulings what was decided where the game is silent.
	Covers  string
	Rulings []string
}

func (g Game) validate() error {
	return in("game", "", cmp.Or(named("name", g.Name), worded("covers", g.Covers), worded("rulings", g.Rulings...),
		need(len(g.Rulings) <= maxRows, "rulings", fmt.Sprintf("rulings can list at most %d", maxRows))))
}

// Sets lists the rule sets that come with the program.
func Sets() []SetID { return []SetID{StandardSet, "gaianar", "dragoons"} }

// divider parts a set's own text from the house rules after it. A character carries both,
// so that a later correction to the set leaves it alone.
const divider = "\n#### The rule set ends here, and house rules follow. ####\n"

// loadedSets holds each set by its text, so that it is read once, and only if it is used.
var loadedSets sync.Map

// LoadSet gives one of Sets, by a name in any letter case.
func LoadSet(name SetID) (*Ruleset, error) {
	id, err := words.Match("rule set", string(name), Sets())
	if err != nil {
		return nil, err
	}
	if id == StandardSet {
		return Standard(), nil
	}
	text, err := shippedTexts.ReadFile("sets/" + string(id) + ".toml")
	if err != nil {
		return nil, err
	}
	return readSet(strings.ReplaceAll(string(text), "\r\n", "\n"))
}

func readSet(text string) (*Ruleset, error) {
	if known, is := loadedSets.Load(text); is {
		return known.(*Ruleset), nil
	}
	set, err := Standard().lay(text)
	if err != nil {
		return nil, err
	}
	set.set = set
	set.name(text + divider)
	known, _ := loadedSets.LoadOrStore(text, set)
	return known.(*Ruleset), nil
}

// Set is these rules without their house rules.
func (rs *Ruleset) Set() *Ruleset {
	if rs.set == nil {
		return Standard()
	}
	return rs.set
}

// Over gives the same house rules over one of Sets, as it is shipped today.
func (rs *Ruleset) Over(name SetID) (*Ruleset, error) {
	set, err := LoadSet(name)
	if err != nil {
		return nil, err
	}
	moved, err := set.WithHouseRules(rs.HouseRules())
	if err != nil {
		return nil, fmt.Errorf("the house rules do not fit %s: %w", set.Game.Name, err)
	}
	return moved, nil
}

// HouseRules is the text that was laid over the set.
func (rs *Ruleset) HouseRules() string { return strings.TrimPrefix(rs.text, rs.Set().text) }

// Title is "World of Gaianar, with house rules".
func (rs *Ruleset) Title() string {
	if rs.HouseRules() == "" || rs.Game.ID != rs.Set().Game.ID {
		return rs.Game.Name
	}
	return rs.Game.Name + ", with house rules"
}

// File is the text to share, which Load reads as the same rules. It only names a set that is as shipped.
func (rs *Ruleset) File() string {
	id := rs.Set().Game.ID
	shipped, err := LoadSet(id)
	if err != nil || shipped != rs.Set() || id == StandardSet {
		return rs.text
	}
	return strings.TrimSpace(fmt.Sprintf("rules = %q\n\n%s", id, rs.HouseRules())) + "\n"
}

// namedSet finds the line `rules = "gaianar"`, and gives its set and the rest of the text.
func (rs *Ruleset) namedSet(text string) (set *Ruleset, rest string, _ error) {
	for _, s := range outline(text) {
		if len(s.path) != 1 || !s.under("rules") {
			continue
		}
		lines := strings.SplitAfter(text, "\n")
		written, err := rs.read(lines[s.line-1])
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
