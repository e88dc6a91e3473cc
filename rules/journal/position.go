package journal

import (
	"cmp"
	"strings"
	"time"
)

// Position is where an entry is read among the journals of a party.
type Position struct {
	At    time.Time `json:"at"`
	Step  string    `json:"step,omitempty"`
	Place float64   `json:"place,omitempty"`
}

// Position is where the entry was written, unless it has been moved.
func (e Entry) Position() Position {
	if e.Moved != nil {
		return *e.Moved
	}
	return Position{e.At, e.Step, float64(e.Place)}
}

// Compare is negative if p is read before the other. The entries of one step share their time.
func (p Position) Compare(other Position) int {
	return cmp.Or(p.At.Compare(other.At), strings.Compare(p.Step, other.Step), cmp.Compare(p.Place, other.Place))
}

// Between is a position after one entry's and before the next one's. Either is zero at an end of the story.
func Between(above, below Position) Position {
	switch {
	case below.At.IsZero():
		above.Place++
		return above
	case above.At.Equal(below.At) && above.Step == below.Step && above.Place < below.Place:
		below.Place = (above.Place + below.Place) / 2
	default:
		below.Place--
	}
	return below
}
