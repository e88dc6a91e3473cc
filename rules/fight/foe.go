package fight

import (
	"fmt"
	"slices"

	"unbowed/rules/bestiary"
	"unbowed/rules/words"
)

// FoeID numbers the foes of one encounter, from 1.
type FoeID int

// Foe is one foe in a fight.
type Foe struct {
	bestiary.Kind
	// Left is its hit points now. At 0 it is out of the fight.
	Left int `json:"left"`
	// Hidden foes are for the GM only, until they attack.
	Hidden bool `json:"hidden,omitempty"`
	// Fled marks one that left on its feet, and SlainBy names who felled any other.
	Fled    bool   `json:"fled,omitempty"`
	SlainBy string `json:"slain_by,omitempty"`
}

// Health is all that the players are told of an enemy's hit points.
type Health string

// The states of health.
const (
	Unhurt Health = "unhurt"
	Hurt   Health = "hurt"
	Down   Health = "down"
	Fled   Health = "fled"
)

// HealthAt is that of one who has a share of their points left.
func HealthAt(share float64) Health {
	switch {
	case share <= 0:
		return Down
	case share < 1:
		return Hurt
	}
	return Unhurt
}

// Share is the part of its hit points that it has left.
func (f Foe) Share() float64 { return float64(f.Left) / float64(f.HitPoints) }

// Health is how it looks to the players.
func (f Foe) Health() Health {
	if f.Fled {
		return Fled
	}
	return HealthAt(f.Share())
}

// FreeName numbers a foe that has namesakes.
func (e Encounter) FreeName(name string, arriving bestiary.Band) string {
	name = words.Shorten(name, 60)
	taken := func(name string) bool {
		return slices.ContainsFunc(e.Foes, func(foe Foe) bool { return foe.Name == name })
	}
	namesakes := slices.DeleteFunc(slices.Clone(arriving), func(g bestiary.Group) bool { return words.Shorten(g.Kind.Name, 60) != name }).Size()
	if namesakes == 1 && !taken(name) && !taken(name+" 1") {
		return name
	}
	for n := 1; ; n++ {
		if numbered := fmt.Sprintf("%s %d", name, n); !taken(numbered) && (n > 1 || !taken(name)) {
			return numbered
		}
	}
}
