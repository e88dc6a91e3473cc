// Package bestiary is the kinds of foe: their stat blocks, what they leave, and the animals and hirelings that have such a block.
package bestiary

import (
	"bytes"
	_ "embed"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/pelletier/go-toml/v2"

	"unbowed/rules/internal/rows"
	"unbowed/rules/kit"
	"unbowed/rules/rulesfile"
	"unbowed/rules/words"
)

const maxKinds = 500

// Bestiary is some kinds of foe, each with a name of its own.
type Bestiary []Kind

//go:embed bestiary.toml
var bestiaryText []byte

// Ours is the foes that come with the program, weakest first. Callers must not change it.
func Ours() Bestiary { return ourFoes() }

var ourFoes = sync.OnceValue(func() Bestiary {
	var file struct {
		Foes Bestiary `toml:"foe"`
	}
	decodeOurs(bestiaryText, &file)
	for i, kind := range file.Foes {
		file.Foes[i] = fromLists(kind, rulesfile.Standard().Lists).Tidied()
	}
	return file.Foes
})

func decodeOurs(text []byte, file any) {
	if err := toml.NewDecoder(bytes.NewReader(text)).DisallowUnknownFields().Decode(file); err != nil {
		panic("the built-in stat blocks are broken: " + err.Error())
	}
}

// fromLists fills in the conditions and the loot that a kind only names.
func fromLists(kind Kind, lists kit.Lists) Kind {
	uses := kit.Lists{Powers: kind.Powers}
	for i := range kind.Attacks {
		uses.Items = append(uses.Items, kit.Item{Attack: &kind.Attacks[i]})
	}
	uses.Complete(lists)
	for i, named := range kind.Spoils.Items {
		if listed, is := lists.Item(named.Name); is {
			kind.Spoils.Items[i] = listed
		}
		kind.Spoils.Items[i].Quantity = max(1, named.Quantity)
	}
	return kind
}

// With adds some kinds in place of any of their names, and sorts all by hit dice.
func (b Bestiary) With(more ...Kind) (all Bestiary) {
	seen := make(map[string]int)
	for _, kind := range slices.Concat(b, more) {
		name := strings.ToLower(kind.Name)
		if index, there := seen[name]; there {
			all[index] = kind
			continue
		}
		seen[name] = len(all)
		all = append(all, kind)
	}
	slices.SortStableFunc(all, func(a, b Kind) int { return a.HitDice - b.HitDice })
	return all
}

// Search gives the kinds that match some words, within a span of hit dice.
func (b Bestiary) Search(typed string, leastDice, mostDice int) (found Bestiary) {
	query := words.ParseQuery(typed)
	var others Bestiary
	for _, kind := range b {
		switch {
		case kind.HitDice < leastDice || kind.HitDice > mostDice:
		case query.Matches(kind.Name):
			found = append(found, kind)
		case kind.Matches(query):
			others = append(others, kind)
		}
	}
	return append(found, others...)
}

// Validate refuses a bestiary that is too long, and names a foe that could not fight.
func (b Bestiary) Validate() error {
	return rows.Check("kinds of foe", b, maxKinds, func(kind Kind) error {
		if err := kind.Validate(); err != nil {
			return fmt.Errorf("for the foe %s, %w", words.Quote(kind.Name), err)
		}
		return nil
	})
}
