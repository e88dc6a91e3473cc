// Package lore is what solo play tells: its quests and random tables, and the reading of their words into what they do.
package lore

import (
	"embed"
	"errors"
	"fmt"
	"slices"
	"sync"

	"github.com/pelletier/go-toml/v2"

	"unbowed/rules/tables"
)

// Table names a random table. A player's table of that name takes the place of ours.
type Table string

// The tables whose rows tell a move: each has a clean way, a cost and a setback.
const (
	Road   Table = "Road"
	Search Table = "Search"
	Forage Table = "Forage"
	Camp   Table = "Camp"
	Ask    Table = "Ask around"
	Talk   Table = "Talk"
	Slip   Table = "Slip past"
	Parley Table = "Parley"
	Flight Table = "Flight"
)

// The tables whose rows have one way to go.
const (
	Weather    Table = "Weather"
	Hazard     Table = "Hazard"
	Find       Table = "Find"
	Breath     Table = "Catch your breath"
	Rest       Table = "Rest"
	Trade      Table = "Trade"
	Hire       Table = "Hire help"
	SetOut     Table = "Set out"
	TurnBack   Table = "Turn back"
	Leave      Table = "Leave"
	Homecoming Table = "Homecoming"
	Hunger     Table = "Hunger"
	Darkness   Table = "Darkness"
	Help       Table = "Help"
	Joins      Table = "Comes along"
	Run        Table = "Run"
	Wanderers  Table = "Wanderers"
	Hostile    Table = "Hostile"
	Wary       Table = "Wary"
	Curious    Table = "Curious"
	Friendly   Table = "Friendly"
	Prowling   Table = "Prowling"
	Hunting    Table = "Hunting"
	Unheeding  Table = "Unheeding"
	Fallen     Table = "Fallen"
	Defeat     Table = "Defeat"
	Epitaph    Table = "Epitaph"
	Companion  Table = "Companion"
	Heir       Table = "Heir"
	Newcomer   Table = "Newcomer"
)

// SiteKind is what a site is like, which gives its rooms.
type SiteKind string

// SiteKinds lists them.
func SiteKinds() []SiteKind { return []SiteKind{"Flooded", "Tomb", "Mine", "House", "Wood"} }

// Rooms is the table for going deeper into a kind of site.
func Rooms(kind SiteKind) Table { return Table(kind + " rooms") }

//go:embed data
var data embed.FS

// Tables lists ours. Callers must not change them.
var Tables = sync.OnceValue(func() (all []tables.Table) {
	for _, file := range []string{"road.md", "rooms.md", "perils.md", "haven.md", "meetings.md"} {
		reading := tables.Read(file, string(dataFile(file)))
		mustLoad(file, errors.Join(reading.Skipped...))
		all = append(all, reading.Tables...)
	}
	return all
})

func indexOf(all []tables.Table, name Table) int {
	return slices.IndexFunc(all, func(t tables.Table) bool { return tables.Names(string(name), t.Name) })
}

func dataFile(name string) []byte {
	text, err := data.ReadFile("data/" + name)
	mustLoad(name, err)
	return text
}

func load[T any](name string) (loaded T) {
	mustLoad(name, toml.Unmarshal(dataFile(name), &loaded))
	return loaded
}

func mustLoad(name string, err error) {
	if err != nil {
		panic(fmt.Sprintf("the built-in %s is broken: %s", name, err))
	}
}
