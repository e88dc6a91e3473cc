package ruleset

import (
	"cmp"
	"crypto/sha256"
	"embed"
	"fmt"
	"io/fs"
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

// Text is the house rules that Load was given.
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
// standard game. A row replaces any that has its id or its number. A mistake
// is given with its line.
func Load(houseRules string) (*Ruleset, error) {
	text := strings.ReplaceAll(houseRules, "\r\n", "\n")
	if strings.TrimSpace(text) == "" {
		return Standard(), nil
	}
	if len(text) > MaxText {
		return nil, errTooLong
	}
	more, err := Standard().read(text)
	if err != nil {
		return nil, err
	}
	if err := more.validateRows(); err != nil {
		return nil, locate(err, text, more)
	}
	rs := Standard().overlay(more)
	if err := cmp.Or(rs.validate(), rs.validateKits(more.Kits)); err != nil {
		return nil, locate(err, text, more)
	}
	sum := sha256.Sum256([]byte(text))
	rs.text, rs.id = text, ID(fmt.Sprintf("%x", sum[:8]))
	return rs, nil
}

// read gives only the rows that a text has, with what they leave unsaid filled in.
func (rs *Ruleset) read(text string) (*Ruleset, error) {
	more := &Ruleset{Switches: rs.Switches, Steps: rs.Steps, Fortune: rs.Fortune}
	if err := toml.NewDecoder(strings.NewReader(text)).DisallowUnknownFields().Decode(more); err != nil {
		return nil, explain(err, text)
	}
	rs.complete(more)
	return more, nil
}
