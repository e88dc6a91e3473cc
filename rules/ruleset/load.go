package ruleset

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"github.com/pelletier/go-toml/v2"
)

//go:embed data/*.toml
var data embed.FS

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
		if rs, err = rs.overlay(string(text)); err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
	}
	return rs, rs.validate()
}

// Load lays house rules, written in the shape of the built-in data, over the
// standard game. A row with a known id replaces that row.
func Load(houseRules string) (*Ruleset, error) {
	if houseRules == "" {
		return Standard(), nil
	}
	rs, err := Standard().overlay(strings.TrimPrefix(houseRules, "\ufeff"))
	if err != nil {
		return nil, err
	}
	if err := rs.validate(); err != nil {
		return nil, err
	}
	return rs, nil
}

func (rs *Ruleset) overlay(text string) (*Ruleset, error) {
	next := &Ruleset{Switches: rs.Switches, Fortune: rs.Fortune}
	if err := toml.NewDecoder(strings.NewReader(text)).DisallowUnknownFields().Decode(next); err != nil {
		return nil, located(err)
	}
	next.Methods = merge(rs.Methods, next.Methods)
	next.Classes = merge(rs.Classes, next.Classes)
	next.Races = merge(rs.Races, next.Races)
	next.Traits = merge(rs.Traits, next.Traits)
	next.Maimings = merge(rs.Maimings, next.Maimings)
	next.Purchases = merge(rs.Purchases, next.Purchases)
	next.SurvivalDice = either(next.SurvivalDice, rs.SurvivalDice)
	next.EmpathyRolls = either(next.EmpathyRolls, rs.EmpathyRolls)
	next.Names = Names{either(next.Names.Given, rs.Names.Given), either(next.Names.Family, rs.Names.Family)}
	return next, nil
}

func located(err error) error {
	if unknown, ok := errors.AsType[*toml.StrictMissingError](err); ok {
		line, _ := unknown.Errors[0].Position()
		return fmt.Errorf("line %d: unknown key %s", line, strings.Join(unknown.Errors[0].Key(), "."))
	}
	if mistake, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, _ := mistake.Position()
		return fmt.Errorf("line %d: %w", line, err)
	}
	return err
}

func merge[ID comparable, R row[ID]](base, more []R) []R {
	rows := slices.Clone(base)
	for _, r := range more {
		if i := slices.Index(ids(rows), r.key()); i >= 0 {
			rows[i] = r
		} else {
			rows = append(rows, r)
		}
	}
	return rows
}

func either[T any](given, otherwise []T) []T {
	if len(given) > 0 {
		return given
	}
	return otherwise
}
