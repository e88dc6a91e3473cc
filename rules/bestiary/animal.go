package bestiary

import (
	"cmp"
	_ "embed"
	"fmt"
	"strings"
	"sync"

	"unbowed/rules/kit"
	"unbowed/rules/valid"
	"unbowed/rules/words"
)

// Animal is an animal or a hireling, which belongs to a character. Its Name is what it is called,
// and its Conditions are those that it has now. Its load is among its owner's items.
type Animal struct {
	ID kit.ID `json:"id" toml:"-"`
	Kind
	// KindName is what it is, whatever it is called.
	KindName string `json:"kind_name" toml:"-"`
	// Left is its hit points now. At 0 it is down.
	Left int `json:"left" toml:"-"`
	// Capacity is the pounds that it can bear, which is shown and not enforced.
	Capacity float64   `json:"capacity,omitempty" toml:"capacity"`
	Price    kit.Coins `json:"price,omitzero" toml:"price"`
}

//go:embed animals.toml
var animalsText []byte

var ourAnimals = sync.OnceValue(func() []Animal {
	var file struct {
		Animals []Animal `toml:"animal"`
	}
	decodeOurs(animalsText, &file)
	return file.Animals
})

// Animals lists ours, and then one of each kind of foe given. All are unhurt, and nobody's yet.
func Animals(foes Bestiary) (all []Animal) {
	all = append(all, ourAnimals()...)
	for _, kind := range foes {
		all = append(all, Animal{Kind: kind})
	}
	for i := range all {
		animal := &all[i]
		animal.KindName, animal.Left, animal.Spoils = animal.Name, animal.HitPoints, Spoils{}
	}
	return all
}

// Key is its id.
func (a Animal) Key() kit.ID { return cmp.Or(a.ID, kit.IDOf(a.Name)) }

// Sort is "mule" for one called Thistle, and empty for one that is called what it is.
func (a Animal) Sort() string {
	return words.When(!strings.HasPrefix(a.Name, a.KindName), strings.ToLower(a.KindName))
}

// DescribePoints is "7 of 9".
func (a Animal) DescribePoints() string { return fmt.Sprintf("%d of %d", a.Left, a.HitPoints) }

// DescribePassages is its attacks, powers and traits, one to a line.
func (a Animal) DescribePassages() (text string) {
	a.Conditions = nil
	for _, passage := range a.Passages() {
		text = words.Joined("\n", text, passage.Name+". "+passage.Text)
	}
	return text
}

// Validate refuses an animal that could not fight or be loaded.
func (a Animal) Validate() error {
	return cmp.Or(valid.Named("animal's name", a.Name), a.Kind.Validate(), valid.ShortEnough("kind_name", a.KindName, kit.MaxRowName),
		valid.Within("hit points left", 0, a.HitPoints, a.Left), kit.ValidatePounds("capacity", a.Capacity), a.Price.Validate())
}
