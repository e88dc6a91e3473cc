// Package rulesfile is the TOML of rule sets and house rules: reading it, laying one text over another, placing
// its mistakes, and writing a draft back.
package rulesfile

import (
	"cmp"
	"crypto/sha256"
	"embed"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"unbowed/rules/ruleset"

	"github.com/pelletier/go-toml/v2"
)

//go:embed data/*.toml
var data embed.FS

// MaxText is the most bytes of house rules.
const MaxText = 256 << 10

// errTooLong refuses house rules of more than MaxText.
var errTooLong = fmt.Errorf("house rules can be at most %d KB", MaxText>>10)

// Standard is the game with every switch at its default.
func Standard() *ruleset.Ruleset { return standard() }

var standard = sync.OnceValue(func() *ruleset.Ruleset {
	rs, err := loadBuiltIn()
	if err != nil {
		panic("the built-in tables are broken: " + err.Error())
	}
	return rs
})

func loadBuiltIn() (*ruleset.Ruleset, error) {
	names, err := fs.Glob(data, "data/*.toml")
	if err != nil {
		return nil, err
	}
	rs := &ruleset.Ruleset{}
	for _, name := range names {
		text, err := data.ReadFile(name)
		if err != nil {
			return nil, err
		}
		more, err := read(rs, string(text))
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		rs = overlay(rs, more)
	}
	rs.Source.Set = rs
	return rs, cmp.Or(rs.Validate(), rs.ValidateKits(rs.Kits))
}

// Load lays house rules, written in the shape of the built-in data, over the
// standard game, or over the set that they name. A row replaces any that has its
// id or its number. A mistake is given with its line.
func Load(houseRules string) (*ruleset.Ruleset, error) { return WithHouseRules(Standard(), houseRules) }

// WithHouseRules is Load for house rules that, unless they name a set, go over the set of these rules.
func WithHouseRules(rs *ruleset.Ruleset, houseRules string) (_ *ruleset.Ruleset, err error) {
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
	set, kept, err := namedSet(rs, text)
	if err != nil {
		return nil, err
	}
	if strings.TrimSpace(kept) == "" {
		return set, nil
	}
	if set != Standard() {
		kept = strings.TrimSpace(kept) + "\n"
	}
	if len(set.Source.Text+kept) > MaxText {
		return nil, errTooLong
	}
	laid, err := lay(set, text)
	if err != nil {
		return nil, err
	}
	laid.Source.Set = set
	reword(laid)
	setText(laid, set.Source.Text+kept)
	return laid, nil
}

// lay gives these rules with one text over them.
func lay(rs *ruleset.Ruleset, text string) (*ruleset.Ruleset, error) {
	more, err := read(rs, text)
	if err != nil {
		return nil, err
	}
	if err := cmp.Or(validateRows(more), validateRemoval(rs, more.Remove)); err != nil {
		return nil, locate(err, text, more)
	}
	laid := overlay(rs, more)
	if err := cmp.Or(laid.Validate(), laid.ValidateKits(more.Kits), laid.ValidateGrants(more.Classes)); err != nil {
		return nil, locate(err, text, more)
	}
	if err := findEmptyList(more); err != nil {
		laid.Source.Ignored = locate(err, text, more)
	}
	return laid, nil
}

func setText(rs *ruleset.Ruleset, text string) {
	sum := sha256.Sum256([]byte(text))
	rs.Source.Text, rs.Source.ID = text, ruleset.ID(fmt.Sprintf("%x", sum[:8]))
}

// file is what one text says: its rows, and what it asks of the rules under it.
type file struct {
	ruleset.Ruleset
	// Rules names the set that house rules are for.
	Rules ruleset.SetID `toml:"rules"`
	// Remove lists, under each heading, the rows that are taken out.
	Remove map[string][]string `toml:"remove"`
	// ReplaceLists names the lists that are given whole.
	ReplaceLists []ruleset.Section `toml:"replace_lists"`
}

// read gives only the rows that a text has, with what they leave unsaid filled in.
func read(rs *ruleset.Ruleset, text string) (*file, error) {
	more := &file{}
	more.Ruleset = ruleset.Ruleset{Switches: rs.Switches, Steps: rs.Steps, Fortune: rs.Fortune, PointBuy: rs.PointBuy, LeastMeleeDamage: rs.LeastMeleeDamage, Solo: rs.Solo.Clone()}
	// The decoder would write into the costs that it is given.
	more.PointBuy.Costs = slices.Clone(more.PointBuy.Costs)
	if err := toml.NewDecoder(strings.NewReader(text)).DisallowUnknownFields().Decode(more); err != nil {
		return nil, explain(err, text)
	}
	complete(rs, more)
	return more, nil
}
