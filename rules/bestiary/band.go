package bestiary

import (
	"cmp"
	"fmt"

	"unbowed/rules/valid"
	"unbowed/rules/words"
)

// MaxFoes is the most in one band, or in one encounter.
const MaxFoes = 100

// Group is some foes of one kind.
type Group struct {
	Kind   Kind `json:"kind"`
	Count  int  `json:"count"`
	Hidden bool `json:"hidden,omitempty"`
}

// Label is its kind's name.
func (g Group) Label() string { return g.Kind.Name }

// Band is foes that come together.
type Band []Group

// Size counts the foes.
func (b Band) Size() (size int) {
	for _, group := range b {
		size += group.Count
	}
	return size
}

// Describe is "3 × Gutter Imp, Bridge Ogre".
func (b Band) Describe() string {
	var groups []string
	for _, group := range b {
		name := words.Shorten(group.Kind.Name, 60)
		if group.Count > 1 {
			name = fmt.Sprintf("%d × %s", group.Count, name)
		}
		groups = append(groups, name)
	}
	return words.List(groups, "and")
}

// Validate refuses a band that is empty or too large, or that has a foe who could not fight.
func (b Band) Validate() error {
	for _, group := range b {
		if err := cmp.Or(valid.Within("the number of foes of a kind", 1, MaxFoes, group.Count), group.Kind.Validate()); err != nil {
			return err
		}
	}
	return valid.Within("the number of foes added", 1, MaxFoes, b.Size())
}
