package fight

import (
	"slices"

	"unbowed/rules/journal"
)

// Toll is what a fight has cost one character so far.
type Toll struct {
	Member    MemberID `json:"member"`
	Falls     int      `json:"falls,omitempty"`
	Survivals int      `json:"survivals,omitempty"`
	// Maimings are the names of the injuries taken.
	Maimings []string `json:"maimings,omitempty"`
}

// TollOf is empty for one who has not fallen or been maimed.
func (e Encounter) TollOf(id MemberID) Toll {
	for _, toll := range e.Tolls {
		if toll.Member == id {
			return toll
		}
	}
	return Toll{Member: id}
}

// CountToll keeps what an entry of a character's tells of a fall, a survival or a maiming.
func (e *Encounter) CountToll(id MemberID, entry journal.Entry) {
	toll := e.TollOf(id)
	switch beat := entry.Beat; {
	case !e.Running():
		return
	case beat.Part == journal.Fall:
		toll.Falls++
	case beat.Part == journal.Survival:
		toll.Survivals++
	case beat.Part == journal.Maiming && entry.Tone == journal.Harm:
		toll.Maimings = append(slices.Clip(toll.Maimings), beat.Headline)
	default:
		return
	}
	e.Tolls = slices.DeleteFunc(slices.Clone(e.Tolls), func(other Toll) bool { return other.Member == id })
	e.Tolls = append(e.Tolls, toll)
}
