package ruleset

import (
	"cmp"
	"fmt"
	"strings"

	"unbowed/rules/valid"
)

// ID tells one text of house rules from another. The standard game's is empty.
type ID string

// SetID names a rule set, such as "gaianar".
type SetID string

// StandardSet is the set that every other is laid over.
const StandardSet SetID = "standard"

// Game is what a rule set says of itself.
type Game struct {
	ID   SetID  `toml:"id"`
	Name string `toml:"name"`
	// Covers tells how much of its game the set holds, and Rulings what was decided where the game is silent.
	Covers  string   `toml:"covers"`
	Rulings []string `toml:"rulings"`
}

func (g Game) validate() error {
	return valid.In("game", "", cmp.Or(named("name", g.Name), valid.Worded("covers", g.Covers), valid.Worded("rulings", g.Rulings...),
		valid.Need(len(g.Rulings) <= MaxRows, "rulings", fmt.Sprintf("rulings can list at most %d", MaxRows))))
}

// Source is where some rules came from. Whoever reads them fills it in.
type Source struct {
	ID ID
	// Text is any set's own text, and the house rules.
	Text string
	Set  *Ruleset
	// Traits and Maimings are as house rules wrote them, without the words that come from their effects.
	Traits   []Trait
	Maimings []Maiming
	// Ignored is a mistake that reading passed over, since characters already carry such rules. Whoever chooses a file is told.
	Ignored error
}

// ID is the same wherever the same house rules are loaded.
func (rs *Ruleset) ID() ID { return rs.Source.ID }

// Text is all that it takes to load these rules again.
func (rs *Ruleset) Text() string { return rs.Source.Text }

// Set is these rules without their house rules.
func (rs *Ruleset) Set() *Ruleset { return rs.Source.Set }

// HouseRules is the text that was laid over the set.
func (rs *Ruleset) HouseRules() string { return strings.TrimPrefix(rs.Text(), rs.Set().Text()) }

// Title is "World of Gaianar, with house rules".
func (rs *Ruleset) Title() string {
	if rs.HouseRules() == "" || rs.Game.ID != rs.Set().Game.ID {
		return rs.Game.Name
	}
	return rs.Game.Name + ", with house rules"
}
