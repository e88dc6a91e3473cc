package fight

import (
	"unbowed/rules/bestiary"
	"unbowed/rules/kit"
)

// FoeID numbers the foes of one encounter, from 1.
type FoeID int

// Foe is one foe in a fight.
type Foe struct {
	bestiary.Kind
	// KindName is its name without a number or a letter.
	KindName string `json:"kind_name,omitempty"`
	// Left is its hit points now. At 0 it is out of the fight.
	Left int `json:"left"`
	// Hidden foes are for the GM only, until they attack.
	Hidden bool `json:"hidden,omitempty"`
	// Unseen marks one that has been hidden since it came. It gets its number on coming into view.
	Unseen bool `json:"unseen,omitempty"`
	// StandIn marks one in the players' side of a fight, whose numbers are not its own. NPC is whom it stands for, if anyone.
	StandIn bool     `json:"stand_in,omitempty"`
	NPC     MemberID `json:"npc,omitempty"`
	// Fled marks one that left on its feet, and SlainBy names who felled any other.
	Fled    bool   `json:"fled,omitempty"`
	SlainBy string `json:"slain_by,omitempty"`
	// Removed marks one that was never there. It stays only so that the others keep their numbers.
	Removed bool `json:"removed,omitempty"`
	// Recharged is the last round in which its powers had their chance to come back.
	Recharged int `json:"recharged,omitempty"`
}

// CanAct reports one that stands and is not helpless.
func (f Foe) CanAct() bool { return f.Left > 0 && kit.Disabling(f.Conditions) == "" }

// Routine is the one that an attack belongs to, or nil.
func (f Foe) Routine(weapon kit.ID) bestiary.Routine {
	for _, routine := range f.Routines() {
		if kit.IndexOf(routine, weapon) >= 0 {
			return routine
		}
	}
	return nil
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
