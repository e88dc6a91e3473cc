package fight

import "unbowed/rules/character"

// MemberID is the UUID of a character.
type MemberID string

// Fighter is a character or a foe.
type Fighter struct {
	Member MemberID `json:"member,omitempty"`
	Foe    FoeID    `json:"foe,omitempty"`
}

// Side is for whom an NPC fights.
type Side string

// The sides.
const (
	Ally  Side = "ally"
	Enemy Side = "enemy"
)

// Picked is the fighters that something is done to.
type Picked []Fighter

// Targets is them as a character's item or power takes them.
func (p Picked) Targets() (targets character.Targets) {
	for _, fighter := range p {
		if fighter.Foe != 0 {
			targets.Foes = append(targets.Foes, int(fighter.Foe))
		} else {
			targets.Members = append(targets.Members, string(fighter.Member))
		}
	}
	return targets
}

// PickedOf is the fighters that some targets stand for.
func PickedOf(targets character.Targets) (picked Picked) {
	for _, foe := range targets.Foes {
		picked = append(picked, Fighter{Foe: FoeID(foe)})
	}
	for _, member := range targets.Members {
		picked = append(picked, Fighter{Member: MemberID(member)})
	}
	return picked
}

// FoesFirst lets a move roll all its own dice before any that a member may be asked for.
func (p Picked) FoesFirst() Picked { return PickedOf(p.Targets()) }
