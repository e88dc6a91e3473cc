package ruleset

import (
	"cmp"
	"crypto/sha256"
	"embed"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"github.com/pelletier/go-toml/v2"
)

//go:embed data/*.toml
var data embed.FS

// MaxText is the most bytes of house rules.
const MaxText = 256 << 10

// errTooLong refuses house rules of more than MaxText.
var errTooLong = fmt.Errorf("house rules can be at most %d KB", MaxText>>10)

// ID tells one text of house rules from another. The standard game's is empty.
type ID string

// ID is the same wherever the same house rules are loaded.
func (rs *Ruleset) ID() ID { return rs.id }

// Text is all that Load needs to give these rules again: any set's own text, and the house rules.
func (rs *Ruleset) Text() string { return rs.text }

// Standard is the game with every switch at its default.
func Standard() *Ruleset { return standard() }

var standard = sync.OnceValue(func() *Ruleset {
	rs, err := loadBuiltIn()
	if err != nil {
		panic("the built-in tables are broken: " + err.Error())
	}
	return rs
})

func loadBuiltIn() (*Ruleset, error) {
	names, err := fs.Glob(data, "data/*.toml")
	if err != nil {
		return nil, err
	}
	rs := &Ruleset{}
	for _, name := range names {
		text, err := data.ReadFile(name)
		if err != nil {
			return nil, err
		}
		more, err := rs.read(string(text))
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		rs = rs.overlay(more)
	}
	return rs, cmp.Or(rs.validate(), rs.validateKits(rs.Kits))
}

// Load lays house rules, written in the shape of the built-in data, over the
// standard game, or over the set that they name. A row replaces any that has its
// id or its number. A mistake is given with its line.
func Load(houseRules string) (*Ruleset, error) { return Standard().WithHouseRules(houseRules) }

// WithHouseRules is Load for house rules that, unless they name a set, go over the set of these rules.
func (rs *Ruleset) WithHouseRules(houseRules string) (_ *Ruleset, err error) {
	text := strings.ReplaceAll(houseRules, "\r\n", "\n")
	if len(text) > MaxText && strings.TrimSpace(text) != "" {
		return nil, errTooLong
	}
	if carried, rest, has := strings.Cut(text, divider); has {
		text = rest
		rs, err = readSet(carried)
		if err != nil {
			return nil, err
		}
	}
	set, kept, err := rs.namedSet(text)
	if err != nil {
		return nil, err
	}
	if strings.TrimSpace(kept) == "" {
		return set, nil
	}
	if set != Standard() {
		kept = strings.TrimSpace(kept) + "\n"
	}
	if len(set.text+kept) > MaxText {
		return nil, errTooLong
	}
	laid, err := set.lay(text)
	if err != nil {
		return nil, err
	}
	laid.set = set
	laid.name(set.text + kept)
	return laid, nil
}

// lay gives these rules with one text over them.
func (rs *Ruleset) lay(text string) (*Ruleset, error) {
	more, err := rs.read(text)
	if err != nil {
		return nil, err
	}
	if err := cmp.Or(more.validateRows(), rs.validateRemoval(more.Remove)); err != nil {
		return nil, locate(err, text, more)
	}
	laid := rs.overlay(more)
	if err := cmp.Or(laid.validate(), laid.validateKits(more.Kits), laid.validateGrants(more.Classes)); err != nil {
		return nil, locate(err, text, more)
	}
	if err := more.findEmptyList(); err != nil {
		laid.ignored = locate(err, text, more)
	}
	return laid, nil
}

func (rs *Ruleset) name(text string) {
	sum := sha256.Sum256([]byte(text))
	rs.text, rs.id = text, ID(fmt.Sprintf("%x", sum[:8]))
}

// Ignored is a mistake that Load passes over, since characters already carry such rules. Whoever chooses a file is told.
func (rs *Ruleset) Ignored() error { return rs.ignored }

// read gives only the rows that a text has, with what they leave unsaid filled in.
func (rs *Ruleset) read(text string) (*Ruleset, error) {
	more := &Ruleset{Switches: rs.Switches, Steps: rs.Steps, Fortune: rs.Fortune, PointBuy: rs.PointBuy, LeastMeleeDamage: rs.LeastMeleeDamage}
	// The decoder would write into the costs that it is given.
	more.PointBuy.Costs = slices.Clone(more.PointBuy.Costs)
	if err := toml.NewDecoder(strings.NewReader(text)).DisallowUnknownFields().Decode(more); err != nil {
		return nil, explain(err, text)
	}
	rs.complete(more)
	return more, nil
}
